package dev.tweenery.timeline.score;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actions of a score, found by time. */
final class Cues {
    /** After a long gap, a loop's actions are made up for this many passes and no more. */
    private static final int MOST_PASSES = 100;

    private final List<Entry> entries = new ArrayList<>();

    Cues(Score score) {
        for (Item.Placed placed : score.items()) {
            if (placed.item() instanceof Item.Cue) {
                entries.add(new Entry(placed.start(), placed.item(), null));
            } else if (placed.item() instanceof Item.Loop loop) {
                Cues body = new Cues(loop.body());
                if (!body.entries.isEmpty()) {
                    entries.add(new Entry(placed.start(), loop, body));
                }
            }
        }
    }

    /** Adds the cues that come after one time and no later than another, each with its time plus an offset. */
    void collect(long after, long upTo, long offset, List<Item.Placed> into) {
        for (int i = 0; i < entries.size() && entries.get(i).start() <= upTo; i++) {
            Entry entry = entries.get(i);
            long start = entry.start();
            Cues body = entry.body();
            if (body != null) {
                body.collectPasses((Item.Loop) entry.item(), after - start, upTo - start, offset + start, into);
            } else if (start > after) {
                into.add(new Item.Placed(offset + start, entry.item()));
            }
        }
    }

    private void collectPasses(Item.Loop loop, long after, long upTo, long offset, List<Item.Placed> into) {
        long last = loop.passAt(upTo);
        for (long pass = Math.max(loop.passAt(Math.max(0, after)), last - MOST_PASSES); pass <= last; pass++) {
            long start = pass * loop.body().length();
            if (!loop.timing().goesBack(pass)) {
                collect(after - start, upTo - start, offset + start, into);
            }
        }
    }

    /** A cue, or a loop together with the cues of its body. */
    private record Entry(long start, Item item, @Nullable Cues body) {}
}
