package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Script;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.List;

/** Tracks as arrays, so that a loop of the application's own adds as little as it can to an engine's time. */
final class Columns {
    final int size;
    final Sprite[] sprites;
    final float[] from;
    final float[] to;

    Columns(List<Track> tracks) {
        size = tracks.size();
        sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
        from = new float[size];
        to = new float[size];
        for (int i = 0; i < size; i++) {
            from[i] = tracks.get(i).from();
            to[i] = tracks.get(i).to();
        }
    }

    double at(int index, double share) {
        return from[index] + (to[index] - from[index]) * share;
    }

    float[] churnGoals(int frame) {
        return Script.churnsOutward(frame) ? to : from;
    }
}
