/** Reads, draws and plays Lottie animations. It knows no toolkit. */
module dev.tweenery.lottie {
    requires transitive dev.tweenery.shapes;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports dev.tweenery.lottie;
}
