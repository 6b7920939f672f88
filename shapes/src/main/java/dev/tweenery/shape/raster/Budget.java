package dev.tweenery.shape.raster;

/**
 * The work and memory that one frame may take. Work is counted, in rough equivalents of painting one pixel, and not timed,
 * so a picture is cut short at the same place on every machine.
 */
final class Budget {
    /** What it costs to follow an edge through a row, or to make one point of an outline. */
    static final int EDGE = 20;

    /** What a blur or a blend mode costs for each pixel. */
    static final int FILTER = 4;

    private static final long LEAST_AREA = 512 * 512;
    private static final int PASSES = 1000;
    private static final int LAYERS = 128;
    private static final int POINTS = 500_000;

    private long work = Long.MAX_VALUE;
    private long layerPixels = Long.MAX_VALUE;
    private int points = Integer.MAX_VALUE;

    void lift() {
        work = Long.MAX_VALUE;
        layerPixels = Long.MAX_VALUE;
        points = Integer.MAX_VALUE;
    }

    void limit(Box frame) {
        long area = Math.max(LEAST_AREA, (long) frame.width() * frame.height());
        work = PASSES * area;
        layerPixels = LAYERS * area;
        points = POINTS;
    }

    void spend(long amount) {
        work -= amount;
        if (work < 0) {
            throw new OverBudgetException("more work than the limit of " + PASSES + " passes over the picture");
        }
    }

    void spend(Box area, int perPixel) {
        spend(area.isEmpty() ? 0 : (long) area.width() * area.height() * perPixel);
    }

    void checkLayers(long pixels) {
        if (pixels > layerPixels) {
            throw new OverBudgetException("more open layers than the limit of " + LAYERS + " times the picture");
        }
    }

    void checkPoints(int count) {
        if (count > points) {
            throw new OverBudgetException("an outline of more than the limit of " + POINTS + " points");
        }
    }
}
