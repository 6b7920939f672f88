package dev.tweenery.frame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Callbacks in order of arrival, which may come and go while the list is being called. */
final class CallbackList {
    /** A callback that knows its place, so that stopping one of many tickers needs no search. */
    abstract static class Entry implements FrameCallback {
        private int place;

        abstract Ticker ticker();
    }

    // A removed callback leaves a null, so that a walk in progress keeps its place.
    private final List<@Nullable FrameCallback> callbacks = new ArrayList<>();
    private int live;
    private boolean calling;

    int size() {
        return live;
    }

    List<Ticker> tickers() {
        List<Ticker> tickers = new ArrayList<>();
        for (FrameCallback callback : callbacks) {
            if (callback instanceof Entry entry) {
                tickers.add(entry.ticker());
            }
        }
        return tickers;
    }

    void add(FrameCallback callback) {
        // Without this, starting and stopping between frames would grow the list without limit.
        if (!calling && callbacks.size() > 2 * live + 16) {
            closeGaps();
        }
        if (callback instanceof Entry entry) {
            entry.place = callbacks.size();
        }
        callbacks.add(callback);
        live++;
    }

    void remove(FrameCallback callback) {
        int index = callback instanceof Entry entry ? entry.place : callbacks.lastIndexOf(callback);
        if (index >= 0 && index < callbacks.size() && callback.equals(callbacks.get(index))) {
            callbacks.set(index, null);
            live--;
        }
    }

    void clear() {
        Collections.fill(callbacks, null);
        live = 0;
    }

    /** Calls those that were here when the call began; with {@code once}, each is removed as it is called. */
    void call(FrameScheduler scheduler, boolean once) {
        if (callbacks.isEmpty()) {
            return;
        }
        calling = true;
        for (int i = 0, count = callbacks.size(); i < count; i++) {
            FrameCallback callback = callbacks.get(i);
            if (callback == null) {
                continue;
            }
            if (once) {
                callbacks.set(i, null);
                live--;
            }
            try {
                callback.onFrame(scheduler.frameNanos());
            } catch (Throwable error) {
                scheduler.report(error);
            }
        }
        calling = false;
        if (live < callbacks.size()) {
            closeGaps();
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < callbacks.size(); i++) {
            FrameCallback callback = callbacks.get(i);
            if (callback != null) {
                if (callback instanceof Entry entry) {
                    entry.place = kept;
                }
                callbacks.set(kept++, callback);
            }
        }
        while (callbacks.size() > kept) {
            callbacks.remove(callbacks.size() - 1);
        }
    }
}
