package com.example.planted;

import dev.tweenery.Animator;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.inspector.Recording;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A user's program, outside the library's packages, with a method for each fault that the inspector should find. */
public final class PlantedApp {
    public static final DoubleProperty<Card> X = DoubleProperty.of("x", card -> card.x, (card, x) -> card.x = x);
    public static final Property<Card, Rgba> TINT =
            Property.ofArgb("tint", card -> card.tint, (card, argb) -> card.tint = argb);
    public static final Motion SECOND = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);

    public final ManualFrameSource frames = new ManualFrameSource();
    public final Animator animator = new Animator(frames);
    private final List<Object> kept = new ArrayList<>();

    /** The animator of a view in this window. */
    public Animator view() {
        Scope own = HostAnimator.scopeOf(animator);
        Scope view = own.engine().newScope();
        view.place(own.clock(), true);
        return new HostAnimator(view);
    }

    /** Two windows and a view, for the system property to find. It may end in a crash. */
    public static void main(String[] arguments) {
        PlantedApp first = new PlantedApp();
        PlantedApp second = new PlantedApp();
        first.slide(new Card());
        second.slide(new Card());
        second.view().value(0).animateTo(1, SECOND);
        for (int i = 0; i < 60; i++) {
            first.run(1);
            second.run(1);
        }
        if (arguments.length > 0) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Runs frames at 50 Hz. */
    public void run(int count) {
        for (int i = 0; i < count; i++) {
            frames.step(Duration.ofMillis(20));
        }
    }

    public Playback slide(Card card) {
        return animator.animate(card, X).to(100, SECOND);
    }

    public AnimationController spinForEver(String label) {
        AnimationController spinner = AnimationController.builder(animator)
                .duration(Duration.ofSeconds(1))
                .label(label)
                .build();
        spinner.repeat();
        return spinner;
    }

    public void restartOnEveryFrame(int count) {
        Card card = new Card();
        for (int i = 0; i < count; i++) {
            slide(card);
            run(1);
        }
    }

    public void fight(int rounds) {
        Card card = new Card();
        for (int i = 0; i < rounds; i++) {
            animator.animate(card, X).to(100, SECOND);
            run(1);
            animator.animate(card, X).to(-100, SECOND);
            run(1);
        }
    }

    /** A binding, a run that suspends it, a drag that catches the run, and the drag's release; ten frames of each. */
    public void handOver(Card card) {
        AnimatedDouble source = animator.value(7);
        kept.add(source);
        source.bind(card, X);
        run(10);
        animator.animate(card, X).to(107, SECOND);
        run(10);
        Drag drag = makeDraggable(card);
        drag.press(0, 0, 0);
        for (int i = 1; i <= 10; i++) {
            drag.move(20 * i, 0, i * 20_000_000L);
            run(1);
        }
        drag.release(200, 0, 200_000_000L);
        run(10);
    }

    public Drag makeDraggable(Card card) {
        return new Drag().horizontal(animator.animate(card, X), DragAxis.between(0, 30));
    }

    public void slideHiddenCard() {
        Card card = new Card();
        card.parent = new Card();
        card.parent.visible = false;
        animator.animate(card, X).to(100, Motion.timed(Duration.ofSeconds(2), Curves.LINEAR));
    }

    public void listenSlowly() {
        AnimatedDouble value = animator.value(0);
        value.onChange(() -> {
            if (value.get() > 0.4 && value.get() < 0.6) {
                dawdle();
            }
        });
        value.animateTo(1, SECOND);
    }

    public void bindOnEveryFrame(int count, boolean letGo) {
        AnimatedDouble scroll = animator.value(0);
        kept.add(scroll);
        for (int i = 0; i < count; i++) {
            Subscription binding = scroll.times(2).bind(new Card(), X);
            scroll.set(i);
            run(1);
            if (letGo) {
                binding.close();
            }
        }
        run(1);
    }

    /** Records every fault at once. */
    public static void recordAll(Path file, String label) throws IOException {
        PlantedApp app = new PlantedApp();
        Recording recording = Recording.start(app.animator, file);
        app.spinForEver(label);
        app.slideHiddenCard();
        app.listenSlowly();
        app.run(60);
        app.restartOnEveryFrame(30);
        app.bindOnEveryFrame(55, false);
        recording.close();
    }

    /** The fault itself: real work that takes real time. */
    private static void dawdle() {
        for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** A view, as the toolkits shape one. */
    public static final class Card {
        public double x;
        public int tint = 0xFFFF0000;
        public double opacity = 1;
        public boolean visible = true;
        public String name;
        Card parent;

        public String getName() {
            return name;
        }

        public double getOpacity() {
            return opacity;
        }

        public boolean isVisible() {
            return visible;
        }

        public Card getParent() {
            return parent;
        }
    }
}
