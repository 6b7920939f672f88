package dev.tweenery.vector.swing;

import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.DrawingCache;
import dev.tweenery.shape.raster.Surface;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import org.jspecify.annotations.Nullable;

/** Paints a drawing at the density of whatever it is painted on. */
final class DrawingPainter {
    private static final DirectColorModel PREMULTIPLIED = new DirectColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            32,
            0xff0000,
            0xff00,
            0xff,
            0xff000000,
            true,
            DataBuffer.TYPE_INT);

    private final DrawingCache cache;
    private @Nullable BufferedImage image;

    DrawingPainter(Drawing drawing, Runnable onChange) {
        cache = new DrawingCache(drawing, onChange);
    }

    Drawing drawing() {
        return cache.drawing();
    }

    void paint(Graphics plain, int x, int y, int width, int height) {
        if (width <= 0 || height <= 0) {
            return;
        }
        Graphics2D graphics = (Graphics2D) plain.create();
        try {
            graphics.translate(x, y);
            AffineTransform device = graphics.getTransform();
            double columns = width * Math.hypot(device.getScaleX(), device.getShearY());
            double rows = height * Math.hypot(device.getShearX(), device.getScaleY());
            cache.update(columns, rows);
            Surface surface = cache.surface();
            if (image == null || image.getWidth() != surface.width() || image.getHeight() != surface.height()) {
                image = imageOver(surface);
            }
            if (isUpright(device) && Math.max(columns, rows) <= DrawingCache.MAX_SIDE) {
                // Pixel for pixel, which a density such as 1.25 would otherwise blur.
                graphics.setTransform(AffineTransform.getTranslateInstance(
                        Math.rint(device.getTranslateX()), Math.rint(device.getTranslateY())));
                graphics.drawImage(image, 0, 0, null);
            } else {
                graphics.setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                graphics.drawImage(image, 0, 0, width, height, null);
            }
        } finally {
            graphics.dispose();
        }
    }

    void release() {
        cache.release();
        image = null;
    }

    /** An image that shares the surface's pixels. */
    static BufferedImage imageOver(Surface surface) {
        WritableRaster raster = Raster.createPackedRaster(
                new DataBufferInt(surface.pixels(), surface.pixels().length),
                surface.width(),
                surface.height(),
                surface.width(),
                PREMULTIPLIED.getMasks(),
                null);
        return new BufferedImage(PREMULTIPLIED, raster, true, null);
    }

    private static boolean isUpright(AffineTransform device) {
        return device.getShearX() == 0 && device.getShearY() == 0 && device.getScaleX() > 0 && device.getScaleY() > 0;
    }
}
