/** Runs React Native components in the JVM. It knows no toolkit: a view layer paints the tree that it keeps. */
module dev.tweenery.react {
    requires transitive dev.tweenery.core;
    requires transitive dev.tweenery.shapes;
    requires dev.tweenery.lottie;
    requires com.drew.metadata;
    requires dev.tweenery.nativedriver;
    requires java.management;
    requires com.fasterxml.jackson.core;
    requires kotlin.stdlib;
    requires kotlinx.coroutines.core;
    requires quickjs.kt.jvm;
    requires org.lwjgl;
    requires org.lwjgl.yoga;
    requires static org.jspecify;

    exports dev.tweenery.react;
    exports dev.tweenery.react.component;
    exports dev.tweenery.react.keyboard;
    exports dev.tweenery.react.paint;
    exports dev.tweenery.react.text;
    exports dev.tweenery.react.view;
}
