package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Starts;
import dev.tweenery.benchmarks.workload.Track;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Tracks as arrays, so that a loop of the application's own adds as little as it can to an engine's time. */
final class Columns {
    final int size;
    final Sprite[] sprites;
    final float[] from;
    final float[] to;
    final int[] fromColors;
    final int[] toColors;
    final Starts starts;

    Columns(List<Track> tracks) {
        size = tracks.size();
        sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
        from = new float[size];
        to = new float[size];
        for (int i = 0; i < size; i++) {
            from[i] = tracks.get(i).from();
            to[i] = tracks.get(i).to();
        }
        fromColors = tracks.stream().mapToInt(track -> track.colors().from()).toArray();
        toColors = tracks.stream().mapToInt(track -> track.colors().to()).toArray();
        starts = new Starts(tracks);
    }

    double at(int index, double share) {
        return from[index] + (to[index] - from[index]) * share;
    }

    /** Turns a track round, and gives the goal of its new run. */
    float turn(int index) {
        return starts.turn(index) ? to[index] : from[index];
    }

    /** The same, for a colour. */
    int turnColor(int index) {
        return starts.turn(index) ? toColors[index] : fromColors[index];
    }

    /** The other end of a track, which is where a point's y is when its x is at this one. */
    float opposite(int index, float end) {
        return from[index] + to[index] - end;
    }

    /** Something for each track. Tracks that are alike share it, as they would share a constant. */
    static <K, V> V[] shared(List<Track> tracks, Function<Track, K> key, Function<K, V> maker, IntFunction<V[]> array) {
        Map<K, V> made = new HashMap<>();
        return tracks.stream()
                .map(track -> made.computeIfAbsent(key.apply(track), maker))
                .toArray(array);
    }
}
