module app {
    requires dev.tweenery.inspector;
}
