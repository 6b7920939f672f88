package dev.tweenery.timeline.schedule;

import dev.tweenery.engine.Run;
import dev.tweenery.motion.trajectory.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What reduced motion keeps of a schedule's time: its pauses, its delays, and the gaps in which no move plays. An endless
 * move holds still, and so fills no gap.
 */
final class Waits {
    /** The times at which something starts or ends, and whether the stretch after each is kept, loops aside. */
    private final long[] edges;

    private final boolean[] kept;

    /** The loops that have waits of their own, by start, and the latest end of those up to each. */
    private final List<Repeated> loops = new ArrayList<>();

    private final boolean moves;

    /** The length of its waits, counted only as far as tells whether it is fast. */
    private final long waited;

    Waits(Schedule schedule) {
        // How the number of waits, and of moves, changes at each time.
        TreeMap<Long, int[]> changes = new TreeMap<>();
        changes.put(0L, new int[2]);
        changes.put(schedule.settled(), new int[2]);
        boolean anyMove = false;
        long latestEnd = 0;
        for (Item.Placed placed : schedule.items()) {
            long start = placed.start();
            if (placed.item() instanceof Item.Wait wait) {
                cover(changes, 0, start, wait.length());
            } else if (placed.item() instanceof Item.Step step) {
                anyMove = true;
                cover(changes, 1, start, step.length() == Timing.FOREVER ? 0 : step.length());
            } else if (placed.item() instanceof Item.Loop loop) {
                Waits body = loop.body().waits();
                anyMove |= body.moves;
                cover(changes, 1, start, loop.holdsStill() ? 0 : loop.length());
                if (body.waited > 0 && !loop.holdsStill()) {
                    long end = Arranger.sum(start, loop.length());
                    latestEnd = Math.max(latestEnd, end);
                    loops.add(new Repeated(start, end, latestEnd, loop));
                }
            }
        }
        moves = anyMove;
        edges = new long[changes.size()];
        kept = new boolean[edges.length];
        int index = 0;
        int waiting = 0;
        int moving = 0;
        for (Map.Entry<Long, int[]> change : changes.entrySet()) {
            waiting += change.getValue()[0];
            moving += change.getValue()[1];
            edges[index] = change.getKey();
            kept[index++] = waiting > 0 || moving == 0;
        }
        long sum = 0;
        for (long time = 0; time < schedule.settled() && sum < Run.LEAST_DWELL; ) {
            long stretch = stretchFrom(time, true);
            sum += Math.max(0, stretch);
            time += Math.abs(stretch);
        }
        waited = sum;
    }

    private static void cover(Map<Long, int[]> changes, int kind, long start, long length) {
        changes.computeIfAbsent(start, unused -> new int[2])[kind]++;
        changes.computeIfAbsent(Arranger.sum(start, length), unused -> new int[2])[kind]--;
    }

    /** Whether its moves would flicker if it were repeated with only its waits. */
    boolean isFast() {
        return moves && waited < Run.LEAST_DWELL;
    }

    /** See {@link dev.tweenery.engine.Playhead#stretchFrom}. The next stretch may be of the same kind. */
    long stretchFrom(long time, boolean forwards) {
        long instant = forwards ? time : time - 1;
        if (instant < 0) {
            return 0;
        }
        int found = Arrays.binarySearch(edges, instant);
        int index = found >= 0 ? found : -found - 2;
        if (index == edges.length - 1) {
            return forwards ? 0 : edges[index] - time;
        }
        long length = forwards ? edges[index + 1] - time : time - edges[index];
        if (kept[index]) {
            return length;
        }
        for (int i = loopsStartedBy(instant) - 1; i >= 0 && loops.get(i).latestEnd > instant; i--) {
            Repeated repeated = loops.get(i);
            if (repeated.end > instant) {
                Item.Loop loop = repeated.loop;
                long pass = loop.passAt(instant - repeated.start);
                long inner = loop.body()
                        .waits()
                        .stretchFrom(
                                loop.bodyTime(pass, time - repeated.start),
                                forwards != loop.timing().goesBack(pass));
                if (inner > 0) {
                    return inner;
                }
                length = Math.min(length, -inner);
            }
        }
        return -length;
    }

    private int loopsStartedBy(long time) {
        int low = 0;
        for (int high = loops.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (loops.get(middle).start <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private record Repeated(long start, long end, long latestEnd, Item.Loop loop) {}
}
