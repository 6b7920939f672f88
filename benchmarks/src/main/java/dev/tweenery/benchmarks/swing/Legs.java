package dev.tweenery.benchmarks.swing;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;
import java.time.Duration;

/** How every scene moves. Each item starts at its own time and goes to and fro at its own pace, with a run for each leg. */
final class Legs {
    private static final Curve CURVE = Curves.EASE_IN_OUT;

    private Legs() {}

    /** Moves a property with Tweenery, until its window is disposed of. */
    static <T extends Component> void play(T view, DoubleProperty<? super T> property, int item, double a, double b) {
        Motion leg = Motion.timed(Duration.ofMillis(length(item)), CURVE).essential();
        property.set(view, a);
        run(view, property, a, b, leg.delayed(Duration.ofMillis(delay(item))), leg);
    }

    /** The same motion worked out by hand, from 0 to 1 and back. */
    static double progress(int item, double millis) {
        double legs = Math.max(0, millis - delay(item)) / length(item);
        return CURVE.transform(1 - Math.abs(1 - legs % 2));
    }

    private static <T extends Component> void run(
            T view, DoubleProperty<? super T> property, double from, double to, Motion motion, Motion next) {
        SwingAnimator.animate(view, property).to(to, motion).onEnd(reason -> {
            if (reason == EndReason.FINISHED) {
                run(view, property, to, from, next, next);
            }
        });
    }

    private static int delay(int item) {
        return item * 53 % 300;
    }

    private static int length(int item) {
        return 700 + item * 37 % 600;
    }
}
