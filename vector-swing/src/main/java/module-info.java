/** Shapes and Lottie animations for Swing. */
module dev.tweenery.vector.swing {
    requires transitive dev.tweenery.lottie;
    requires transitive dev.tweenery.swing;
    requires static org.jspecify;

    exports dev.tweenery.vector.swing;
}
