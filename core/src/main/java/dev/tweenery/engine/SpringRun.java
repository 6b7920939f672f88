package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.MovingSpringTrajectory;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A spring that can be sent to a new target where it stands, as one that chases a pointer is many times a second. It keeps
 * its place among the owners, in its scope and in its batch. Users hold a handle for each target, so to them each is a run
 * of its own, which the next interrupts.
 */
final class SpringRun extends Run {
    private long generation;

    SpringRun(Scope scope, Object target, Property<?, ?> property, SpringTrajectory trajectory, long anchor) {
        super(scope, target, property, new MovingSpringTrajectory(trajectory), Timing.ONCE, anchor);
    }

    /** Takes a new target, if nothing could tell that from a new run, and says whether it did. */
    boolean retarget(Scope home, Property<?, ?> moved, Spring spring, double end) {
        Clock clock = scope.clock;
        MovingSpringTrajectory own = (MovingSpringTrajectory) trajectory();
        if (clock == null
                || clock.observer != null
                || home != scope
                || !scope.hasBeenShown()
                || moved != property
                || controls != Controls.UNTOUCHED
                || !own.step().solves(spring)
                || !clock.batches().hasSpringAt(this, clock.frameNanos())) {
            return false;
        }
        own.retarget(clock.frameNanos() - anchor, end);
        anchor = clock.frameNanos();
        generation++;
        clock.batches().retarget(this, own);
        return true;
    }

    @Override
    Playback playback() {
        return new Handle(this, generation);
    }

    private Run interrupted() {
        Run ended = new Run(scope, target, property, trajectory(), timing(), anchor);
        ended.controls = Controls.ended(EndReason.INTERRUPTED);
        return ended;
    }

    private static final class Handle implements Playback {
        private final SpringRun spring;
        private final long generation;

        Handle(SpringRun spring, long generation) {
            this.spring = spring;
            this.generation = generation;
        }

        private Run run() {
            return generation == spring.generation ? spring : spring.interrupted();
        }

        @Override
        public void pause() {
            run().pause();
        }

        @Override
        public void resume() {
            run().resume();
        }

        @Override
        public boolean isPaused() {
            return run().isPaused();
        }

        @Override
        public void seek(Duration time) {
            run().seek(time);
        }

        @Override
        public void setSpeed(double speed) {
            run().setSpeed(speed);
        }

        @Override
        public void finish() {
            run().finish();
        }

        @Override
        public void cancel() {
            run().cancel();
        }

        @Override
        public Optional<EndReason> endReason() {
            return run().endReason();
        }

        @Override
        public Playback onEnd(Consumer<? super EndReason> callback) {
            run().onEnd(callback);
            return this;
        }

        @Override
        public String toString() {
            return spring.toString();
        }
    }
}
