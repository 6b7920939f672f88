module app {
    requires dev.tweenery.nativedriver;
}
