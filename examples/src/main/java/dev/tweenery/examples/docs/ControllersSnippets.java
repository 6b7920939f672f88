package dev.tweenery.examples.docs;

import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.Tween;
import dev.tweenery.animation.TweenSequence;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.geometry.Size;
import dev.tweenery.motion.Converters;
import java.time.Duration;
import java.util.function.DoubleConsumer;

/** The code on the page about controllers. */
final class ControllersSnippets {
    private ControllersSnippets() {}

    static void grow(TickerProvider vsync, DoubleConsumer setWidth) {
        AnimationController controller = new AnimationController(vsync, Duration.ofMillis(300));
        DoubleAnimation width = Tween.of(0, 300).curved(Curves.EASE_OUT).animate(controller);
        width.addListener(() -> setWidth.accept(width.get()));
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
        Tween<Duration> countdown = Tween.of(Duration.ofMinutes(5), Duration.ZERO, ControllersSnippets::blend);
        return countdown;
    }

    static Duration blend(Duration begin, Duration end, double t) {
        return begin.plusNanos(Math.round((double) end.minus(begin).toNanos() * t));
    }
}
