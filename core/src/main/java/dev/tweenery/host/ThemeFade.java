package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import java.time.Duration;
import java.util.function.DoubleConsumer;

/** Fades out the pictures that windows show of their old theme. */
public final class ThemeFade {
    /** The motion of a theme change, unless the application names one. */
    public static final Motion DEFAULT_MOTION = Motion.timed(Duration.ofMillis(300), Curves.EASE_IN_OUT);

    private final Motion motion;

    /** Checks the motion, so that a bad one is refused before the theme is changed. */
    public ThemeFade(Motion motion) {
        this.motion = MotionSpec.ofTransition(motion);
    }

    /**
     * Fades one picture, and then removes it. Time starts with the next frame, because changing a theme can take longer
     * than the whole fade.
     */
    public void start(Animator window, DoubleConsumer opacity, Runnable remove) {
        AnimatedDouble value = window.value(1);
        window.post(() -> {
            Subscription binding = value.bind(opacity, (to, now) -> to.accept(Math.max(0, Math.min(1, now))));
            value.animateTo(0, motion).onEnd(reason -> {
                binding.close();
                remove.run();
            });
        });
    }
}
