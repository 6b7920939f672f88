package dev.tweenery.inspector.capture;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Run;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import dev.tweenery.timeline.TimelinePlayer;
import org.jspecify.annotations.Nullable;

/** Something that animates, as the recorder reads it. Values come from its trajectory, never from a user's getter. */
sealed interface Watched {
    /** What it moves. */
    Object target();

    /** A name that is the same for all animations of the same thing. */
    String name();

    /** Where it is in this frame, if it has a value. */
    @Nullable
    Sample sample();

    /** Where it has come to rest, once it has finished. */
    double @Nullable [] restingValue();

    boolean isEndless();

    default boolean isPaused() {
        return false;
    }

    default boolean isViewHidden() {
        return false;
    }

    default EndReason endReason() {
        return EndReason.CANCELLED;
    }

    @SuppressWarnings("ArrayRecordComponent") // It is only written out.
    record Sample(double[] value, double[] velocity) {
        Sample(double value, double velocity) {
            this(new double[] {value}, new double[] {velocity});
        }
    }

    /** A motion of one property, a follower, or the playhead of a timeline. */
    final class OfOwner implements Watched {
        private final Owner owner;
        private final Origin scratch;
        private double[] rest;

        OfOwner(Owner owner, Origin scratch) {
            this.owner = owner;
            this.scratch = scratch;
            owner.handOver(scratch);
            rest = scratch.rest();
        }

        @Override
        public Object target() {
            return owner.target();
        }

        @Override
        public String name() {
            return owner.toString();
        }

        @Override
        public Sample sample() {
            owner.handOver(scratch);
            rest = scratch.rest();
            return new Sample(shown(scratch.position()), scaled(scratch.velocity()));
        }

        @Override
        public double[] restingValue() {
            return shown(rest);
        }

        @Override
        public boolean isEndless() {
            return owner instanceof Run run && run.isEndless();
        }

        @Override
        public boolean isPaused() {
            return owner instanceof Run run && run.isPaused();
        }

        @Override
        public boolean isViewHidden() {
            return Sight.isHidden(owner.target());
        }

        @Override
        public EndReason endReason() {
            // One that has not ended has left the window with its view.
            return owner instanceof Run run
                    ? run.endReason().orElse(EndReason.DISPOSED)
                    : owner instanceof Follower follower ? follower.stopReason() : EndReason.CANCELLED;
        }

        private double[] shown(double[] position) {
            return owner.target() instanceof AnimatedDouble value
                    ? new double[] {position[0] + value.offset()}
                    : scaled(position);
        }

        /** A playhead counts nanoseconds, and is shown in seconds. */
        private double[] scaled(double[] numbers) {
            return owner.target() instanceof TimelinePlayer ? new double[] {numbers[0] / 1e9} : numbers;
        }
    }

    /** A controller, or a bare ticker, which has no value and runs until it is stopped. */
    final class OfTicker implements Watched {
        private final Ticker ticker;
        private final TickerFuture future;

        OfTicker(Ticker ticker) {
            this.ticker = ticker;
            this.future = ticker.future().orElseThrow();
        }

        @Override
        public Object target() {
            return ticker.owner();
        }

        @Override
        public String name() {
            String type = target().getClass().getName().replaceAll(".*\\.|\\$\\$Lambda.*", "");
            return (target() instanceof AnimationController controller ? controller.label() : "ticker of " + type) + "@"
                    + Integer.toHexString(System.identityHashCode(target()));
        }

        @Override
        public @Nullable Sample sample() {
            return target() instanceof AnimationController controller
                    ? new Sample(controller.get(), isPaused() ? 0 : controller.velocity())
                    : null;
        }

        @Override
        public double @Nullable [] restingValue() {
            return target() instanceof AnimationController controller ? new double[] {controller.get()} : null;
        }

        @Override
        public boolean isEndless() {
            return ticker.isEndless() || isPaused() || !(target() instanceof AnimationController);
        }

        @Override
        public boolean isPaused() {
            return ticker.isMuted();
        }

        @Override
        public EndReason endReason() {
            if (!future.isDone()) {
                return ticker.isActive() ? EndReason.DISPOSED : EndReason.INTERRUPTED;
            }
            if (future.isCompleted()) {
                return EndReason.FINISHED;
            }
            return ticker.isDisposed() ? EndReason.DISPOSED : EndReason.CANCELLED;
        }
    }

    /** An animation of the native driver. */
    record OfScript(ScriptAnimation animation, Origin scratch) implements Watched {
        @Override
        public Object target() {
            return animation.value();
        }

        @Override
        public String name() {
            return "value";
        }

        @Override
        public Sample sample() {
            Run run = animation.run();
            boolean moving = run != null && run.endReason().isEmpty();
            if (run != null && moving) {
                run.handOver(scratch);
            }
            return new Sample(animation.value().current(), moving ? scratch.velocity(0) : 0);
        }

        @Override
        public double[] restingValue() {
            return new double[] {animation.value().current()};
        }

        @Override
        public boolean isEndless() {
            return animation.isEndless();
        }
    }
}
