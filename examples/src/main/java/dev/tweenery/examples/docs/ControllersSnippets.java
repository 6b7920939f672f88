package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.Tween;
import dev.tweenery.animation.TweenSequence;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.geometry.Size;
import dev.tweenery.motion.Converters;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import java.time.Duration;

/** The code on the page about controllers. */
final class ControllersSnippets {
    private ControllersSnippets() {}

    static void grow(MotionPanel card) {
        Animator vsync = SwingAnimator.of(card);
        AnimationController controller = new AnimationController(vsync, Duration.ofMillis(300));

        DoubleAnimation scale = Tween.of(1, 1.5).curved(Curves.EASE_OUT).animate(controller);
        scale.addListener(() -> card.setScale(scale.get()));

        controller.forward().whenComplete(controller::reverse);
    }

    static void pulse(TickerProvider vsync) {
        AnimationController pulse = AnimationController.builder(vsync)
                .bounds(0.8, 1.2)
                .value(1)
                .duration(Duration.ofMillis(600))
                .label("pulse")
                .build();
        pulse.repeat(Repeat.times(4).alternate());
    }

    static DoubleAnimation toast(AnimationController controller) {
        DoubleAnimation opacity = TweenSequence.doubles()
                .then(1, Tween.of(0, 1).curved(Curves.EASE_OUT))
                .then(8, Tween.constant(1))
                .then(1, Tween.of(1, 0))
                .build()
                .animate(controller);
        return opacity;
    }

    static Tween<Size> fromAConverter() {
        Tween<Size> growth = Converters.SIZE.tween(Size.ZERO, new Size(320, 200));
        return growth;
    }

    static Tween<Duration> ownType() {
        Tween<Duration> countdown = Tween.of(Duration.ofMinutes(5), Duration.ZERO, (begin, end, t) -> {
            long span = end.minus(begin).toMillis();
            return begin.plusMillis(Math.round((double) span * t));
        });
        return countdown;
    }
}
