module app {
    requires dev.tweenery.vector.gdx;
    requires gdx.backend.lwjgl3;
}
