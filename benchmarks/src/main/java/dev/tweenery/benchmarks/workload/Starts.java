package dev.tweenery.benchmarks.workload;

import dev.tweenery.benchmarks.workload.Track.Turns;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which tracks start a run in each frame, and which way. Such a run counts from that frame's time. It is worked out in
 * advance so that it adds little to a figure, but a contender may not look ahead.
 */
public final class Starts {
    /** Every track's turn comes round a whole number of times in this many frames. */
    private static final int CYCLE = 120;

    private static final int[] NONE = {};

    private final int[][] due;
    private final boolean[] outward;

    /** Starts with every track at its beginning. */
    public Starts(List<Track> tracks) {
        List<IntStream.Builder> frames =
                Stream.generate(IntStream::builder).limit(CYCLE).toList();
        for (int i = 0; i < tracks.size(); i++) {
            Turns turns = tracks.get(i).turns();
            for (int frame = turns.first(); frame < CYCLE; frame += turns.every()) {
                frames.get(frame).add(i);
            }
        }
        due = new int[CYCLE][];
        Arrays.setAll(due, frame -> frames.get(frame).build().toArray());
        outward = new boolean[tracks.size()];
    }

    /** The indices of the tracks that start in this frame. */
    public int[] in(Clock clock) {
        return clock.isCoasting() ? NONE : due[clock.frame() % CYCLE];
    }

    /** Turns a track round, and says whether its new run goes to its end, rather than back to its beginning. */
    public boolean turn(int index) {
        outward[index] = !outward[index];
        return outward[index];
    }
}
