package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * Polynomial easings. Squares and cubes have a class each, with no branch and no range check, so that the JIT can
 * vectorise a loop that inlines them.
 */
final class Powers {
    private Powers() {}

    enum SquareIn implements Curve {
        SQUARE_IN;

        @Override
        public double transform(double t) {
            return t * t;
        }
    }

    enum SquareOut implements Curve {
        SQUARE_OUT;

        @Override
        public double transform(double t) {
            return t * (2 - t);
        }
    }

    enum SquareInOut implements Curve {
        SQUARE_IN_OUT;

        @Override
        public double transform(double t) {
            // The halves mirror each other about the centre, so abs() can stand in for a branch.
            double u = t - 0.5;
            return 0.5 + u * (2 - 2 * Math.abs(u));
        }
    }

    enum CubeIn implements Curve {
        CUBE_IN;

        @Override
        public double transform(double t) {
            return t * t * t;
        }
    }

    enum CubeOut implements Curve {
        CUBE_OUT;

        @Override
        public double transform(double t) {
            double left = 1 - t;
            return 1 - left * left * left;
        }
    }

    enum CubeInOut implements Curve {
        CUBE_IN_OUT;

        @Override
        public double transform(double t) {
            double u = t - 0.5;
            double size = Math.abs(u);
            return 0.5 + u * (3 + size * (4 * size - 6));
        }
    }

    record In(int exponent) implements Curve {
        In {
            Require.positive("exponent", exponent);
        }

        @Override
        public double transform(double t) {
            return power(t, exponent);
        }
    }

    record Out(int exponent) implements Curve {
        Out {
            Require.positive("exponent", exponent);
        }

        @Override
        public double transform(double t) {
            return 1 - power(1 - t, exponent);
        }
    }

    record InOut(int exponent) implements Curve {
        InOut {
            Require.positive("exponent", exponent);
        }

        @Override
        public double transform(double t) {
            return t < 0.5 ? power(2 * t, exponent) / 2 : 1 - power(2 - 2 * t, exponent) / 2;
        }
    }

    /** By repeated squaring, which for small exponents is far cheaper than {@link Math#pow}. */
    private static double power(double base, int exponent) {
        double result = 1;
        double square = base;
        for (int bits = exponent; bits != 0; bits >>= 1) {
            if ((bits & 1) != 0) {
                result *= square;
            }
            square *= square;
        }
        return result;
    }
}
