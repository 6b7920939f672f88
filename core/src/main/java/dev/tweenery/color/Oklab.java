package dev.tweenery.color;

/** Björn Ottosson's OKLab, to and from linear sRGB, by way of the long, medium and short cone responses. */
final class Oklab {
    private Oklab() {}

    /** Writes lightness, a and b. */
    static void fromLinear(double red, double green, double blue, double[] lab) {
        double l = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        lab[0] = 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s;
        lab[1] = 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s;
        lab[2] = 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s;
    }

    static double red(double lightness, double a, double b) {
        return weighCones(lightness, a, b, 4.0767416621, -3.3077115913, 0.2309699292);
    }

    static double green(double lightness, double a, double b) {
        return weighCones(lightness, a, b, -1.2684380046, 2.6097574011, -0.3413193965);
    }

    static double blue(double lightness, double a, double b) {
        return weighCones(lightness, a, b, -0.0041960863, -0.7034186147, 1.7076147010);
    }

    private static double weighCones(double lightness, double a, double b, double ofL, double ofM, double ofS) {
        double l = lightness + 0.3963377774 * a + 0.2158037573 * b;
        double m = lightness - 0.1055613458 * a - 0.0638541728 * b;
        double s = lightness - 0.0894841775 * a - 1.2914855480 * b;
        return ofL * (l * l * l) + ofM * (m * m * m) + ofS * (s * s * s);
    }
}
