package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.List;

/** Tweens of one field. */
final class LimitTweens {
    private final LimitShares runs;

    private final Field field;
    private final Sprite[] sprites;
    private final double[] from;
    private final double[] distances;

    LimitTweens(List<Track> tracks, boolean framesDriver) {
        runs = new LimitShares(tracks, framesDriver);
        field = tracks.get(0).field();
        sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
        from = tracks.stream().mapToDouble(Track::from).toArray();
        distances = new double[sprites.length];
    }

    void restart(int index, double millis, float start, float goal) {
        runs.restart(index, millis);
        from[index] = start;
        distances[index] = goal - start;
    }

    void show(double millis) {
        runs.advance(millis);
        double[] shares = runs.shares;
        switch (field) {
            case X -> {
                for (int i = 0; i < shares.length; i++) {
                    sprites[i].x = (float) (from[i] + distances[i] * shares[i]);
                }
            }
            case Y -> {
                for (int i = 0; i < shares.length; i++) {
                    sprites[i].y = (float) (from[i] + distances[i] * shares[i]);
                }
            }
            case SCALE_X -> {
                for (int i = 0; i < shares.length; i++) {
                    sprites[i].scaleX = (float) (from[i] + distances[i] * shares[i]);
                }
            }
            case SCALE_Y -> {
                for (int i = 0; i < shares.length; i++) {
                    sprites[i].scaleY = (float) (from[i] + distances[i] * shares[i]);
                }
            }
        }
    }
}
