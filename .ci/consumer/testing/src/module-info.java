module app {
    requires dev.tweenery.testing;
    requires org.junit.platform.launcher;

    opens app;
}
