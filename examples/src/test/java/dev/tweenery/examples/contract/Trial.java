package dev.tweenery.examples.contract;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Does random things to the views of one screen, and checks them against their {@linkplain Subject models}. */
final class Trial<V> implements AnimationObserver {
    private static final int FRAME = 4;

    /** No motion of a trial covers more than this in a frame. */
    private static final double LONGEST_STEP = 15;

    private static final Motion TRANSITION = Motion.timed(ofMillis(120), Curves.LINEAR);
    private static final Effect EFFECT = Effect.FADE.and(Effect.slide(80, 0)).and(Effect.scale(0.5));

    /** What a long-lived model would keep after the views have gone. */
    final List<AnimatedDouble> sources = new ArrayList<>();

    final List<String> history = new ArrayList<>();

    private final Screen<V> screen;
    private final Random random;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Throwable> errors = new ArrayList<>();
    private boolean wantsFrames;

    private final class Entry {
        final V view = screen.views().create().get();
        final List<Subject> subjects = List.of(
                new Subject(random, screen, view),
                new Subject(random, screen.window(), screen.views().animatorOf().apply(view)));
        boolean visible = true;

        /** For how many frames it has been in the window, and for how many it has been seen with full motion. */
        int present;

        int seen;
    }

    Trial(Screen<V> screen, long seed) {
        this.screen = screen;
        random = new Random(seed);
    }

    /** Gives the views, which nothing should hold any more. */
    List<WeakReference<V>> run(int steps) {
        screen.window().scheduler().setErrorHandler(errors::add);
        Subscription observing = screen.window().scheduler().addObserver(this);
        try (observing) {
            for (int i = 0; i < 3; i++) {
                entries.add(new Entry());
            }
            screen.root().add().accept(entries.get(0).view);
            screen.root().add().accept(entries.get(1).view);
            for (int i = 0; i < steps; i++) {
                act(entries.get(random.nextInt(entries.size())));
            }
            comeToRest();
            abandonViews();
        }
        assertThat(errors).isEmpty();
        List<WeakReference<V>> views =
                entries.stream().map(entry -> new WeakReference<>(entry.view)).toList();
        entries.clear();
        return views;
    }

    @Override
    public void frameEnded(boolean continues) {
        wantsFrames = continues;
    }

    private void act(Entry entry) {
        int which = random.nextInt(2);
        Subject subject = entry.subjects.get(which);
        int choice = random.nextInt(20);
        history.add(entries.indexOf(entry) + "." + which + ":" + choice);
        boolean inWindow = entry.present > 1 && screen.contains(entry.view);
        switch (choice) {
            case 0, 1, 2, 3, 4 -> {
                double before = subject.position.getAsDouble();
                history.add(subject.takeOver());
                if (entry.seen > 1) {
                    screen.step(0);
                    assertThat(subject.position.getAsDouble())
                            .as("after a takeover")
                            .isCloseTo(before, within(Subject.EXACT));
                }
            }
            case 5 -> jumping(entry, subject::jump);
            case 6, 7 -> subject.drag();
            case 8 -> jumpingIf(inWindow, entry, subject::tie);
            case 9, 10 -> jumpingIf(inWindow, entry, subject::moveSource);
            case 11 ->
                moving(entry, () -> {
                    if (screen.contains(entry.view)) {
                        screen.root().remove().accept(entry.view);
                    } else {
                        screen.root().add().accept(entry.view);
                    }
                });
            case 12 -> moving(entry, () -> screen.root().enter().play(entry.view, EFFECT, TRANSITION));
            case 13 -> screen.root().exit().play(entry.view, EFFECT, TRANSITION);
            case 14 -> {
                entry.visible = !entry.visible;
                jumping(entry, () -> screen.views().setVisible().accept(entry.view, entry.visible));
            }
            case 15 -> {
                screen.window().setReducedMotion(random.nextInt(3) == 0);
                entries.forEach(each -> each.seen = 0);
            }
            default -> play(1 + random.nextInt(40));
        }
    }

    private void jumping(Entry entry, Runnable change) {
        change.run();
        entry.seen = 0;
    }

    private void jumpingIf(boolean possible, Entry entry, Runnable change) {
        if (possible) {
            jumping(entry, change);
            // Two, since changes in one frame after another are a movement, whose velocity would be handed on.
            play(2);
        }
    }

    private void moving(Entry entry, Runnable change) {
        jumping(entry, change);
        entry.present = 0;
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            Map<Subject, Double> before = new HashMap<>();
            entries.forEach(entry -> entry.subjects.forEach(each -> before.put(each, each.position.getAsDouble())));
            screen.step(FRAME);
            for (Entry entry : entries) {
                entry.present = screen.contains(entry.view) ? entry.present + 1 : 0;
                entry.seen =
                        entry.present > 0 && entry.visible && !screen.window().isReducedMotion() ? entry.seen + 1 : 0;
                for (Subject subject : entry.seen > 2 ? entry.subjects : List.<Subject>of()) {
                    assertThat(subject.position.getAsDouble())
                            .as("in one frame")
                            .isCloseTo(before.get(subject), within(LONGEST_STEP));
                }
            }
        }
    }

    private void comeToRest() {
        screen.window().setReducedMotion(false);
        for (Entry entry : entries) {
            screen.root().enter().play(entry.view, EFFECT, TRANSITION);
            screen.views().setVisible().accept(entry.view, true);
            entry.subjects.forEach(Subject::windDown);
        }
        settle();
        entries.forEach(entry -> entry.subjects.forEach(Subject::assertAtRest));
    }

    private void abandonViews() {
        for (Entry entry : entries) {
            for (Subject subject : entry.subjects) {
                subject.abandon();
                sources.add(subject.source());
            }
            AnimationController spinner =
                    new AnimationController(screen.views().animatorOf().apply(entry.view), ofMillis(500));
            spinner.addListener(() -> screen.contains(entry.view));
            spinner.repeat();
        }
        screen.step(FRAME);
        assertThat(wantsFrames).isTrue();
        entries.forEach(entry -> screen.root().remove().accept(entry.view));
        settle();
    }

    private void settle() {
        for (int frame = 0; frame < 100; frame++) {
            screen.step(50);
        }
        assertThat(wantsFrames).as("frames are still asked for").isFalse();
    }
}
