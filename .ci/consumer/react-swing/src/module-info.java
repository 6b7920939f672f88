module app {
    requires dev.tweenery.react.swing;
}
