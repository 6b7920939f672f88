module app {
    requires dev.tweenery.core;
}
