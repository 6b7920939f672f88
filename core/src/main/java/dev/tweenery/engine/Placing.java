package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;

/** Decides what a run does until it is next due: move in a batch, wait for a deadline, stand still or end. */
final class Placing {
    private Placing() {}

    /** Places a run that has fallen due. */
    static void place(Run run, long now) {
        if (run.anchor == Run.NEXT_FRAME) {
            run.anchor = now;
        }
        double speed = run.controls.speed;
        long time = run.timeAt(now);
        if (run.isReduced()) {
            reduce(run, now, time);
        } else if (speed == 0) {
            run.stand();
        } else if (speed < 0 && time <= 0) {
            run.end(EndReason.FINISHED);
        } else if (!run.needsFrames()) {
            waitUnseen(run, now, time);
        } else {
            play(run, now, time, speed);
        }
    }

    /**
     * Places a new run whose clock starts at the time that the batches rest at, and says whether it could. This spares a
     * run that continues another the way through the waiting batch.
     */
    static boolean tryBatch(Run run, Clock clock) {
        NumberTrajectory scalar = run.trajectory().scalar();
        boolean fits =
                scalar instanceof TimedTrajectory timed ? timed.duration() > 0 : scalar instanceof SpringTrajectory;
        if (!fits
                || run.controls != Controls.UNTOUCHED
                || run.timing().delay() > 0
                || run.isReduced()
                || !clock.batches().restsAt(run.anchor)
                || !run.needsFrames()) {
            return false;
        }

        if (scalar instanceof SpringTrajectory spring) {
            enterSpring(run, spring, run.anchor, 0, false);
        } else {
            enter(run, run.anchor, 0, false, 1);
        }
        return true;
    }

    private static void play(Run run, long now, long time, double speed) {
        if (run.controls.ahead) {
            run.controls.ahead = false;
        }
        long pass = run.timing().passAt(run.trajectory(), time);
        if (pass == Timing.BEFORE) {
            run.batches().park(run, run.deadline(now, speed > 0 ? run.timing().delay() - time : time));
            run.showExtreme(false);
        } else if (pass != Timing.AFTER) {
            enter(
                    run,
                    now,
                    time - run.timing().startOf(run.trajectory(), pass),
                    run.timing().goesBack(pass),
                    speed);
        } else if (speed > 0) {
            run.end(EndReason.FINISHED);
        } else {
            run.batches().park(run, Batches.NEXT_STEP);
            run.showAt(time);
        }
    }

    private static void enter(Run run, long now, long nanos, boolean back, double speed) {
        Batches batches = run.batches();
        NumberTrajectory scalar = run.trajectory().scalar();
        if (scalar instanceof TimedTrajectory timed) {
            long deadline = run.deadline(now, speed > 0 ? timed.duration() - nanos : nanos);
            boolean cycles = speed == 1 && run.timing().passes() == Timing.FOREVER;
            Cycle cycle = run.timing().alternate() ? Cycle.ALTERNATE : Cycle.REPEAT;
            run.enterTimed(batches, timed, deadline, now, nanos, back, speed, cycles ? cycle : Cycle.NONE);
        } else if (scalar instanceof SpringTrajectory spring && speed == 1 && nanos > 0) {
            enterSpring(run, spring, now, nanos, back);
        } else {
            // No batch can continue this trajectory, or it is a spring on its first frame, which must show its start
            // exactly.
            batches.park(run, Batches.NEXT_STEP);
            run.show(nanos, back);
        }
    }

    private static void enterSpring(Run run, SpringTrajectory spring, long now, long nanos, boolean back) {
        long deadline = run.timing().passes() == 1 ? Batches.NEVER : run.deadline(now, spring.duration() - nanos);
        run.batches().putSpring(run, deadline, run.batchTarget(), run.batchSetter(), spring, nanos, back);
    }

    /** Keeps the wait, and leaves out the movement. */
    private static void reduce(Run run, long now, long time) {
        run.ownControls().ahead = true;
        if (run.controls.speed >= 0 && time < run.reducedWait()) {
            if (run.controls.speed == 0) {
                run.stand();
            } else {
                run.batches().park(run, run.deadline(now, run.reducedWait() - time));
            }
        } else if (run.total() == Timing.FOREVER && run.controls.speed >= 0) {
            run.stand();
            run.showAt(0);
        } else {
            run.clock().jumps.add(run, now);
            run.end(EndReason.FINISHED);
        }
    }

    private static void waitUnseen(Run run, long now, long time) {
        run.ownControls().ahead = true;
        if (run.controls.speed > 0 && run.timing().passAt(run.trajectory(), time) == Timing.AFTER) {
            run.end(EndReason.FINISHED);
            return;
        }
        long remaining = run.remaining();
        if (remaining == Timing.FOREVER) {
            run.stand();
        } else {
            run.batches().park(run, now + remaining);
        }
        run.showAt(time);
    }
}
