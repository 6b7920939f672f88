module app {
    requires dev.tweenery.shapes;
}
