module app {
    requires dev.tweenery.vector.javafx;
}
