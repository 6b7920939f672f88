package dev.tweenery.examples.contract;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One number of a view, and the model of it: where it must come to rest. The number is either a property, which can be
 * bound, or a value, which can follow.
 */
final class Subject {
    static final double EXACT = 1e-3;

    private static final Motion SPRING = Motion.spring(ofMillis(400), 0.2);
    private static final Motion TIMED = Motion.timed(ofMillis(300), Curves.LINEAR);
    private static final double SNAP_POINT = 120;

    final DoubleSupplier position;
    double rest;

    private final Random random;
    private final Animator animator;
    private final Supplier<DoubleMove<Playback>> move;
    private final Supplier<DoubleMove<Timeline>> step;
    private final DoubleSupplier velocity;
    private final Runnable cancel;
    private final Runnable tie;
    private final boolean follows;
    private final AnimatedDouble source;
    private final Drag drag = new Drag().slop(0);
    private final List<AtomicInteger> ends = new ArrayList<>();

    private @Nullable Playback run;
    private @Nullable Subscription tied;
    private boolean flung;
    private boolean following;
    private long pointerTime;

    /** A view's property. */
    <V> Subject(Random random, Screen<V> screen, V view) {
        this.random = random;
        animator = screen.views().animatorOf().apply(view);
        source = screen.window().value(0);
        position = () -> screen.views().x().get(view);
        move = () -> animator.animate(view, screen.views().x());
        step = () -> Timeline.animate(view, screen.views().x());
        velocity = () -> animator.velocity(view, screen.views().x());
        cancel = () -> animator.cancel(view, screen.views().x());
        tie = () -> tied = source.bind(view, screen.views().x());
        follows = false;
        listenToDrag();
    }

    /** A view's own value. */
    Subject(Random random, Animator window, Animator view) {
        this.random = random;
        animator = view;
        source = window.value(0);
        AnimatedDouble value = view.value(0);
        position = value::get;
        move = value::animate;
        step = () -> Timeline.animate(value);
        velocity = value::velocity;
        cancel = value::stop;
        tie = () -> tied = value.follow(source, motion());
        follows = true;
        listenToDrag();
    }

    /** Gives it a new owner that must go on from where it is, and says which. */
    String takeOver() {
        double amount = rest > 150 ? -60 : 60;
        double target = random.nextInt(300);
        switch (random.nextInt(8)) {
            case 0 -> {
                double before = velocity.getAsDouble();
                own(move.get().to(target, SPRING), target);
                if (!animator.isReducedMotion()) {
                    assertThat(velocity.getAsDouble()).as("the velocity").isCloseTo(before, within(EXACT));
                }
                return "spring";
            }
            case 1 -> own(move.get().to(target, motion()), target);
            case 2 -> own(move.get().by(amount, motion()), rest + amount);
            case 3 -> own(move.get().to(target, motion().repeat(2).alternate()), rest);
            case 4 -> own(move.get().by(amount, TIMED.repeatForever().alternate()), rest);
            case 5 -> {
                Timeline there = step.get().by(2 * amount, motion());
                own(animator.play(Timeline.sequence(there, step.get().by(-amount, TIMED))), rest + amount);
                return "timeline";
            }
            case 6 -> {
                own(animator.play(step.get().by(amount, TIMED).repeat(2).alternate()), rest);
                return "timeline there and back";
            }
            default -> {
                cancel.run();
                own(null, position.getAsDouble());
                return "cancel";
            }
        }
        return "run";
    }

    /** Does something that is meant to make it jump. */
    void jump() {
        double place = random.nextInt(300);
        if (random.nextBoolean()) {
            own(move.get().snapTo(place), place);
        } else {
            own(move.get().from(place, motion()), rest);
        }
    }

    /** Picks it up and pulls it, or lets it go. */
    void drag() {
        if (drag.isDragging()) {
            drag.release(12, 0, pointerTime += 10_000_000);
            flung = true;
            return;
        }
        double before = position.getAsDouble();
        drag.press(0, 0, pointerTime += 1_000_000_000);
        drag.move(4, 0, pointerTime += 10_000_000);
        drag.move(12, 0, pointerTime += 20_000_000);
        assertThat(position.getAsDouble()).as("under the pointer").isCloseTo(before + 12, within(EXACT));
        run = null;
        following = false;
        rest = SNAP_POINT;
    }

    /** Binds it to its source, or has it follow that. */
    void tie() {
        untie();
        tie.run();
        own(null, source.get());
        following = follows;
    }

    /** Changes the source. A frame must come next. */
    void moveSource() {
        boolean owned =
                drag.isDragging() || flung || (run != null && run.endReason().isEmpty());
        source.set((source.get() + 1 + random.nextInt(298)) % 300);
        if (follows ? following : tied != null && !owned) {
            rest = source.get();
        }
    }

    /** Brings whatever would go on for ever to its resting value. */
    void windDown() {
        if (drag.isDragging()) {
            drag();
        } else if (run != null && random.nextBoolean()) {
            own(move.get().from(position.getAsDouble(), TIMED), rest);
        } else if (run != null) {
            own(move.get().by(0, SPRING), rest);
        }
    }

    void assertAtRest() {
        assertThat(position.getAsDouble()).as("the resting value").isCloseTo(rest, within(EXACT));
        assertThat(ends).as("how often each run reported its end").allMatch(count -> count.get() == 1);
    }

    /** Leaves it with a tie to the window, and a run that never ends. */
    void abandon() {
        tie();
        if (!follows) {
            move.get().to(9, TIMED.repeatForever());
        }
    }

    AnimatedDouble source() {
        return source;
    }

    private void untie() {
        if (tied != null) {
            tied.close();
        }
    }

    private void listenToDrag() {
        drag.horizontal(move.get(), DragAxis.FREE.snappingTo(SNAP_POINT)).onSettle(at -> flung = false);
    }

    private void own(@Nullable Playback started, double resting) {
        assertThat(drag.isDragging()).as("the drag has been told").isFalse();
        run = started;
        rest = resting;
        flung = false;
        following = false;
        if (started != null) {
            AtomicInteger count = new AtomicInteger();
            ends.add(count);
            started.onEnd(reason -> count.incrementAndGet());
        }
    }

    private Motion motion() {
        Motion motion = random.nextBoolean() ? SPRING : TIMED;
        return random.nextInt(4) == 0 ? motion.delayed(ofMillis(50)) : motion;
    }
}
