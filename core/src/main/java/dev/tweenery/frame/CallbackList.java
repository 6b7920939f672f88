package dev.tweenery.frame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Callbacks in order of arrival, which may come and go while the list is being called. */
final class CallbackList {
    // A removed callback leaves a null, so that a walk in progress keeps its place.
    private final List<@Nullable FrameCallback> callbacks = new ArrayList<>();
    private int live;

    int size() {
        return live;
    }

    void add(FrameCallback callback) {
        callbacks.add(callback);
        live++;
    }

    void remove(FrameCallback callback) {
        int index = callbacks.lastIndexOf(callback);
        if (index >= 0) {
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
            } catch (RuntimeException | AssertionError error) {
                scheduler.report(error);
            }
        }
        if (live < callbacks.size()) {
            closeGaps();
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < callbacks.size(); i++) {
            FrameCallback callback = callbacks.get(i);
            if (callback != null) {
                callbacks.set(kept++, callback);
            }
        }
        while (callbacks.size() > kept) {
            callbacks.remove(callbacks.size() - 1);
        }
    }
}
