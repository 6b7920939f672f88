package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * Finds how much of each pixel an outline covers, a row at a time.
 *
 * <p>Summing the signed areas of all edges is exact only where nothing overlaps. So only the edges that part the inside
 * from the outside are summed. For a chain that is alone in its stretch of the row, the winding to its left tells
 * whether it is one. Chains that share a stretch are first cut into bands in which none starts, ends or crosses
 * another.
 */
final class Scanner {
    /** A tangle whose chains times segments come to more than this is sampled, which bounds the work. */
    private static final int MAX_EXACT = 400;

    private static final float MIN_BAND = 1f / 64;
    private static final float TOUCHING = 1f / 512;

    private final Edges edges;
    private final Runs runs = new Runs();
    private Chain[] active = new Chain[0];
    private Chain[] band = new Chain[0];

    /** The first chain that starts in each row, or -1. */
    private int[] starting = new int[0];

    /** How much the coverage changes from each pixel to the next. */
    private float[] cells = new float[0];

    /** The bits of a winding number that are set inside. */
    private int insideBits;

    Scanner(Edges edges) {
        this.edges = edges;
    }

    void scan(FillRule rule, Runs.Sink sink) {
        edges.end();
        insideBits = rule == FillRule.EVEN_ODD ? 1 : -1;
        reserve();
        Chain[] chains = edges.chains;
        int waiting = edges.chainCount;
        int y = Integer.MAX_VALUE;
        for (int i = 0; i < waiting; i++) {
            int row = (int) chains[i].top;
            chains[i].next = starting[row];
            starting[row] = i;
            y = Math.min(y, row);
        }
        int count = 0;
        long pixels = 0;
        while (waiting > 0 || count > 0) {
            for (int i = starting[y]; i >= 0; i = chains[i].next) {
                active[count++] = chains[i];
                waiting--;
            }
            starting[y] = -1;
            count = advance(count, y);
            cover(count, y);
            int end = y + 1;
            int same = sameUntil(count, y);
            while (end < same && starting[end] < 0) {
                end++;
            }
            for (; y < end; y++) {
                if (runs.size > 0) {
                    sink.row(y + edges.view.top, runs);
                    pixels += runs.data[runs.size - 2] - runs.data[0];
                }
            }
        }
        edges.budget.spend(pixels);
    }

    private void reserve() {
        if (active.length < edges.chainCount) {
            active = new Chain[edges.chains.length];
            band = new Chain[edges.chains.length];
        }
        if (starting.length < edges.view.height() + 2) {
            starting = new int[edges.view.height() + 2];
            Arrays.fill(starting, -1);
        }
        if (cells.length < edges.view.width() + 3) {
            cells = new float[edges.view.width() + 3];
        }
    }

    /** Rows are alike for as long as every chain goes straight down. */
    private int sameUntil(int count, int y) {
        int until = count == 0 ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            Chain chain = active[i];
            if (chain.slope != 0 || chain.segmentY > y) {
                return 0;
            }
            until = Math.min(until, (int) chain.segmentBottom);
        }
        return until;
    }

    /** Drops the chains that have ended, takes the others through a row, and sorts them. Returns how many are left. */
    private int advance(int count, int y) {
        Chain[] chains = active;
        float top = y;
        float bottom = top + 1;
        float limit = edges.view.width();
        int kept = 0;
        boolean sorted = true;
        float previous = 0;
        for (int i = 0; i < count; i++) {
            Chain chain = chains[i];
            if (chain.bottom <= top) {
                continue;
            }
            float from = chain.x;
            chain.enterX = from;
            chain.entering = chain.leaving;
            chain.min = from;
            chain.max = from;
            if (chain.segmentBottom < bottom) {
                nextSegment(chain, bottom);
            }
            float to = chain.segmentX + chain.slope * (bottom - chain.segmentY);
            to = to > 0 ? (to < limit ? to : limit) : 0;
            chain.x = to;
            if (to < chain.min) {
                chain.min = to;
            } else if (to > chain.max) {
                chain.max = to;
            }
            sorted &= chain.min >= previous;
            previous = chain.min;
            if (kept != i) {
                chains[kept] = chain;
            }
            kept++;
        }
        if (!sorted) {
            Chain.sort(chains, kept);
        }
        return kept;
    }

    private void nextSegment(Chain chain, float bottom) {
        float[] xs = edges.xs;
        float[] ys = edges.ys;
        int i = chain.leaving;
        while (i < chain.last && ys[i + 1] < bottom) {
            float x = xs[++i];
            if (x < chain.min) {
                chain.min = x;
            } else if (x > chain.max) {
                chain.max = x;
            }
        }
        chain.leaving = i;
        chain.segmentX = xs[i];
        chain.segmentY = ys[i];
        chain.segmentBottom = i < chain.last ? ys[i + 1] : ys[i];
        chain.slope = i < chain.last ? (xs[i + 1] - xs[i]) / (ys[i + 1] - ys[i]) : 0;
    }

    /** Turns the active chains into the row's runs. */
    private void cover(int count, int y) {
        Chain[] chains = active;
        runs.size = 0;
        int winding = 0;
        int i = 0;
        int done = 0;
        while (i < count) {
            int from = (int) chains[i].min;
            boolean inside = (winding & insideBits) != 0;
            if (inside && done < from) {
                runs.add(done + edges.view.left, from + edges.view.left, Runs.FULL);
            }
            do {
                Chain chain = chains[i];
                float reach = chain.max;
                int end = i + 1;
                for (; end < count && chains[end].min <= reach; end++) {
                    reach = chains[end].max > reach ? chains[end].max : reach;
                }
                winding = end == i + 1 ? addAlone(chain, winding, y) : addTangle(i, end, winding, y);
                i = end;
                done = (int) reach + 1;
            } while (i < count && chains[i].min < done);
            collect(from, done, inside ? 1 : 0);
        }
    }

    private void collect(int from, int to, float before) {
        float[] changes = cells;
        int left = edges.view.left;
        int end = Math.min(to, edges.view.width());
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
                runs.add(start + left, x + left, Math.min(coverage, Runs.FULL));
            }
        }
        changes[end] = 0;
        changes[to] = 0;
    }

    /** 1 for an edge that leads inside, -1 for one that leads outside, and 0 for any other. */
    private int sign(int before, int after) {
        return ((after & insideBits) != 0 ? 1 : 0) - ((before & insideBits) != 0 ? 1 : 0);
    }

    private int addAlone(Chain chain, int winding, int y) {
        int after = winding + chain.winding;
        float sign = sign(winding, after);
        if (sign != 0) {
            float fromX = chain.enterX;
            float fromY = y;
            for (int i = chain.entering + 1; i <= chain.leaving; i++) {
                addLine(fromX, edges.xs[i], sign * (edges.ys[i] - fromY));
                fromX = edges.xs[i];
                fromY = edges.ys[i];
            }
            addLine(fromX, chain.x, sign * (y + 1 - fromY));
        }
        return after;
    }

    private int addTangle(int from, int to, int winding, int y) {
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
            int sign = sign(before, before + chain.winding);
            if (sign != 0) {
                addLine(chain.enterX, chain.leaveX, sign * height);
            }
            before += chain.winding;
        }
    }

    /** Adds the area to the right of a line of a signed height. */
    private void addLine(float x0, float x1, float height) {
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
