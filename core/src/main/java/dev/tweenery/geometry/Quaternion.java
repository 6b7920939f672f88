package dev.tweenery.geometry;

/** A rotation in space, of unit length. */
record Quaternion(double x, double y, double z, double w) {
    /** Rotations exactly half a turn apart have no shorter way, and rounding must not pick one. */
    private static final double TIE = 1e-12;

    /** The rotation that takes the unit vectors to three right-handed, orthonormal axes. */
    static Quaternion of(double[][] axes) {
        double trace = axes[0][0] + axes[1][1] + axes[2][2];
        if (trace > 0) {
            return normalised(axes[1][2] - axes[2][1], axes[2][0] - axes[0][2], axes[0][1] - axes[1][0], 1 + trace);
        }
        // Near half a turn w vanishes, so the largest of the other three leads.
        int i = axes[1][1] > axes[0][0] ? 1 : 0;
        if (axes[2][2] > axes[i][i]) {
            i = 2;
        }
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        double[] vector = new double[3];
        vector[i] = 1 + 2 * axes[i][i] - trace;
        vector[j] = axes[i][j] + axes[j][i];
        vector[k] = axes[i][k] + axes[k][i];
        return normalised(vector[0], vector[1], vector[2], axes[j][k] - axes[k][j]);
    }

    /** A share of the way to another rotation, by the shorter way. */
    Quaternion blend(Quaternion to, double t) {
        double own = 1 - t;
        double other = x * to.x + y * to.y + z * to.z + w * to.w < -TIE ? -t : t;
        return normalised(
                own * x + other * to.x, own * y + other * to.y, own * z + other * to.z, own * w + other * to.w);
    }

    /** Where it takes the three unit vectors. */
    double[][] axes() {
        return new double[][] {
            {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
            {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
            {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}
        };
    }

    private static Quaternion normalised(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return new Quaternion(x / length, y / length, z / length, w / length);
    }
}
