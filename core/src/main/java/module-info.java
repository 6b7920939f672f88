/** The Tweenery engine. It knows no toolkit and starts no thread. */
module dev.tweenery.core {
    requires static org.jspecify;

    exports dev.tweenery.animation;
    exports dev.tweenery.color;
    exports dev.tweenery.controller;
    exports dev.tweenery.curve;
    exports dev.tweenery.frame;
    exports dev.tweenery.geometry;
    exports dev.tweenery.physics;
}
