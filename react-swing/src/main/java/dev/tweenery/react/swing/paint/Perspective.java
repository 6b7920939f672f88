package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.View;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Java2D has no perspective, so a view under one is painted flat, and each pixel then looks up its place in that.
 *
 * @param area the pixels of the screen that the view may touch
 * @param flatArea the pixels of the flat picture
 * @param density how many of those a point has
 * @param back the way from the one to the other
 */
record Perspective(Rectangle area, Rectangle flatArea, double density, Homography back) {
    /** The flat picture is finer than the screen, since its near side is enlarged and all of it is resampled. */
    private static final double OVERSAMPLING = 1.5;

    private static final double MOST_PIXELS = 8e6;
    private static final double LONGEST_SIDE = 8192;
    private static final int MOST_SAMPLES = 8;

    /** Null if nothing of the view's extent lands in the area. */
    static @Nullable Perspective of(
            View view, Homography forward, Rectangle2D extent, Rectangle area, double pixelRatio) {
        Homography back = forward.inverse().orElse(null);
        Rectangle2D seen = back == null ? null : back.map(area).orElse(extent).createIntersection(extent);
        if (back == null || seen == null || seen.isEmpty()) {
            return null;
        }
        double atMiddle = forward.map(new Rectangle2D.Double(view.width() / 2, view.height() / 2, 1, 1))
                .map(image -> Math.max(image.getWidth(), image.getHeight()))
                .orElse(0.0);
        double density = Math.min(
                OVERSAMPLING * Math.max(pixelRatio, atMiddle),
                Math.min(
                        Math.sqrt(MOST_PIXELS / (seen.getWidth() * seen.getHeight())),
                        LONGEST_SIDE / Math.max(seen.getWidth(), seen.getHeight())));
        AffineTransform flatten = AffineTransform.getScaleInstance(density, density);
        Rectangle flatArea = flatten.createTransformedShape(seen).getBounds();
        flatArea.grow(MOST_SAMPLES, MOST_SAMPLES);
        return new Perspective(area, flatArea, density, back.then(flatten));
    }

    /** Lays the flat picture on a surface. */
    void warp(Surface flat, Surface surface, double opacity) {
        int share = (int) Math.round(255 * opacity);
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int column = area.x; column < area.x + area.width; column++) {
                double x = column + 0.5;
                double y = row + 0.5;
                double scale = 1 / back.w(x, y);
                if (!(scale > 0)) {
                    continue;
                }
                double u = (back.a() * x + back.b() * y + back.c()) * scale;
                double v = (back.d() * x + back.e() * y + back.f()) * scale;
                double acrossU = (back.a() - back.g() * u) * scale;
                double acrossV = (back.d() - back.g() * v) * scale;
                double downU = (back.b() - back.h() * u) * scale;
                double downV = (back.e() - back.h() * v) * scale;
                int color = acrossU * acrossU + acrossV * acrossV > downU * downU + downV * downV
                        ? average(flat, u, v, acrossU, acrossV)
                        : average(flat, u, v, downU, downV);
                if (color != 0) {
                    surface.blend(column, row, Pixels.scale(color, share));
                }
            }
        }
    }

    /** Averages along the direction in which a pixel covers most, so that a view does not sparkle as it turns away. */
    private static int average(Surface flat, double u, double v, double spanU, double spanV) {
        int samples = Math.min(MOST_SAMPLES - 1, (int) (Math.sqrt(spanU * spanU + spanV * spanV) / 2)) + 1;
        int mean = 0;
        for (int i = 0; i < samples; i++) {
            double along = (i + 0.5) / samples - 0.5;
            mean = Pixels.mix(mean, sample(flat, u + along * spanU, v + along * spanV), 256 / (i + 1));
        }
        return mean;
    }

    private static int sample(Surface flat, double u, double v) {
        long fixedU = (long) ((u - 0.5) * 256);
        long fixedV = (long) ((v - 0.5) * 256);
        int x = (int) (fixedU >> 8);
        int y = (int) (fixedV >> 8);
        int share = (int) (fixedU & 0xff);
        return Pixels.mix(
                Pixels.mix(flat.get(x, y), flat.get(x + 1, y), share),
                Pixels.mix(flat.get(x, y + 1), flat.get(x + 1, y + 1), share),
                (int) (fixedV & 0xff));
    }
}
