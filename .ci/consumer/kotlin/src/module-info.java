module app {
    requires dev.tweenery.core;
    requires kotlin.stdlib;
}
