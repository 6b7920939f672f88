package dev.tweenery.timeline.schedule;

import dev.tweenery.interpolation.Stops;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.move.Rejoin;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a schedule does to one property, as trajectories with known ends. At any time the last segment to have started is in
 * charge, which is why seeking and playing cannot disagree.
 */
final class TrackPlan {
    /** Under reduced motion, a value that would stand for less than this between two moves is not shown. */
    private static final long GLIMPSE = 100_000_000;

    final Object target;
    final Property<?, ?> property;

    private final List<Segment> segments = new ArrayList<>(1);

    /** When each segment starts, and then infinity. */
    private final double[] stops;

    private int @Nullable [] chainEnds;

    /** Plans the moves from an origin, which it uses up. */
    TrackPlan(Moves moves, Origin origin) {
        target = moves.target;
        property = moves.property;
        for (Moves.Entry entry : moves.entries) {
            if (!segments.isEmpty()) {
                last().handOver(origin, entry.start(), 1);
            } else if (entry.start() > 0) {
                origin.stop();
            }
            if (entry instanceof Moves.Single single) {
                addStep(single.start(), single.step(), origin);
            } else if (entry instanceof Moves.Repeated repeated) {
                addLoop(repeated.start(), repeated.loop(), repeated.body(), origin);
            }
        }
        stops = new double[segments.size() + 1];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = i < segments.size() ? (double) segment(i).start() : Double.POSITIVE_INFINITY;
        }
    }

    private void addStep(long start, Item.Step step, Origin origin) {
        Timing timing = step.timing();
        if (step.jumps() || timing.passes() != 1) {
            origin.stop();
        }
        boolean rejoins = !step.jumps() && timing.comesBack() && origin.isAwayFromRest();
        Trajectory trajectory =
                rejoins ? Rejoin.of(origin, timing, step.goal()) : step.goal().trajectory(origin);
        segments.add(new Segment(start, step.length(), trajectory, rejoins ? Timing.ONCE : timing, null));
    }

    /** A loop that comes back, and starts away from rest, makes only its first pass from there. */
    private void addLoop(long start, Item.Loop loop, Moves body, Origin origin) {
        origin.stop();
        double[] rest = origin.rest();
        Trajectory resting = origin.isAwayFromRest() ? restOf(origin) : null;
        TrackPlan opening = new TrackPlan(body, origin);
        if (segments.isEmpty()) {
            // In charge only before the loop, whose own time zero is already past an opening snap.
            Segment first = opening.segment(0);
            segments.add(new Segment(start, 0, first.trajectory(), first.timing(), null));
        }
        Trajectory trajectory = new PassTrajectory(opening, loop.body().length());
        Timing timing = loop.timing();
        TrackPlan usual = opening;
        if (resting != null && (timing.comesBack() || endsOn(trajectory, rest))) {
            origin.continueFrom(resting, Timing.ONCE, Timing.FOREVER, 0);
            usual = new TrackPlan(body, origin);
            trajectory = Rejoin.of(
                    rest.length,
                    trajectory,
                    new PassTrajectory(usual, loop.body().length()),
                    timing);
            timing = Timing.ONCE;
        }
        segments.add(new Segment(start, loop.length(), trajectory, timing, new Passes(loop, opening, usual)));
    }

    /** A trajectory that stands on an origin's resting value, and so can bring the origin back there. */
    private static Trajectory restOf(Origin origin) {
        double[] rest = origin.rest();
        return origin.trajectory(Timed.INSTANT, rest, rest, new double[rest.length])
                .between(origin.restingValue(), origin.restingValue());
    }

    /** Whether a trajectory ends on a value, but for the rounding of steps that add up to nothing. */
    private static boolean endsOn(Trajectory trajectory, double[] value) {
        double[] end = new double[value.length];
        trajectory.extreme(true, end);
        boolean same = true;
        for (int i = 0; i < end.length; i++) {
            same &= Math.abs(end[i] - value[i]) <= 1e-9 * (1 + Math.abs(value[i]));
        }
        return same;
    }

    /** The index of the segment in charge at a time, which before any has started is the first. */
    int indexAt(long time) {
        return Stops.segmentAt(stops, (double) time);
    }

    Segment segment(int index) {
        return segments.get(index);
    }

    Segment segmentAt(long time) {
        return segment(indexAt(time));
    }

    Segment last() {
        return segment(segments.size() - 1);
    }

    /** When the segment after this one takes over. */
    long handOverTime(int index) {
        return index + 1 < segments.size() ? segment(index + 1).start() : Timing.FOREVER;
    }

    /** How far it is from a time, in one direction, to the nearest at which the value may change. It looks into loops. */
    long stillFor(long time, boolean forwards) {
        int at = indexAt(time);
        Segment segment = segment(at);
        long own = segment.ownTime(time);
        if (own < 0) {
            return forwards ? -own : time;
        }
        long inCharge = forwards ? handOverTime(at) - time : time - segment.start();
        if (own == Timing.FOREVER) {
            return forwards ? inCharge : time - segment.end();
        }
        Passes passes = segment.passes();
        if (passes == null) {
            return 0;
        }
        Item.Loop loop = passes.loop();
        long pass = loop.passAt(own);
        long into = loop.bodyTime(pass, own);
        boolean onwards = forwards != loop.timing().goesBack(pass);
        long inPass = onwards ? loop.body().length() - into : into;
        return Math.min(Math.min(inCharge, inPass), passes.planOf(pass).stillFor(into, onwards));
    }

    /** The last of the segments that follow one without a stop. Reduced motion jumps straight to its end. */
    int chainEnd(int index) {
        if (chainEnds == null) {
            chainEnds = new int[segments.size()];
            for (int i = chainEnds.length - 1; i >= 0; i--) {
                boolean chained = i + 1 < chainEnds.length
                        && handOverTime(i) - segment(i).end() < GLIMPSE
                        && !segment(i).isSlowLoop()
                        && !segment(i + 1).isSlowLoop();
                chainEnds[i] = chained ? chainEnds[i + 1] : i;
            }
        }
        return chainEnds[index];
    }

    /** Gives an origin the value that it leaves the property on, when it is played out in one direction. */
    void restAfter(Origin origin, boolean forwards) {
        Segment segment = forwards ? last() : segment(0);
        origin.restAfter(segment.trajectory(), segment.timing(), forwards);
    }

    /** A loop's plans for its first pass and for the others, which are one unless it has started away from rest. */
    record Passes(Item.Loop loop, TrackPlan opening, TrackPlan usual) {
        TrackPlan planOf(long pass) {
            return pass == 0 ? opening : usual;
        }
    }

    /** A trajectory in its place. It is cut off at its length, which a spring that inherited a velocity may just exceed. */
    record Segment(
            long start,
            long length,
            Trajectory trajectory,
            Timing timing,
            @Nullable Passes passes) {
        long end() {
            return Arranger.sum(start, length);
        }

        long ownTime(long time) {
            return time - start >= length ? Timing.FOREVER : time - start;
        }

        /** Whether it is a loop that waits long enough to go on under reduced motion. */
        boolean isSlowLoop() {
            return passes != null && !passes.loop().isFast();
        }

        void handOver(Origin origin, long time, double speed) {
            origin.continueFrom(trajectory, timing, ownTime(time), speed);
        }
    }
}
