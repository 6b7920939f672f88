package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;
import dev.tweenery.benchmarks.workload.Field;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import java.util.Arrays;
import java.util.List;

/** Tweens of one curve and one field. Each pass is a loop of its own, so that the JIT can vectorise the arithmetic. */
final class LimitTweens {
    /** Enough for straight lines between the entries to stay within a millionth. */
    private static final int CELLS = 4096;

    private static final double[] CSS_EASE = table(Ease.CSS_EASE);
    private static final double[] FAST_OUT_SLOW_IN = table(Ease.FAST_OUT_SLOW_IN);

    private final Ease ease;
    private final Field field;
    private final Sprite[] sprites;
    private final double[] starts;
    private final double[] rates;
    private final double[] from;
    private final double[] distances;
    private final double[] values;

    LimitTweens(List<Track> tracks) {
        ease = tracks.get(0).timing().ease();
        field = tracks.get(0).field();
        sprites = tracks.stream().map(Track::sprite).toArray(Sprite[]::new);
        starts = tracks.stream()
                .mapToDouble(track -> track.timing().delayMillis())
                .toArray();
        rates = tracks.stream()
                .mapToDouble(track -> 1.0 / track.timing().millis())
                .toArray();
        from = tracks.stream().mapToDouble(Track::from).toArray();
        distances = tracks.stream().mapToDouble(Track::distance).toArray();
        values = new double[sprites.length];
    }

    void restart(int index, double millis, float goal) {
        starts[index] = millis;
        from[index] = sprites[index].x;
        distances[index] = goal - from[index];
    }

    void showLooping(double millis) {
        for (int i = 0; i < values.length; i++) {
            double passes = (millis - starts[i]) * rates[i];
            values[i] = passes - Math.floor(passes);
        }
        show();
    }

    void showOnce(double millis) {
        for (int i = 0; i < values.length; i++) {
            double passes = (millis - starts[i]) * rates[i];
            // Clamps to 0..1, more cheaply than min and max, which must mind NaN.
            values[i] = 0.5 * (1 + Math.abs(passes) - Math.abs(passes - 1));
        }
        show();
    }

    private void show() {
        switch (ease) {
            case LINEAR -> polynomial(1, 0, 0);
            case QUAD_IN -> polynomial(0, 1, 0);
            case QUAD_OUT -> polynomial(2, -1, 0);
            case CUBIC_OUT -> polynomial(3, -3, 1);
            case QUAD_IN_OUT -> mirrored(2, -2, 0);
            case CUBIC_IN_OUT -> mirrored(3, -6, 4);
            case CSS_EASE -> lookUp(CSS_EASE);
            case FAST_OUT_SLOW_IN -> lookUp(FAST_OUT_SLOW_IN);
        }
        write(field, sprites, values);
    }

    private void polynomial(double a, double b, double c) {
        for (int i = 0; i < values.length; i++) {
            double t = values[i];
            values[i] = from[i] + distances[i] * t * (a + t * (b + t * c));
        }
    }

    private void mirrored(double a, double b, double c) {
        for (int i = 0; i < values.length; i++) {
            double u = values[i] - 0.5;
            double size = Math.abs(u);
            values[i] = from[i] + distances[i] * (0.5 + u * (a + size * (b + size * c)));
        }
    }

    private void lookUp(double[] table) {
        for (int i = 0; i < values.length; i++) {
            values[i] = from[i] + distances[i] * between(table, values[i] * CELLS);
        }
    }

    /** Reads a table at a place that may lie between two entries. */
    static double between(double[] table, double place) {
        int cell = (int) place;
        return table[cell] + (place - cell) * (table[cell + 1] - table[cell]);
    }

    static void write(Field field, Sprite[] sprites, double[] values) {
        switch (field) {
            case X -> {
                for (int i = 0; i < values.length; i++) {
                    sprites[i].x = (float) values[i];
                }
            }
            case Y -> {
                for (int i = 0; i < values.length; i++) {
                    sprites[i].y = (float) values[i];
                }
            }
            case SCALE_X -> {
                for (int i = 0; i < values.length; i++) {
                    sprites[i].scaleX = (float) values[i];
                }
            }
            case SCALE_Y -> {
                for (int i = 0; i < values.length; i++) {
                    sprites[i].scaleY = (float) values[i];
                }
            }
        }
    }

    /** With a spare entry, for a progress of exactly 1. */
    private static double[] table(Ease ease) {
        return Arrays.copyOf(ease.sample(CELLS), CELLS + 2);
    }
}
