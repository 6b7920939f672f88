package dev.tweenery.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Callbacks in order of arrival, which may come and go while the list is being called. */
final class CallbackList {
    /** A callback that knows its place, so that removing one of many needs no search. */
    abstract static class Entry extends Member {
        private @Nullable CallbackList list;
        private int place;

        Entry(Scope scope) {
            super(scope);
        }

        abstract void call(long now);

        final void list(CallbackList into) {
            if (list == null) {
                list = into;
                into.add(this);
            }
        }

        /**
         * For one that is being called and means to come again: says whether it can simply keep its place. If others have
         * been added in this round it leaves, to be listed behind them.
         */
        final boolean keepPlace() {
            if (list != null && place < list.round && list.entries.size() > list.round) {
                unlist();
            }
            return list != null;
        }

        final void unlist() {
            if (list != null) {
                list.entries.set(place, null);
                list.live--;
                list = null;
            }
        }
    }

    // A removed callback leaves a null, so that a walk in progress keeps its place.
    private final List<@Nullable Entry> entries = new ArrayList<>();
    private int live;

    /** How many places are being called, or zero. */
    private int round;

    int size() {
        return live;
    }

    /** Calls those that were here when the call began. */
    void call(long now) {
        if (live > 0) {
            callEach(now);
        }
    }

    private void callEach(long now) {
        round = entries.size();
        for (int i = 0, count = round; i < count; i++) {
            Entry entry = entries.get(i);
            if (entry != null) {
                try {
                    entry.call(now);
                } catch (Throwable error) {
                    entry.fail(error);
                }
            }
        }
        round = 0;
        if (live < entries.size()) {
            closeGaps();
        }
    }

    private void add(Entry entry) {
        // Without this, starting and stopping between frames would grow the list without limit.
        if (round == 0 && entries.size() > 2 * live + 16) {
            closeGaps();
        }
        entry.place = entries.size();
        entries.add(entry);
        live++;
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry != null) {
                entry.place = kept;
                entries.set(kept++, entry);
            }
        }
        while (entries.size() > kept) {
            entries.remove(entries.size() - 1);
        }
    }
}
