package dev.tweenery.graph;

/** One kind of step in a transform. Angles are in radians. */
public enum TransformOp {
    /** Moves along x. */
    TRANSLATE_X("translateX"),
    /** Moves along y. */
    TRANSLATE_Y("translateY"),
    /** Scales x and y alike. */
    SCALE("scale"),
    /** Scales x. */
    SCALE_X("scaleX"),
    /** Scales y. */
    SCALE_Y("scaleY"),
    /** Turns about the z axis: clockwise, where y points down. */
    ROTATE("rotate"),
    /** Turns about the x axis. */
    ROTATE_X("rotateX"),
    /** Turns about the y axis. */
    ROTATE_Y("rotateY"),
    /** Slants along x. */
    SKEW_X("skewX"),
    /** Slants along y. */
    SKEW_Y("skewY"),
    /** Views the operations after it from a distance; zero means no perspective. */
    PERSPECTIVE("perspective");

    private static final int X = 0;
    private static final int Y = 4;
    private static final int Z = 8;
    private static final int W = 12;

    private final String key;

    TransformOp(String key) {
        this.key = key;
    }

    /** The operation's name in CSS and React Native. */
    public String key() {
        return key;
    }

    /** Multiplies a column-major 4 by 4 matrix by this operation, on the right and in place. */
    public void apply(double[] matrix, double amount) {
        switch (this) {
            case TRANSLATE_X -> mix(matrix, W, X, 1, amount, 0, 1);
            case TRANSLATE_Y -> mix(matrix, W, Y, 1, amount, 0, 1);
            case SCALE -> mix(matrix, X, Y, amount, 0, 0, amount);
            case SCALE_X -> mix(matrix, X, Y, amount, 0, 0, 1);
            case SCALE_Y -> mix(matrix, X, Y, 1, 0, 0, amount);
            case ROTATE -> turn(matrix, X, Y, amount);
            case ROTATE_X -> turn(matrix, Y, Z, amount);
            case ROTATE_Y -> turn(matrix, Z, X, amount);
            case SKEW_X -> mix(matrix, Y, X, 1, Math.tan(amount), 0, 1);
            case SKEW_Y -> mix(matrix, X, Y, 1, Math.tan(amount), 0, 1);
            case PERSPECTIVE -> mix(matrix, Z, W, 1, amount == 0 ? 0 : -1 / amount, 0, 1);
        }
    }

    private static void turn(double[] matrix, int from, int towards, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        mix(matrix, from, towards, cos, sin, -sin, cos);
    }

    /** Every operation replaces two columns p and q by {@code a p + b q} and {@code c p + d q}. */
    private static void mix(double[] matrix, int p, int q, double a, double b, double c, double d) {
        for (int row = 0; row < 4; row++) {
            double first = matrix[p + row];
            double second = matrix[q + row];
            matrix[p + row] = a * first + b * second;
            matrix[q + row] = c * first + d * second;
        }
    }
}
