package dev.tweenery.swing;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Transparency;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.VolatileImage;
import org.jspecify.annotations.Nullable;

/**
 * A translucent image to paint on, counted in device pixels.
 *
 * <p>It is an image of the screen's own where there is one. The window system then draws it with no upload, and Nimbus,
 * which takes the density of its artwork from the device that it paints on, stays sharp.
 */
final class Buffer {
    private @Nullable Image image;
    private double density = 1;

    void release() {
        if (image != null) {
            image.flush();
            image = null;
        }
    }

    boolean hasImage() {
        return image != null;
    }

    /** Whether it still has what was painted on it, in a form that suits a device. */
    boolean isIntact(GraphicsConfiguration device) {
        if (densityOf(device) != density
                || (image instanceof VolatileImage kept && kept.validate(device) != VolatileImage.IMAGE_OK)) {
            release();
        }
        return image != null;
    }

    /** Gives a graphics with no transform, clipped to so many clear pixels. */
    Graphics2D begin(GraphicsConfiguration device, int width, int height) {
        if (!isIntact(device)) {
            density = densityOf(device);
        }
        // Smoothing reads one pixel further than is drawn.
        int across = units(width) + 1;
        int down = units(height) + 1;
        if (image == null || image.getWidth(null) < across || image.getHeight(null) < down) {
            if (image != null) {
                // What has grown once is likely to grow in every frame.
                across = Math.max(across + across / 4, image.getWidth(null));
                down = Math.max(down + down / 4, image.getHeight(null));
            }
            release();
            image = density == 1 && device.getDevice().getType() != GraphicsDevice.TYPE_RASTER_SCREEN
                    ? new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB)
                    : device.createCompatibleVolatileImage(across, down, Transparency.TRANSLUCENT);
            if (image instanceof VolatileImage made) {
                made.validate(device);
            }
        }
        Graphics2D graphics = (Graphics2D) image.getGraphics();
        graphics.setComposite(AlphaComposite.Clear);
        graphics.fillRect(0, 0, units(width) + 1, units(height) + 1);
        graphics.setComposite(AlphaComposite.SrcOver);
        graphics.setTransform(new AffineTransform());
        graphics.clipRect(0, 0, width, height);
        return graphics;
    }

    /** Draws the buffer's first pixels into an area of the same size. */
    void draw(Graphics2D graphics, Rectangle area) {
        int across = units(area.width);
        int down = units(area.height);
        graphics.translate(area.x, area.y);
        graphics.scale(density, density);
        graphics.drawImage(image, 0, 0, across, down, 0, 0, across, down, null);
    }

    /** Without acceleration, as under Windows' GDI, Swing's back buffer is a dense image and not a screen. */
    private static double densityOf(GraphicsConfiguration device) {
        return device.getDevice().getType() == GraphicsDevice.TYPE_PRINTER
                ? 1
                : device.getDefaultTransform().getScaleX();
    }

    /** An image is measured in the device's units. Only a length that is a whole number of pixels is drawn unstretched. */
    private int units(int pixels) {
        int least = (int) Math.ceil(pixels / density);
        int units = least;
        while (units < least + 100 && Math.abs(units * density - Math.rint(units * density)) > 1e-3) {
            units++;
        }
        return units;
    }
}
