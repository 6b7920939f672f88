/** Shapes and Lottie animations for JavaFX. */
module dev.tweenery.vector.javafx {
    requires transitive dev.tweenery.lottie;
    requires transitive dev.tweenery.javafx;
    requires static org.jspecify;

    exports dev.tweenery.vector.javafx;
}
