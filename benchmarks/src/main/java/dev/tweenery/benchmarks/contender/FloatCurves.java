package dev.tweenery.benchmarks.contender;

import dev.tweenery.benchmarks.workload.Ease;

/** The curves as an expert would hand them to a peer: in floats, with no {@code pow}, and by Newton's method. */
final class FloatCurves {
    private FloatCurves() {}

    static float quadIn(float t) {
        return t * t;
    }

    static float quadOut(float t) {
        return t * (2 - t);
    }

    static float quadInOut(float t) {
        float u = t - 0.5f;
        return 0.5f + 2 * u * (1 - Math.abs(u));
    }

    static float cubicOut(float t) {
        float left = 1 - t;
        return 1 - left * left * left;
    }

    static float cubicInOut(float t) {
        return t < 0.5f ? 4 * t * t * t : 4 * cubicOut(t) - 3;
    }

    /** A cubic Bézier, as the coefficients of its two polynomials. */
    record Bezier(float x3, float x2, float x1, float y3, float y2, float y1) {
        static Bezier of(Ease ease) {
            float ax = (float) ease.x1();
            float ay = (float) ease.y1();
            float bx = (float) ease.x2();
            float by = (float) ease.y2();
            return new Bezier(1 + 3 * (ax - bx), 3 * bx - 6 * ax, 3 * ax, 1 + 3 * (ay - by), 3 * by - 6 * ay, 3 * ay);
        }

        float at(float x) {
            float s = x;
            for (int i = 0; i < 8; i++) {
                float error = ((x3 * s + x2) * s + x1) * s - x;
                if (Math.abs(error) < 1e-6f) {
                    break;
                }
                s -= error / ((3 * x3 * s + 2 * x2) * s + x1);
            }
            return ((y3 * s + y2) * s + y1) * s;
        }
    }
}
