module app {
    requires dev.tweenery.gdx;
    requires gdx.backend.lwjgl3;
}
