package dev.tweenery.inspector.capture;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.TimedSimulation;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Run;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import dev.tweenery.physics.Simulation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that animates, as the recorder reads it. Values come from its trajectory, never from a user's getter. */
sealed interface Watched {
    /** What it moves. */
    Object target();

    /** The fields of its {@code start} line that say what it is, what it moves and how. */
    Map<String, Object> describe();

    /** Where it is in this frame, if it has a value. */
    @Nullable
    Sample sample();

    /** Where it has come to rest, once it has finished. */
    double @Nullable [] restingValue();

    boolean isEndless();

    default boolean isPaused() {
        return false;
    }

    /** Whether the view whose animator plays it is hidden. */
    default boolean isOnHiddenView() {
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
        public Map<String, Object> describe() {
            Map<String, Object> fields = Json.object("kind", Motions.kindOf(owner), "name", Views.nameOf(owner));
            fields.putAll(Json.object("color", Values.isColor(owner) ? true : null, "from", sample().value()));
            if (owner instanceof Run run && run.trajectory().followsClock()) {
                double[] end = new double[rest.length];
                run.trajectory().extreme(true, end);
                fields.putAll(Json.object("to", Values.shown(owner, end), "motion", Motions.of(run)));
            }
            return fields;
        }

        @Override
        public Sample sample() {
            owner.handOver(scratch);
            rest = scratch.rest();
            return new Sample(Values.shown(owner, scratch.position()), Values.velocity(owner, scratch.velocity()));
        }

        @Override
        public double[] restingValue() {
            return Values.shown(owner, rest);
        }

        @Override
        public boolean isEndless() {
            return owner instanceof Run run
                    && run.isEndless()
                    && run.trajectory().followsClock();
        }

        @Override
        public boolean isPaused() {
            return owner instanceof Run run && run.isPaused();
        }

        @Override
        public boolean isOnHiddenView() {
            return owner.scope().hasBeenShown() && !owner.scope().isSeen();
        }

        @Override
        public EndReason endReason() {
            // One that has not ended has left the window with its view.
            return owner instanceof Run run
                    ? run.endReason().orElse(EndReason.DISPOSED)
                    : owner instanceof Follower follower ? follower.stopReason() : EndReason.CANCELLED;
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
        public Map<String, Object> describe() {
            String hash = Views.hashOf(target());
            if (!(target() instanceof AnimationController controller)) {
                return Json.object("kind", "ticker", "name", "ticker of " + Views.typeOf(target()) + hash);
            }
            Simulation simulation = controller.simulation().orElse(null);
            Map<String, Object> fields = Json.object("kind", "controller", "name", controller.label() + hash);
            fields.put("from", List.of(controller.get()));
            fields.putAll(Json.object("to", simulation instanceof TimedSimulation timed ? List.of(timed.end()) : null));
            fields.putAll(Json.object("motion", simulation == null ? null : Motions.of(simulation)));
            return fields;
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
        public boolean isOnHiddenView() {
            return ticker.scheduler() instanceof Scope scope && scope.hasBeenShown() && !scope.isSeen();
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

    /** An animation of the native driver, with its config unless a tracking node has started it. */
    record OfScript(ScriptAnimation animation, Map<?, ?> config, Origin scratch) implements Watched {
        @Override
        public Object target() {
            return animation.value();
        }

        @Override
        public Map<String, Object> describe() {
            double offset = animation.value() instanceof AnimatedDouble value ? value.offset() : 0;
            Map<String, Object> fields = Json.object("kind", config.isEmpty() ? "follower" : "script");
            fields.putAll(Json.object("label", config.get("debugID") instanceof String given ? given : null));
            fields.put("from", List.of(animation.value().current()));
            fields.putAll(Json.object("to", config.get("toValue") instanceof Double to ? List.of(to + offset) : null));
            fields.putAll(Json.object("motion", Motions.ofScript(config)));
            return fields;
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
