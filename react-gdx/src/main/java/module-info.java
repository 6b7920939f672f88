/** Draws React Native components on the GPU, as an actor on a libGDX stage. */
module dev.tweenery.react.gdx {
    requires transitive dev.tweenery.gdx;
    requires transitive dev.tweenery.react;
    requires gdx.freetype;
    requires org.lwjgl.stb;
    requires static org.jspecify;

    exports dev.tweenery.react.gdx;
}
