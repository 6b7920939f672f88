/** The Tweenery engine. It knows no toolkit and starts no thread. */
@SuppressWarnings("module") // The modules named in qualified exports are built later.
module dev.tweenery.core {
    requires static jdk.jfr;
    requires static org.jspecify;

    exports dev.tweenery;
    exports dev.tweenery.animation;
    exports dev.tweenery.color;
    exports dev.tweenery.controller;
    exports dev.tweenery.curve;
    exports dev.tweenery.frame;
    exports dev.tweenery.geometry;
    exports dev.tweenery.gesture;
    exports dev.tweenery.graph;
    exports dev.tweenery.motion;
    exports dev.tweenery.physics;
    exports dev.tweenery.timeline;
    exports dev.tweenery.transition;

    // The protocol wires vertices and starts trajectories by hand, which the typed API has no need to offer.
    exports dev.tweenery.check to
            dev.tweenery.shapes,
            dev.tweenery.lottie,
            dev.tweenery.vector.swing,
            dev.tweenery.vector.javafx,
            dev.tweenery.vector.gdx,
            dev.tweenery.inspector,
            dev.tweenery.swing,
            dev.tweenery.react,
            dev.tweenery.react.swing,
            dev.tweenery.gdx,
            dev.tweenery.react.gdx,
            dev.tweenery.javafx,
            dev.tweenery.testing,
            dev.tweenery.nativedriver;
    exports dev.tweenery.interpolation to
            dev.tweenery.shapes;
    exports dev.tweenery.graph.node to
            dev.tweenery.inspector,
            dev.tweenery.nativedriver;
    exports dev.tweenery.engine.plan to
            dev.tweenery.inspector,
            dev.tweenery.nativedriver;
    exports dev.tweenery.motion.trajectory to
            dev.tweenery.inspector,
            dev.tweenery.nativedriver;
    exports dev.tweenery.engine to
            dev.tweenery.vector.swing,
            dev.tweenery.inspector,
            dev.tweenery.nativedriver,
            dev.tweenery.react,
            dev.tweenery.react.gdx,
            dev.tweenery.swing,
            dev.tweenery.javafx,
            dev.tweenery.gdx;
    exports dev.tweenery.host to
            dev.tweenery.vector.swing,
            dev.tweenery.react,
            dev.tweenery.react.swing,
            dev.tweenery.inspector,
            dev.tweenery.nativedriver,
            dev.tweenery.react.gdx,
            dev.tweenery.swing,
            dev.tweenery.javafx,
            dev.tweenery.gdx;

    uses dev.tweenery.engine.Recorder;
}
