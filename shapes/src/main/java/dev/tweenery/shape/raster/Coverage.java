package dev.tweenery.shape.raster;

/** Sums the signed areas of edges in one row of pixels, and turns the sums into runs. */
final class Coverage {
    /** How much the coverage changes from each pixel to the next. */
    private float[] cells = new float[0];

    /** The bits of a winding number that are set inside. */
    private int insideBits;

    private int viewLeft;
    private int viewWidth;

    void begin(FillRule rule, Box view) {
        insideBits = rule == FillRule.EVEN_ODD ? 1 : -1;
        viewLeft = view.left;
        viewWidth = view.width();
        if (cells.length < viewWidth + 3) {
            cells = new float[viewWidth + 3];
        }
    }

    boolean isInside(int winding) {
        return (winding & insideBits) != 0;
    }

    /** Adds a stretch to the runs, given the coverage to its left, and clears it for the next row. */
    void collect(int from, int to, float before, Runs runs) {
        float[] changes = cells;
        int end = Math.min(to, viewWidth);
        float sum = before;
        int x = from;
        while (x < end) {
            sum += changes[x];
            changes[x] = 0;
            int start = x++;
            while (x < end && changes[x] == 0) {
                x++;
            }
            int coverage = (int) (sum * Runs.FULL + 0.5f);
            if (coverage > 0) {
                runs.add(start + viewLeft, x + viewLeft, Math.min(coverage, Runs.FULL));
            }
        }
        changes[end] = 0;
        changes[to] = 0;
    }

    /** 1 for an edge that leads inside, -1 for one that leads outside, and 0 for any other. */
    int sign(int before, int after) {
        return (isInside(after) ? 1 : 0) - (isInside(before) ? 1 : 0);
    }

    /** Adds the area to the right of a line of a signed height. */
    void addLine(float x0, float x1, float height) {
        float[] changes = cells;
        float left = x0 < x1 ? x0 : x1;
        float right = x0 < x1 ? x1 : x0;
        int first = (int) left;
        int last = (int) right;
        if (first == last) {
            float beyond = height * ((left + right) * 0.5f - first);
            changes[first] += height - beyond;
            changes[first + 1] += beyond;
            return;
        }
        float perPixel = height / (right - left);
        float width = first + 1 - left;
        float part = perPixel * width;
        float own = part * width * 0.5f;
        changes[first] += own;
        float carried = part - own;
        for (int x = first + 1; x < last; x++) {
            changes[x] += carried + perPixel * 0.5f;
            carried = perPixel * 0.5f;
        }
        width = right - last;
        part = perPixel * width;
        float beyond = part * width * 0.5f;
        changes[last] += carried + part - beyond;
        changes[last + 1] += beyond;
    }
}
