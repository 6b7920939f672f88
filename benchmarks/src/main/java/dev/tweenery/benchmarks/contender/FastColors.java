package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Oklab;
import java.util.stream.IntStream;

/** Colours as an expert would mix them by hand: in packed integers and by tables, to within a level. */
final class FastColors {
    private static final int CELLS = 4096;
    private static final int ALTERNATE = 0x00FF00FF;
    private static final int HALVES = 0x00800080;
    private static final double[] LIGHT =
            IntStream.range(0, 256).mapToDouble(Oklab::light).toArray();
    private static final int[] LEVEL = IntStream.range(0, CELLS)
            .map(cell -> (int) Math.round(Oklab.level((cell + 0.5) / CELLS)))
            .toArray();

    private FastColors() {}

    /** Mixes the channels as they are stored, two at a time. */
    static int mix(int from, int to, float share) {
        int weight = (int) (share * 256 + 0.5f);
        int low = (from & ALTERNATE) * (256 - weight) + (to & ALTERNATE) * weight + HALVES;
        int high = ((from >>> 8) & ALTERNATE) * (256 - weight) + ((to >>> 8) & ALTERNATE) * weight + HALVES;
        return ((low >>> 8) & ALTERNATE) | (high & ~ALTERNATE);
    }

    static float root(int cone, int argb) {
        return (float) Oklab.root(cone, LIGHT[(argb >> 16) & 255], LIGHT[(argb >> 8) & 255], LIGHT[argb & 255]);
    }

    /** The opaque colour of three {@linkplain #root roots}. */
    static int ofRoots(double rootL, double rootM, double rootS) {
        double l = rootL * rootL * rootL;
        double m = rootM * rootM * rootM;
        double s = rootS * rootS * rootS;
        return 0xFF000000
                | (level(Oklab.red(l, m, s)) << 16)
                | (level(Oklab.green(l, m, s)) << 8)
                | level(Oklab.blue(l, m, s));
    }

    private static int level(double light) {
        return LEVEL[Math.max(0, Math.min(CELLS - 1, (int) (light * CELLS)))];
    }
}
