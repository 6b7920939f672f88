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
    private boolean calling;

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
        calling = true;
        for (int i = 0, count = entries.size(); i < count; i++) {
            Entry entry = entries.get(i);
            if (entry != null) {
                try {
                    entry.call(now);
                } catch (Throwable error) {
                    entry.fail(error);
                }
            }
        }
        calling = false;
        if (live < entries.size()) {
            closeGaps();
        }
    }

    private void add(Entry entry) {
        // Without this, starting and stopping between frames would grow the list without limit.
        if (!calling && entries.size() > 2 * live + 16) {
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
