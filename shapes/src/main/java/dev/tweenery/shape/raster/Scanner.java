package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * Finds how much of each pixel an outline covers, a row at a time.
 *
 * <p>Summing the signed areas of all edges is exact only where nothing overlaps. So only the edges that part the inside
 * from the outside are summed. For a chain that is alone in its stretch of the row, the winding to its left tells
 * whether it is one. Chains that share a stretch go to {@link Overlaps}.
 */
final class Scanner {
    private final Edges edges;
    private final Coverage coverage = new Coverage();
    private final Overlaps overlaps;
    private final Runs runs = new Runs();
    private Chain[] active = new Chain[0];

    /** The first chain that starts in each row, or -1. */
    private int[] starting = new int[0];

    Scanner(Edges edges) {
        this.edges = edges;
        overlaps = new Overlaps(edges, coverage);
    }

    void scan(FillRule rule, Runs.Sink sink) {
        edges.end();
        coverage.begin(rule, edges.view);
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
            overlaps.readFrom(active);
        }
        if (starting.length < edges.view.height() + 2) {
            starting = new int[edges.view.height() + 2];
            Arrays.fill(starting, -1);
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
            boolean inside = coverage.isInside(winding);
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
                winding = end == i + 1 ? addAlone(chain, winding, y) : overlaps.add(i, end, winding, y);
                i = end;
                done = (int) reach + 1;
            } while (i < count && chains[i].min < done);
            coverage.collect(from, done, inside ? 1 : 0, runs);
        }
    }

    private int addAlone(Chain chain, int winding, int y) {
        int after = winding + chain.winding;
        float sign = coverage.sign(winding, after);
        if (sign != 0) {
            float fromX = chain.enterX;
            float fromY = y;
            for (int i = chain.entering + 1; i <= chain.leaving; i++) {
                coverage.addLine(fromX, edges.xs[i], sign * (edges.ys[i] - fromY));
                fromX = edges.xs[i];
                fromY = edges.ys[i];
            }
            coverage.addLine(fromX, chain.x, sign * (y + 1 - fromY));
        }
        return after;
    }
}
