package dev.tweenery.cli.input;

import dev.tweenery.react.keyboard.KeyPress;
import java.util.Arrays;
import java.util.List;

/** Keys that are struck at even intervals, the first at the start and the last at the end. */
final class Typing implements Action {
    private final long start;
    private final long end;
    private final List<KeyPress> keys;
    private final long[] times;

    Typing(long start, long length, List<KeyPress> keys) {
        this.start = start;
        this.keys = keys;
        end = start + length;
        times = new long[keys.size()];
        Arrays.setAll(times, i -> start + Math.round(length * ((double) i / Math.max(1, times.length - 1))));
    }

    @Override
    public long start() {
        return start;
    }

    @Override
    public long end() {
        return end;
    }

    @Override
    public long next(long played) {
        int index = struckBy(played);
        return index < times.length ? times[index] : end;
    }

    @Override
    public void play(long played, long now, Controls controls) {
        keys.subList(struckBy(played), struckBy(now)).forEach(controls::strike);
    }

    private int struckBy(long time) {
        int found = Arrays.binarySearch(times, time);
        int count = found < 0 ? -found - 1 : found;
        while (count < times.length && times[count] == time) {
            count++;
        }
        return count;
    }
}
