module app {
    requires dev.tweenery.swing;
}
