package dev.tweenery.timeline.schedule;

import dev.tweenery.motion.trajectory.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The calls of a schedule that lie ahead of a playhead, in order. */
final class Calls {
    /** After a long gap, a loop's calls are made up for this many passes and no more. */
    private static final int MOST_PASSES = 100;

    private final List<Single> singles = new ArrayList<>();
    private final List<Repeated> loops = new ArrayList<>();

    /** The loops that have calls left, the soonest first. */
    private final PriorityQueue<Repeated> pending = new PriorityQueue<>(
            (a, b) -> a.time != b.time ? Long.compare(a.time, b.time) : Integer.compare(a.order, b.order));

    private int index;
    private boolean reduced;

    Calls(Schedule schedule) {
        int order = 0;
        long lastSnap = -1;
        for (Item.Placed placed : schedule.items()) {
            if (placed.item() instanceof Item.Call call) {
                singles.add(new Single(placed.start(), order++, call.action(), lastSnap == placed.start()));
            } else if (placed.item() instanceof Item.Step step && step.length() == 0) {
                lastSnap = placed.start();
            } else if (placed.item() instanceof Item.Loop loop) {
                Calls body = new Calls(loop.body());
                if (body.next() != Timing.FOREVER) {
                    loops.add(new Repeated(placed.start(), order++, loop, body));
                }
            }
        }
        skipTo(-1);
    }

    /** Leaves behind the calls up to a time, and has the rest ahead. */
    void skipTo(long time) {
        index = 0;
        for (int high = singles.size(); index < high; ) {
            int middle = (index + high) >>> 1;
            if (singles.get(middle).time <= time) {
                index = middle + 1;
            } else {
                high = middle;
            }
        }
        pending.clear();
        for (int i = 0; i < loops.size(); i++) {
            resume(loops.get(i), time);
        }
    }

    /** Stops the loops that hold still under reduced motion, or has them go on after a time. */
    void setReduced(boolean nowReduced, long time) {
        if (reduced != nowReduced) {
            reduced = nowReduced;
            pending.removeIf(repeated -> repeated.loop.holdsStill());
            loops.stream().filter(repeated -> repeated.loop.holdsStill()).forEach(repeated -> resume(repeated, time));
        }
    }

    /** When the next comes, or {@link Timing#FOREVER}. */
    long next() {
        Repeated first = firstLoop();
        return first != null ? first.time : index < singles.size() ? singles.get(index).time : Timing.FOREVER;
    }

    /** Whether the next comes straight after a snap, which it must see. */
    boolean followsSnap() {
        Repeated first = firstLoop();
        return first != null ? first.body.followsSnap() : singles.get(index).followsSnap;
    }

    /** Moves past the next, and gives its action. */
    Runnable take() {
        Repeated first = firstLoop();
        if (first == null) {
            return singles.get(index++).action;
        }
        pending.remove();
        Runnable action = first.body.take();
        enqueue(first);
        return action;
    }

    /** Makes sure that the next is not from a pass that is long before a time. */
    void dropLongBefore(long horizon) {
        for (Repeated first = firstLoop(); first != null && first.time < horizon; first = firstLoop()) {
            pending.remove();
            long oldest = first.loop.passAt(horizon - first.start) - MOST_PASSES;
            if (first.pass < oldest) {
                first.pass = oldest;
                first.body.skipTo(-1);
            }
            first.body.dropLongBefore(horizon - first.passStart());
            long was = first.time;
            enqueue(first);
            if (first.time == was) {
                return;
            }
        }
    }

    private @Nullable Repeated firstLoop() {
        Repeated first = pending.peek();
        if (first == null || index == singles.size()) {
            return first;
        }
        Single single = singles.get(index);
        return first.time < single.time || (first.time == single.time && first.order < single.order) ? first : null;
    }

    private void resume(Repeated repeated, long time) {
        boolean over = time >= Arranger.sum(repeated.start, repeated.loop.length());
        if (!over && !(reduced && repeated.loop.holdsStill())) {
            repeated.pass = repeated.loop.passAt(Math.max(0, time - repeated.start));
            repeated.body.skipTo(time - repeated.passStart());
            enqueue(repeated);
        }
    }

    private void enqueue(Repeated repeated) {
        Timing timing = repeated.loop.timing();
        while (timing.goesBack(repeated.pass) || repeated.body.next() == Timing.FOREVER) {
            if (++repeated.pass >= timing.passes()) {
                return;
            }
            repeated.body.skipTo(-1);
        }
        repeated.time = repeated.passStart() + repeated.body.next();
        pending.add(repeated);
    }

    private record Single(long time, int order, Runnable action, boolean followsSnap) {}

    /** A loop, and how far its calls have come. */
    private static final class Repeated {
        final long start;
        final int order;
        final Item.Loop loop;
        final Calls body;
        long pass;
        long time;

        Repeated(long start, int order, Item.Loop loop, Calls body) {
            this.start = start;
            this.order = order;
            this.loop = loop;
            this.body = body;
        }

        long passStart() {
            return start + pass * loop.body().length();
        }
    }
}
