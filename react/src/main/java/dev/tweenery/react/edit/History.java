package dev.tweenery.react.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The states that undo and redo go to. */
final class History {
    private static final int MAX_STEPS = 200;
    private static final int MAX_CHARACTERS = 4_000_000;

    record State(String text, int anchor, int caret) {}

    /** Edits of one kind in a row are one step, apart from those that are {@code SINGLE}. */
    enum Kind {
        TYPING,
        DELETING,
        SINGLE
    }

    private final Deque<State> past = new ArrayDeque<>();
    private final Deque<State> future = new ArrayDeque<>();
    private Kind last = Kind.SINGLE;

    void add(State before, Kind kind) {
        future.clear();
        if (kind != last || kind == Kind.SINGLE) {
            past.push(before);
            long size = past.stream().mapToLong(state -> state.text.length()).sum();
            while (past.size() > MAX_STEPS || (size > MAX_CHARACTERS && past.size() > 1)) {
                size -= past.removeLast().text.length();
            }
        }
        last = kind;
    }

    void endStep() {
        last = Kind.SINGLE;
    }

    void clear() {
        past.clear();
        future.clear();
        endStep();
    }

    @Nullable
    State undo(State now) {
        return travel(past, future, now);
    }

    @Nullable
    State redo(State now) {
        return travel(future, past, now);
    }

    private @Nullable State travel(Deque<State> from, Deque<State> to, State now) {
        endStep();
        State state = from.poll();
        // An edit that the script rejected has left a step that changes nothing.
        while (state != null && state.text.equals(now.text)) {
            state = from.poll();
        }
        if (state != null) {
            to.push(now);
        }
        return state;
    }
}
