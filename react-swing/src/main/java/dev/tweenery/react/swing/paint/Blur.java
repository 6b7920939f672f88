package dev.tweenery.react.swing.paint;

import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;

/** A Gaussian blur, for text shadows and images. */
final class Blur {
    /** The widest standard deviation worth its time, in pixels. For more, blur a smaller picture and stretch it. */
    static final double WIDEST = 3;

    private Blur() {}

    /** How far a blur reaches. A margin of this width comes out clear. */
    static int reach(double deviation) {
        return (int) Math.ceil(3 * deviation);
    }

    static BufferedImage of(BufferedImage image, double deviation) {
        int reach = reach(deviation);
        if (reach == 0) {
            return image;
        }
        float[] weights = new float[2 * reach + 1];
        float total = 0;
        for (int i = 0; i < weights.length; i++) {
            double distance = (i - reach) / deviation;
            weights[i] = (float) StrictMath.exp(-distance * distance / 2);
            total += weights[i];
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= total;
        }
        BufferedImage across = new ConvolveOp(new Kernel(weights.length, 1, weights)).filter(image, null);
        return new ConvolveOp(new Kernel(1, weights.length, weights)).filter(across, null);
    }
}
