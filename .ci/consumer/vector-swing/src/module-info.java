module app {
    requires dev.tweenery.vector.swing;
}
