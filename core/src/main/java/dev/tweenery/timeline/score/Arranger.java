package dev.tweenery.timeline.score;

import dev.tweenery.motion.course.Timing;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** Works out where each part of a sequence, parallel or stagger starts, and merges them into one score. */
public final class Arranger {
    private final List<Item.Placed> items = new ArrayList<>();
    private final Map<String, Long> labels = new LinkedHashMap<>();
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
            Score score = (Score) Objects.requireNonNull(part, "part");
            At own = score.position();
            all.add(score, own != null ? own : defaults.apply(index));
            index++;
        }
        return new Score(all.items, all.labels, all.end, all.settled, all.essential, null);
    }

    static long sum(long a, long b) {
        return (double) a + (double) b > 4e18 ? Timing.FOREVER : a + b;
    }

    static long find(Map<String, Long> labels, String name) {
        Long time = labels.get(name);
        if (time == null) {
            throw new IllegalArgumentException("unknown label \"" + name + "\"; the known ones are " + labels.keySet());
        }
        return time;
    }

    private void add(Score part, At position) {
        long anchor = switch (position.anchor()) {
            case START -> 0;
            case END -> end;
            case PREVIOUS -> previous;
            case LABEL -> find(labels, position.label());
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
        part.labels().forEach((name, time) -> labels.put(name, start + time));
        previous = start;
        end = Math.max(end, sum(start, part.length()));
        settled = Math.max(settled, start + part.settled());
        essential |= part.isEssential();
    }
}
