package dev.tweenery.benchmarks.workload;

import dev.tweenery.benchmarks.workload.Track.Timing;
import java.util.List;

/** Where each track should be in one frame, by mathematics that shares nothing with the engine. */
final class Expected {
    /** A retargeted spring forgets its past to well under a part in a billion within this many frames. */
    private static final int SPRING_MEMORY = 200;

    /** A {@code frames} driver may count a time within a microsecond of an entry as on it. */
    private static final double SNAP_CELLS = 1.001e-6 * Script.TABLE_CELLS;

    private final Workload workload;
    private final List<Track> tracks;
    private final Clock clock;
    private final double followed;

    Expected(Workload workload, List<Track> tracks, Clock clock) {
        this.workload = workload;
        this.tracks = tracks;
        this.clock = clock;
        followed = follow(tracks.get(0).spring());
    }

    /** The right value, or where there are two, the one that is nearer to what is shown. */
    double value(int index, double shown) {
        double exact = value(index, false);
        double snapped = workload.kind() == Workload.Kind.GRAPH ? value(index, true) : exact;
        return Math.abs(shown - snapped) < Math.abs(shown - exact) ? snapped : exact;
    }

    private double value(int index, boolean snapped) {
        Track track = tracks.get(index);
        return track.from() + track.distance() * share(index, track.timing(), track.spring(), snapped);
    }

    private double share(int index, Timing timing, Oscillator spring, boolean snapped) {
        double millis = clock.nanos() / 1e6;
        return switch (workload.kind()) {
            case TWEENS -> timing.ease().at(Math.max(0, millis - timing.delayMillis()) / timing.millis() % 1);
            case SPRINGS -> 1 + spring.displacement(-1, 0, millis / 1000);
            case RETARGET -> followed;
            case CHURN -> churned(index, timing);
            case GRAPH -> chained(index, timing.ease(), snapped);
            case TIMELINE -> once(timing, millis % Script.TIMELINE_MILLIS);
            case SEEK -> once(timing, Script.seekMillis(clock.frame()));
        };
    }

    private static double once(Timing timing, double millis) {
        return timing.ease().at(Math.max(0, Math.min(1, (millis - timing.delayMillis()) / timing.millis())));
    }

    private double churned(int index, Timing timing) {
        int start = index % 2 == Script.firstChurned(clock.frame()) ? clock.frame() : clock.frame() - 1;
        double share = once(timing, (clock.nanos() - clock.nanosAt(start - 1)) / 1e6);
        return Script.churnsOutward(start) ? share : 1 - share;
    }

    private double chained(int index, Ease ease, boolean snapped) {
        if (!Script.runs(workload, index)) {
            return 0;
        }
        int last = clock.frame();
        int first = 0;
        if (workload == Workload.GRAPH_CHURN) {
            if (index == Script.stoppedChain(last, tracks.size())) {
                last--;
            }
            int firstRestart = index + 2;
            if (last >= firstRestart) {
                first = last - (last - firstRestart) % tracks.size();
            }
        }
        double place = (clock.nanosAt(last) - clock.nanosAt(first)) % 1_000_000_000 / 1e9 * Script.TABLE_CELLS;
        if (snapped && Math.abs(place - Math.rint(place)) <= SNAP_CELLS) {
            place = Math.rint(place) % Script.TABLE_CELLS;
        }
        double cell = Math.floor(place);
        double low = ease.at(cell / Script.TABLE_CELLS);
        return low + (place - cell) * (ease.at((cell + 1) / Script.TABLE_CELLS) - low);
    }

    /** Springs are linear, so one that travels a distance of 1 stands for all. */
    private double follow(Oscillator spring) {
        double position = 0;
        double velocity = 0;
        for (int frame = Math.max(1, clock.frame() - SPRING_MEMORY); frame <= clock.frame(); frame++) {
            double seconds = (clock.nanosAt(frame) - clock.nanosAt(frame - 1)) / 1e9;
            double goal = Script.springGoal(frame);
            double x = position - goal;
            position = goal + spring.displacement(x, velocity, seconds);
            velocity = spring.velocity(x, velocity, seconds);
        }
        return position;
    }
}
