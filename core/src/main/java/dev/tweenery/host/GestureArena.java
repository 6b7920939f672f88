package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One gesture, from its press to its release. It goes to the innermost recognizer under the press that goes the way
 * the pointer sets off, or to the innermost if none does, and stays there. Coordinates are the screen's.
 */
public final class GestureArena {
    /** The direction is plain by then, however large a slop is, and no toolkit's scroller has set off yet. */
    private static final double DECIDING_DISTANCE = 10;

    /** Innermost first. */
    private final List<Entry> entries = new ArrayList<>();

    private final double pressX;
    private final double pressY;
    private final long pressNanos;
    private double x;
    private double y;
    private @Nullable Entry winner;
    private boolean dragged;

    /** Begins a gesture at a press. */
    public GestureArena(double x, double y, long nanos) {
        pressX = x;
        pressY = y;
        pressNanos = nanos;
        this.x = x;
        this.y = y;
    }

    /** Enters a recognizer whose view has this many ancestors, unless the gesture has been taken already. */
    public void add(Recognizer recognizer, int depth) {
        Point at = recognizer.locate(x, y);
        if (winner != null || at == null) {
            return;
        }
        Entry entry = new Entry(recognizer, depth, at);
        int place = 0;
        while (place < entries.size() && entries.get(place).depth >= depth) {
            place++;
        }
        entries.add(place, entry);
        if (recognizer.press(at, pressNanos)) {
            dragged = true;
            award(entry);
        }
    }

    /** Who has the gesture, or null while that is open. */
    public @Nullable Recognizer winner() {
        return winner == null ? null : winner.recognizer;
    }

    /** Whether something has been dragged, so that the gesture is no click. */
    public boolean isDrag() {
        return dragged;
    }

    /** The pointer moved. */
    public void move(double toX, double toY, long nanos) {
        relocate();
        x = toX;
        y = toY;
        if (winner == null) {
            decide(nanos);
        }
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.locate();
            if (entry.equals(winner)) {
                dragged |= entry.recognizer.move(entry.at, nanos);
            }
        }
    }

    /** Keeps what is dragged under the pointer. Call it when an ancestor may have moved. */
    public void relocate() {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.locate()) {
                entry.recognizer.relocate(entry.at);
            }
        }
    }

    /** The pointer went up. */
    public void release(double atX, double atY, long nanos) {
        move(atX, atY, nanos);
        Entry last = winner;
        boolean stayed = entries.remove(last);
        cancel();
        if (last != null && stayed) {
            last.recognizer.release(last.at, nanos);
        }
    }

    /** Takes out a recognizer that has been closed, or whose view has gone. */
    public void remove(Recognizer recognizer) {
        if (entries.removeIf(entry -> entry.recognizer.equals(recognizer))) {
            recognizer.cancel();
        }
    }

    /** Abandons the gesture. */
    public void cancel() {
        while (!entries.isEmpty()) {
            entries.remove(0).recognizer.cancel();
        }
    }

    private void decide(long nanos) {
        Entry best = null;
        int bestRank = -1;
        double bestDistance = 0;
        for (Entry entry : entries) {
            Recognizer recognizer = entry.recognizer;
            Point from = recognizer.locate(pressX, pressY);
            Point to = recognizer.locate(x, y);
            if (from == null || to == null) {
                continue;
            }
            double dx = to.x() - from.x();
            double dy = to.y() - from.y();
            double along = Math.hypot(recognizer.isHorizontal() ? dx : 0, recognizer.isVertical() ? dy : 0);
            double across = Math.hypot(recognizer.isHorizontal() ? 0 : dx, recognizer.isVertical() ? 0 : dy);
            boolean early = recognizer.holdNanos() > Math.max(0, nanos - pressNanos);
            int rank = along < across ? 0 : early ? 1 : 2;
            if (rank > bestRank) {
                best = entry;
                bestRank = rank;
                bestDistance = along;
            }
        }
        if (best != null && bestDistance > Math.min(best.recognizer.slop(), DECIDING_DISTANCE)) {
            award(best);
        }
    }

    private void award(Entry entry) {
        winner = entry;
        for (Entry other : new ArrayList<>(entries)) {
            if (!other.equals(entry) && entries.remove(other)) {
                other.recognizer.cancel();
            }
        }
    }

    private final class Entry {
        final Recognizer recognizer;
        final int depth;

        /** Where the pointer last was in the recognizer's space. */
        Point at;

        Entry(Recognizer recognizer, int depth, Point at) {
            this.recognizer = recognizer;
            this.depth = depth;
            this.at = at;
        }

        /** Says whether the pointer is somewhere new. */
        boolean locate() {
            Point now = recognizer.locate(x, y);
            if (now == null || now.equals(at)) {
                return false;
            }
            at = now;
            return true;
        }
    }
}
