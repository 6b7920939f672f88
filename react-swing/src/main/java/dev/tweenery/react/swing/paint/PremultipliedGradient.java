package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.Gradient;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.awt.image.ColorModel;
import java.awt.image.Raster;

/** A gradient as a paint. Java2D's own neither mix premultiplied colours nor allow two stops in one place. */
record PremultipliedGradient(Gradient gradient, double opacity) implements Paint {
    @Override
    public int getTransparency() {
        return TRANSLUCENT;
    }

    @Override
    public PaintContext createContext(
            ColorModel model, Rectangle device, Rectangle2D user, AffineTransform transform, RenderingHints hints) {
        try {
            return new Context(gradient, opacity, transform.createInverse());
        } catch (NoninvertibleTransformException flat) {
            return new Context(gradient, 0, transform);
        }
    }

    private static final class Context implements PaintContext {
        private final Gradient gradient;
        private final AffineTransform back;
        private final double[] offsets;
        private final int[] colors;
        private int[] tile = {};

        Context(Gradient gradient, double opacity, AffineTransform back) {
            this.gradient = gradient;
            this.back = back;
            offsets =
                    gradient.stops().stream().mapToDouble(Gradient.Stop::offset).toArray();
            colors = gradient.stops().stream()
                    .mapToInt(stop -> Pixels.premultiply(Pixels.fade(stop.color(), opacity)))
                    .toArray();
        }

        @Override
        public ColorModel getColorModel() {
            return Pixels.MODEL;
        }

        @Override
        public Raster getRaster(int left, int top, int width, int height) {
            tile = tile.length < width * height ? new int[width * height] : tile;
            for (int row = 0; row < height; row++) {
                for (int column = 0; column < width; column++) {
                    double across = left + column + 0.5;
                    double down = top + row + 0.5;
                    double x = back.getScaleX() * across + back.getShearX() * down + back.getTranslateX();
                    double y = back.getShearY() * across + back.getScaleY() * down + back.getTranslateY();
                    double u = gradient.u(x, y);
                    double v = gradient.v(y);
                    tile[row * width + column] = colorAt(gradient.isRadial() ? Math.sqrt(u * u + v * v) : u);
                }
            }
            return Pixels.raster(tile, width, height);
        }

        @Override
        public void dispose() {}

        private int colorAt(double offset) {
            int next = 0;
            while (next < offsets.length && offsets[next] <= offset) {
                next++;
            }
            if (next == 0 || next == offsets.length) {
                return colors[Math.max(0, next - 1)];
            }
            double share = (offset - offsets[next - 1]) / (offsets[next] - offsets[next - 1]);
            return Pixels.mix(colors[next - 1], colors[next], (int) (256 * share + 0.5));
        }
    }
}
