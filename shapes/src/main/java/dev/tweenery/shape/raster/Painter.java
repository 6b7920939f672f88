package dev.tweenery.shape.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Paints runs onto a surface with a brush, through a clip. */
final class Painter implements Runs.Sink {
    /** A shorter run is not worth starting a vectorised loop for. */
    private static final int SHORT = 16;

    private final Shader shader = new Shader();
    private Surface target = new Surface(0, 0);
    private @Nullable Region clip;
    private boolean solid;
    private int color;
    private int[] shaded = new int[0];
    private int[] backdrop = new int[0];

    /** Returns false if the brush paints nothing. */
    boolean set(Surface target, @Nullable Region clip, Brush brush, Matrix matrix, double opacity) {
        this.target = target;
        this.clip = clip;
        solid = brush.kind == Brush.Kind.COLOR;
        if (solid) {
            color = Pixels.times(brush.color | 0xff000000, (int) ((brush.color >>> 24) * opacity + 0.5));
            return color != 0;
        }
        if (shaded.length < target.width()) {
            shaded = new int[target.width()];
            backdrop = new int[target.width()];
        }
        return opacity > 0 && shader.set(brush, matrix, opacity);
    }

    @Override
    public void row(int y, Runs all) {
        Runs runs = clip == null ? all : clip.clip(y, all);
        if (runs.size > 0) {
            target.touch(y, runs.data[0], runs.data[runs.size - 2]);
            if (solid) {
                paintColor(target.row(y), runs.data, runs.size);
            } else {
                paintShaded(y, runs.data, runs.size);
            }
        }
    }

    private void paintColor(int row, int[] runs, int size) {
        int[] pixels = target.pixels;
        for (int i = 0; i < size; i += 3) {
            int from = row + runs[i];
            int to = row + runs[i + 1];
            int source = Pixels.scale(color, runs[i + 2]);
            if (to - from == 1) {
                pixels[from] = Pixels.over(source, pixels[from]);
            } else if (source >>> 24 == 255) {
                Arrays.fill(pixels, from, to, source);
            } else {
                Pixels.colorOver(source, pixels, from, to);
            }
        }
    }

    private void paintShaded(int y, int[] runs, int size) {
        int[] pixels = target.pixels;
        int row = target.row(y);
        int i = 0;
        while (i < size) {
            // Runs that touch are shaded in one go.
            int start = runs[i];
            int end = i + 3;
            while (end < size && runs[end] == runs[end - 2]) {
                end += 3;
            }
            shader.shade(start, y, runs[end - 2] - start, shaded, 0);
            for (; i < end; i += 3) {
                compose(runs[i] - start, runs[i + 1] - runs[i], runs[i + 2], pixels, row + runs[i]);
            }
        }
    }

    private void compose(int from, int count, int coverage, int[] pixels, int at) {
        if (coverage == Runs.FULL && shader.opaque) {
            System.arraycopy(shaded, from, pixels, at, count);
        } else if (coverage == Runs.FULL && count >= SHORT) {
            System.arraycopy(pixels, at, backdrop, from, count);
            Pixels.allOver(shaded, backdrop, from, from + count);
            System.arraycopy(backdrop, from, pixels, at, count);
        } else {
            for (int i = 0; i < count; i++) {
                pixels[at + i] = Pixels.over(Pixels.scale(shaded[from + i], coverage), pixels[at + i]);
            }
        }
    }
}
