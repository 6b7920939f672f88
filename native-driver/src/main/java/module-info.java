/** React Native's Animated protocol, played by the Tweenery engine. */
@SuppressWarnings("module") // The inspector is built later.
module dev.tweenery.nativedriver {
    requires transitive dev.tweenery.core;
    // Only for dev.tweenery.nativedriver.trace; a program that plays traces requires it too.
    requires static com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports dev.tweenery.nativedriver;
    exports dev.tweenery.nativedriver.trace;
    exports dev.tweenery.nativedriver.protocol to
            dev.tweenery.inspector;
    exports dev.tweenery.nativedriver.recording to
            dev.tweenery.inspector;
}
