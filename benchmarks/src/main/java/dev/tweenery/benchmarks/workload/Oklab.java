package dev.tweenery.benchmarks.workload;

/**
 * OKLab by its published constants. It is a linear function of the cube roots of three cone responses, so to mix in it
 * is to mix those roots.
 */
public final class Oklab {
    private Oklab() {}

    /** The light, from 0 to 1, of a level from 0 to 255. */
    public static double light(int level) {
        double encoded = level / 255.0;
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    /** The inverse, unrounded. */
    public static double level(double light) {
        double shown = Math.max(0, Math.min(1, light));
        return 255 * (shown <= 0.0031308 ? shown * 12.92 : 1.055 * Math.pow(shown, 1 / 2.4) - 0.055);
    }

    /** The root of one cone's response: 0 is long, 1 medium and 2 short. */
    public static double root(int cone, double red, double green, double blue) {
        return Math.cbrt(
                switch (cone) {
                    case 0 -> 0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue;
                    case 1 -> 0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue;
                    default -> 0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue;
                });
    }

    /** The red light of three responses. */
    public static double red(double l, double m, double s) {
        return 4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s;
    }

    /** Their green light. */
    public static double green(double l, double m, double s) {
        return -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s;
    }

    /** Their blue light. */
    public static double blue(double l, double m, double s) {
        return -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s;
    }

    /** The levels of red, green and blue a share of the way between two colours. */
    static double[] mix(int from, int to, double share) {
        double[] cones = new double[3];
        for (int cone = 0; cone < cones.length; cone++) {
            cones[cone] = Math.pow((1 - share) * rootOf(cone, from) + share * rootOf(cone, to), 3);
        }
        return new double[] {
            level(red(cones[0], cones[1], cones[2])),
            level(green(cones[0], cones[1], cones[2])),
            level(blue(cones[0], cones[1], cones[2]))
        };
    }

    private static double rootOf(int cone, int argb) {
        return root(cone, light((argb >> 16) & 255), light((argb >> 8) & 255), light(argb & 255));
    }
}
