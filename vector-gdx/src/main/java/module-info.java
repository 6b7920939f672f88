/** Shapes and Lottie animations for libGDX. */
module dev.tweenery.vector.gdx {
    requires transitive dev.tweenery.lottie;
    requires transitive dev.tweenery.gdx;
    requires static org.jspecify;

    exports dev.tweenery.vector.gdx;
}
