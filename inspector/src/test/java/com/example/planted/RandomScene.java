package com.example.planted;

import com.example.planted.PlantedApp.Card;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runs, writes, drags and bindings that interrupt each other at random, with the engine's values after each frame. */
public final class RandomScene {
    private final PlantedApp app;
    private final Random random;
    private final Card card = new Card();
    private final AnimatedDouble read;
    private final AnimatedDouble lone;
    private final NumberNode doubled;
    private final AnimationController controller;
    private final Drag drag;
    private Subscription binding = () -> {};
    private Playback slide;
    private Playback tint;
    private Playback timeline;
    private long nanos;

    /** Starts one animation on each thing, so that the report's subjects are in the order of {@link Truth}. */
    public RandomScene(PlantedApp app, long seed) {
        this.app = app;
        random = new Random(seed);
        read = app.animator.value(0);
        lone = app.animator.value(0);
        doubled = read.times(2);
        doubled.onChange(() -> {});
        controller = new AnimationController(app.animator, Duration.ofMillis(200));
        drag = new Drag().horizontal(app.animator.animate(card, PlantedApp.X), DragAxis.between(-100, 100));
        read.animateTo(10, PlantedApp.SECOND);
        lone.animateTo(10, PlantedApp.SECOND);
        slide = app.slide(card);
        tint = app.animator.animate(card, PlantedApp.TINT).to(Rgba.ofArgb(0xFF0000FF), PlantedApp.SECOND);
        controller.forward();
        timeline = slide;
    }

    /** Plays some frames, of which a few share their time. */
    public List<Truth> play(int frames) {
        List<Truth> truths = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            nanos += random.nextInt(5) * 10_000_000L;
            app.frames.stepTo(nanos);
            boolean owned = slide.endReason().isEmpty() || drag.isDragging();
            truths.add(new Truth(
                    List.of(read.get(), lone.get(), card.x, (double) card.tint, controller.get()),
                    List.of(true, true, owned, tint.endReason().isEmpty(), controller.isAnimating()),
                    doubled.get(),
                    read.velocity()));
            while (random.nextBoolean()) {
                act();
            }
        }
        return truths;
    }

    private void act() {
        double number = random.nextInt(200) - 100;
        AnimatedDouble value = random.nextBoolean() ? read : lone;
        switch (random.nextInt(18)) {
            case 0, 1 -> value.animateTo(number, motion());
            case 2 -> value.set(number);
            case 3 -> value.setOffset(number);
            case 4 -> value.stop();
            case 5 -> slide = app.animator.animate(card, PlantedApp.X).to(number, motion());
            case 6 -> slide.cancel();
            case 7 -> tint = app.animator.animate(card, PlantedApp.TINT).to(color(), motion());
            case 8 -> controller.toggle();
            case 9 -> controller.setValue(random.nextDouble());
            case 10 -> {
                binding.close();
                binding = random.nextBoolean() ? read.plus(number).bind(card, PlantedApp.X) : () -> {};
            }
            case 11 -> drag.press(0, 0, nanos);
            case 12 -> drag.move(number, 0, nanos);
            case 13, 14 -> {
                Timeline there = Timeline.animate(card, PlantedApp.X).to(number, motion());
                Timeline back = Timeline.animate(card, PlantedApp.X).by(30, motion());
                Timeline rest = Timeline.parallel(
                        Timeline.animate(lone).to(number, motion()),
                        Timeline.animate(card, PlantedApp.TINT).to(color(), motion()));
                timeline = app.animator.play(Timeline.sequence(there, rest, back));
            }
            case 15 -> timeline.setSpeed(random.nextInt(4) - 1);
            case 16 -> timeline.finish();
            default -> drag.release(number, 0, nanos);
        }
    }

    /** Often a fully transparent one, since all of those are alike in premultiplied numbers. */
    private Rgba color() {
        return Rgba.ofArgb((random.nextBoolean() ? 0 : random.nextInt(256)) << 24 | random.nextInt(1 << 24));
    }

    private Motion motion() {
        Motion motion = random.nextBoolean()
                ? Motion.spring(Spring.SNAPPY)
                : Motion.timed(Duration.ofMillis(random.nextInt(4) * 60L), Curves.EASE);
        return random.nextInt(4) == 0 ? motion.delayed(Duration.ofMillis(50)) : motion;
    }

    /**
     * What the engine had after a frame.
     *
     * @param values a value that is read, one that is not, a card's x and tint, and a controller
     * @param known whether the report must know each; it may know more
     * @param doubled a node below the first value
     * @param velocity that of the first value
     */
    public record Truth(List<Double> values, List<Boolean> known, double doubled, double velocity) {}
}
