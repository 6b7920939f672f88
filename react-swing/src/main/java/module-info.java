/** React Native components in Swing, and in images. */
module dev.tweenery.react.swing {
    requires transitive dev.tweenery.react;
    requires transitive dev.tweenery.swing;
    requires static org.jspecify;

    exports dev.tweenery.react.swing;
}
