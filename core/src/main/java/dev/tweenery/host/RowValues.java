package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The numbers of a transition's rows. Each has a value in the engine only while it moves, since most rows never do. */
final class RowValues {
    private final Supplier<Animator> animator;
    private final Motion motion;
    private final Runnable onEnd;
    private final Runnable show;
    private int runs;

    /**
     * Creates a set with no values.
     *
     * @param onEnd hears that one of them has come to rest
     * @param show draws them all, and {@linkplain Value#markShown marks} each
     */
    RowValues(Supplier<Animator> animator, Motion motion, Runnable onEnd, Runnable show) {
        this.animator = animator;
        this.motion = motion;
        this.onEnd = onEnd;
        this.show = show;
    }

    Value newValue(double rest) {
        return new Value(rest);
    }

    boolean isMoving() {
        return runs > 0;
    }

    /** One of a row's numbers. */
    final class Value {
        private double target;
        private double shown;
        private @Nullable AnimatedDouble value;
        private @Nullable Subscription listening;
        private @Nullable Playback run;

        private Value(double rest) {
            target = rest;
        }

        double get() {
            return value == null ? target : value.get();
        }

        boolean isMoving() {
            return run != null;
        }

        /** Notes that the host is drawing it as it is now. */
        void markShown() {
            shown = get();
        }

        void move(double from, double to) {
            if (from == get() && to == target) {
                return;
            }
            double velocity = value == null ? 0 : value.velocity();
            stop();
            target = to;
            AnimatedDouble moving = animator.get().value(from);
            Playback started = moving.animate().withVelocity(velocity).to(to, motion);
            if (!started.endReason().isPresent()) {
                value = moving;
                shown = from;
                run = started;
                runs++;
                listening = moving.onChange(this::written);
                started.onEnd(reason -> ended(started));
            }
        }

        void stop() {
            Playback stopped = run;
            if (stopped != null) {
                run = null;
                value = null;
                runs--;
                Objects.requireNonNull(listening).close();
                stopped.cancel();
            }
        }

        /** All values have advanced before the first listener is called, so the host hears once. */
        private void written() {
            if (shown != get()) {
                show.run();
            }
        }

        private void ended(Playback which) {
            if (which.equals(run)) {
                stop();
                onEnd.run();
                if (runs == 0 || shown != target) {
                    show.run();
                }
            }
        }
    }
}
