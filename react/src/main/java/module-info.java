/** Runs React Native components in the JVM. It knows no toolkit: a view layer paints the tree that it keeps. */
module dev.tweenery.react {
    requires transitive dev.tweenery.core;
    requires dev.tweenery.nativedriver;
    requires java.management;
    requires org.graalvm.polyglot;
    requires org.lwjgl.yoga;
    requires static org.jspecify;

    exports dev.tweenery.react;
    exports dev.tweenery.react.component;
    exports dev.tweenery.react.keyboard;
    exports dev.tweenery.react.text;
    exports dev.tweenery.react.view;
}
