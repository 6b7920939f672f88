package dev.tweenery.timeline.schedule;

import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Works out where each part of a sequence, parallel or stagger starts, and merges them into one schedule. */
public final class Arranger {
    private final List<Item.Placed> items = new ArrayList<>();
    private Labels labels = Labels.NONE;
    private long previous;
    private long end;
    private long settled;
    private boolean essential;

    private Arranger() {}

    /** Merges the parts, each at its own position or else at the default for its index. */
    public static Timeline arrange(List<Timeline> parts, IntFunction<At> defaults) {
        Arranger all = new Arranger();
        int index = 0;
        for (Timeline part : parts) {
            Schedule schedule = Schedule.of(Objects.requireNonNull(part, "part"));
            At own = schedule.position();
            all.add(schedule, own != null ? own : defaults.apply(index));
            index++;
        }
        return new Schedule(all.items, all.labels, all.end, all.settled, all.essential);
    }

    static long sum(long a, long b) {
        return (double) a + (double) b > 4e18 ? Timing.FOREVER : a + b;
    }

    private void add(Schedule part, At position) {
        long anchor = switch (position.anchor()) {
            case START -> 0;
            case END -> end;
            case PREVIOUS -> previous;
            case LABEL -> labels.timeOf(position.label());
        };
        if (anchor == Timing.FOREVER) {
            throw new IllegalArgumentException(
                    "nothing can follow an endless part; give the next a position with at()");
        }
        long start = Math.max(0, anchor + position.offset().toNanos());
        List<Item.Placed> own = part.entries();
        if (own.size() == 1) {
            items.add(new Item.Placed(start + own.get(0).start(), own.get(0).item()));
        } else if (!own.isEmpty()) {
            items.add(new Item.Placed(start, new Item.Group(own)));
        }
        labels = labels.with(part.labels(), start);
        previous = start;
        end = Math.max(end, sum(start, part.length()));
        settled = Math.max(settled, start + part.settled());
        essential |= part.isEssential();
    }
}
