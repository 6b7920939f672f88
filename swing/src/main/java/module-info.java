/** Tweenery for Swing. */
@SuppressWarnings("module") // The module named in the qualified export is built later.
module dev.tweenery.swing {
    requires transitive dev.tweenery.core;
    requires transitive java.desktop;
    requires static org.jspecify;

    exports dev.tweenery.swing;
    exports dev.tweenery.swing.pointer to
            dev.tweenery.react.swing;
}
