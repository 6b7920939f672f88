package dev.tweenery.benchmarks.workload;

import dev.tweenery.benchmarks.workload.Track.Timing;
import dev.tweenery.benchmarks.workload.Track.Turns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far along each track should be in one frame, by mathematics that shares nothing with the engine. */
final class Expected {
    /** A retargeted spring forgets its past to well under a part in a billion within this many frames. */
    private static final int SPRING_MEMORY = 200;

    /** Each engine has its own idea of when a spring rests, but it is within this share of its target. */
    private static final double AT_REST = 2e-3;

    /** A {@code frames} driver may count a time within a microsecond of an entry as on it. */
    private static final double SNAP_CELLS = 1.001e-6 * 60;

    private final Workload workload;
    private final List<Track> tracks;
    private final Clock clock;
    private final Map<List<Object>, Double> followed = new HashMap<>();

    Expected(Workload workload, List<Track> tracks, Clock clock) {
        this.workload = workload;
        this.tracks = tracks;
        this.clock = clock;
    }

    /**
     * The right share of a track.
     *
     * @param other whether to give the other right answer, where there are two: a spring that is all but at rest, or a
     *     time that is all but on an entry, counts as there, and a leader that keeps moving moves half-way between frames
     */
    double share(int index, boolean other) {
        Track track = tracks.get(index);
        return switch (workload.kind()) {
            case RETARGET, FOLLOWERS -> {
                int kin = index % (workload == Workload.FOLLOWER ? Script.LEADERS : Script.GOALS);
                yield followed.computeIfAbsent(List.of(kin, other), unused -> follow(kin, other));
            }
            case TIMELINE -> once(track.timing(), clock.nanos() / 1e6 % Script.TIMELINE_MILLIS);
            case SEEK -> once(track.timing(), Script.seekMillis(clock.frame()));
            default -> inTurn(track, other);
        };
    }

    private double inTurn(Track track, boolean snapped) {
        Turns turns = track.turns();
        if (clock.frame() < turns.first()) {
            return 0;
        }
        int run = (clock.frame() - turns.first()) / turns.every();
        double millis = (clock.nanos() - clock.nanosAt(turns.first() + run * turns.every())) / 1e6;
        double share = switch (workload.kind()) {
            case SPRINGS -> sprung(track.spring(), millis, snapped);
            case GRAPH -> tabled(track.timing(), millis, snapped);
            default -> once(track.timing(), millis);
        };
        return run % 2 == 0 || workload == Workload.GRAPH_CHURN ? share : 1 - share;
    }

    private static double once(Timing timing, double millis) {
        return timing.ease().at(Math.max(0, Math.min(1, (millis - timing.delayMillis()) / timing.millis())));
    }

    private static double sprung(Oscillator spring, double millis, boolean snapped) {
        boolean rests = snapped && Math.exp(-spring.decay() * millis / 1000) < AT_REST;
        return rests ? 1 : 1 + spring.displacement(-1, 0, millis / 1000);
    }

    private static double tabled(Timing timing, double millis, boolean snapped) {
        double place = Math.min(millis * 0.06, timing.cells());
        if (snapped && Math.abs(place - Math.rint(place)) <= SNAP_CELLS) {
            place = Math.rint(place);
        }
        double cell = Math.floor(place);
        double low = timing.ease().at(cell / timing.cells());
        return low + (place - cell) * (timing.ease().at((cell + 1) / timing.cells()) - low);
    }

    /** Springs are linear, so one that travels a distance of 1 stands for all that have the same goals. */
    private double follow(int index, boolean halfWay) {
        Oscillator spring = tracks.get(0).spring();
        double position = 0;
        double velocity = 0;
        for (int frame = Math.max(1, clock.frame() - SPRING_MEMORY); frame <= clock.frame(); frame++) {
            double seconds = (clock.nanosAt(frame) - clock.nanosAt(frame - 1)) / 2e9;
            for (int half = 0; half < 2; half++) {
                double goal = goal(frame, index, halfWay && half == 1);
                double x = position - goal;
                position = goal + spring.displacement(x, velocity, seconds);
                velocity = spring.velocity(x, velocity, seconds);
            }
        }
        return position;
    }

    /** Where a spring is heading on its way to a frame. */
    private double goal(int frame, int index, boolean early) {
        if (workload != Workload.FOLLOWER) {
            return Script.springGoal(frame, index);
        }
        boolean wasMoving = Script.leaderShare(frame - 1, index) != Script.leaderShare(frame - 2, index);
        return Script.leaderShare(early && wasMoving && frame < clock.frame() ? frame : frame - 1, index);
    }
}
