module app {
    requires dev.tweenery.javafx;
}
