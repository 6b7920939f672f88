package dev.tweenery.shape.raster;

/** Covers a stretch of a row that several chains share, in bands in which none starts, ends or crosses another. */
final class Overlaps {
    /** A stretch whose chains times segments come to more than this is sampled, which bounds the work. */
    private static final int MAX_EXACT = 400;

    private static final float MIN_BAND = 1f / 64;
    private static final float TOUCHING = 1f / 512;

    private final Edges edges;
    private final Coverage coverage;
    private Chain[] active = new Chain[0];
    private Chain[] band = new Chain[0];

    Overlaps(Edges edges, Coverage coverage) {
        this.edges = edges;
        this.coverage = coverage;
    }

    /** Takes the array in which the scanner keeps the chains of each row. */
    void readFrom(Chain[] chains) {
        active = chains;
        band = new Chain[chains.length];
    }

    /** Adds some chains that share a stretch of a row, given the winding to their left, and returns that to their right. */
    int add(int from, int to, int winding, int y) {
        int after = winding;
        long segments = 0;
        float min = active[from].min;
        float max = min;
        boolean straight = true;
        for (int i = from; i < to; i++) {
            Chain chain = active[i];
            straight &= chain.entering == chain.leaving && chain.top <= y;
            after += chain.top <= y ? chain.winding : 0;
            segments += chain.leaving - chain.entering + 1;
            max = chain.max > max ? chain.max : max;
        }
        if (straight && keepOrder(from, to)) {
            addSorted(active, from, to, winding, 1);
        } else if (segments * (to - from) <= MAX_EXACT) {
            float top = y;
            while (top < y + 1) {
                top = addBand(from, to, winding, top, y + 1f, min, max);
            }
        } else {
            int samples = to - from > 512 ? 4 : 16;
            for (int i = 0; i < samples; i++) {
                addSample(from, to, winding, y + (i + 0.5f) / samples, 1f / samples, min, max);
            }
        }
        return after;
    }

    /** Whether chains that go straight through the row do so side by side, as the two edges of a thin line do. */
    private boolean keepOrder(int from, int to) {
        boolean ordered = true;
        for (int i = from; i < to; i++) {
            Chain chain = active[i];
            chain.leaveX = chain.x;
            ordered &= i == from || (active[i - 1].enterX <= chain.enterX && active[i - 1].x <= chain.x);
        }
        return ordered;
    }

    /** Adds the tallest band from a height down in which the chains keep their order, and returns its bottom. */
    private float addBand(int from, int to, int winding, float top, float limit, float min, float max) {
        int count = gather(from, to, top);
        float bottom = limit;
        for (int i = from; i < to; i++) {
            Chain chain = active[i];
            float event = chain.top > top ? chain.top : chain.bottom > top ? edges.ys[chain.entering + 1] : limit;
            bottom = event < bottom ? event : bottom;
        }
        while (true) {
            for (int i = 0; i < count; i++) {
                Chain chain = band[i];
                int at = chain.entering;
                float x = edges.xs[at];
                float y = edges.ys[at];
                float slope = (edges.xs[at + 1] - x) / (edges.ys[at + 1] - y);
                chain.enterX = clamp(x + slope * (top - y), min, max);
                chain.leaveX = clamp(x + slope * (bottom - y), min, max);
                chain.min = chain.enterX + chain.leaveX;
            }
            Chain.sort(band, count);
            float crossing = top + Math.max(firstCrossing(count) * (bottom - top), MIN_BAND);
            if (!(crossing < bottom - MIN_BAND / 4)) {
                break;
            }
            bottom = crossing;
        }
        addSorted(band, 0, count, winding, bottom - top);
        return bottom;
    }

    /** The fraction of the band's height at which two neighbours first cross, or 1. */
    private float firstCrossing(int count) {
        float first = 1;
        for (int i = 1; i < count; i++) {
            float above = band[i].enterX - band[i - 1].enterX;
            float below = band[i].leaveX - band[i - 1].leaveX;
            if (above < -TOUCHING || below < -TOUCHING) {
                first = Math.min(first, above / (above - below));
            }
        }
        return first;
    }

    private void addSample(int from, int to, int winding, float y, float height, float min, float max) {
        int count = gather(from, to, y);
        for (int i = 0; i < count; i++) {
            Chain chain = band[i];
            chain.min = clamp(xAt(chain, y), min, max);
            chain.enterX = chain.min;
            chain.leaveX = chain.min;
        }
        Chain.sort(band, count);
        addSorted(band, 0, count, winding, height);
    }

    /** Puts into {@link #band} the chains that go down from a height, each at its segment there. */
    private int gather(int from, int to, float y) {
        float[] ys = edges.ys;
        int count = 0;
        for (int i = from; i < to; i++) {
            Chain chain = active[i];
            if (chain.top <= y && chain.bottom > y) {
                while (ys[chain.entering + 1] <= y) {
                    chain.entering++;
                }
                band[count++] = chain;
            }
        }
        return count;
    }

    private float xAt(Chain chain, float y) {
        float[] xs = edges.xs;
        float[] ys = edges.ys;
        int i = chain.entering;
        return xs[i] + (xs[i + 1] - xs[i]) * ((y - ys[i]) / (ys[i + 1] - ys[i]));
    }

    /** Keeps rounding from reaching a cell that will not be collected. */
    private static float clamp(float x, float min, float max) {
        return x > min ? (x < max ? x : max) : min;
    }

    private void addSorted(Chain[] chains, int from, int to, int winding, float height) {
        int before = winding;
        for (int i = from; i < to; i++) {
            Chain chain = chains[i];
            int sign = coverage.sign(before, before + chain.winding);
            if (sign != 0) {
                coverage.addLine(chain.enterX, chain.leaveX, sign * height);
            }
            before += chain.winding;
        }
    }
}
