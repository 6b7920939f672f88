/** Tweenery for Swing. */
module dev.tweenery.swing {
    requires transitive dev.tweenery.core;
    requires transitive java.desktop;
    requires static org.jspecify;

    exports dev.tweenery.swing;
}
