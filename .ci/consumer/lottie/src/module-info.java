module app {
    requires dev.tweenery.lottie;
}
