module app {
    requires dev.tweenery.react.gdx;
    requires gdx.backend.lwjgl3;
}
