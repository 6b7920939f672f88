package dev.tweenery.benchmarks.javafx;

import dev.tweenery.curve.Curves;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxProperties;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.scene.Node;

/** Sends a node to and fro. Each leg is a run that is started when the last has ended, for as long as it is wanted. */
enum Mover {
    TWEENERY("Tweenery") {
        @Override
        void start(Node node, int millis, BooleanSupplier again) {
            Motion motion = Motion.timed(Duration.ofMillis(millis), Curves.EASE_IN_OUT);
            new Consumer<EndReason>() {
                @Override
                public void accept(EndReason reason) {
                    if (again.getAsBoolean()) {
                        FxAnimator.animate(node, FxProperties.TRANSLATE_X)
                                .to(otherEnd(node), motion)
                                .onEnd(this);
                    }
                }
            }.accept(EndReason.FINISHED);
        }
    },

    /** Each node keeps its one transition, and JavaFX's default easing, which is far cheaper than its Bézier. */
    TRANSITIONS("TranslateTransition") {
        @Override
        void start(Node node, int millis, BooleanSupplier again) {
            TranslateTransition transition = new TranslateTransition(javafx.util.Duration.millis(millis), node);
            transition.setInterpolator(Interpolator.EASE_BOTH);
            Runnable next = () -> {
                if (again.getAsBoolean()) {
                    transition.setToX(otherEnd(node));
                    transition.playFromStart();
                }
            };
            transition.setOnFinished(event -> next.run());
            next.run();
        }
    };

    static final int DISTANCE = 10;

    final String label;

    Mover(String label) {
        this.label = label;
    }

    /** Starts the first leg. The supplier is asked before each. */
    abstract void start(Node node, int millis, BooleanSupplier again);

    private static double otherEnd(Node node) {
        double x = node.getTranslateX();
        if (x != 0 && x != DISTANCE) {
            throw new IllegalStateException("a leg ended at " + x);
        }
        return DISTANCE - x;
    }
}
