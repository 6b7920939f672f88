package dev.tweenery.react.gdx.font;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How much of each pixel a glyph covers. Its place is counted from the pen, with y pointing down. */
public final class Mask {
    /** The first column. */
    public final int left;
    /** The first row. */
    public final int top;
    /** How many columns it has. */
    public final int width;
    /** How many rows it has. */
    public final int height;

    private final float[] cover;

    Mask(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        cover = new float[width * height];
    }

    /** Whether it has no pixels. */
    public boolean isEmpty() {
        return cover.length == 0;
    }

    /** From 0 to 255, and 0 beyond the edges. */
    public float at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : cover[row * width + column];
    }

    /** A larger copy under a Gaussian blur along one axis, whose step is (1, 0) or (0, 1). */
    public Mask blurred(double deviation, int stepX, int stepY) {
        int reach = (int) Math.ceil(3 * deviation);
        if (reach == 0 || isEmpty()) {
            return this;
        }
        double[] weights = IntStream.rangeClosed(-reach, reach)
                .mapToDouble(tap -> Math.exp(-0.5 * tap * tap / (deviation * deviation)))
                .toArray();
        double total = Arrays.stream(weights).sum();
        Mask soft = new Mask(
                left - reach * stepX, top - reach * stepY, width + 2 * reach * stepX, height + 2 * reach * stepY);
        for (int i = 0; i < soft.cover.length; i++) {
            double sum = 0;
            for (int tap = 0; tap < weights.length; tap++) {
                sum += weights[tap] * at(i % soft.width - tap * stepX, i / soft.width - tap * stepY);
            }
            soft.cover[i] = (float) (sum / total);
        }
        return soft;
    }

    void read(ByteBuffer rows, int pitch) {
        for (int i = 0; i < cover.length; i++) {
            cover[i] = Byte.toUnsignedInt(rows.get(i / width * pitch + i % width));
        }
    }
}
