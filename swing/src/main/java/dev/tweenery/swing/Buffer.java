package dev.tweenery.swing;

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
 * A translucent picture to paint on, counted in device pixels. On a dense screen it is an image of that screen's, because
 * Nimbus takes the density of its cached artwork from the device that it paints on, and a plain image's is always 1.
 */
final class Buffer {
    /** Sizes are multiples of this, which leaves room to grow and is a whole number of pixels at any scale in percent. */
    private static final int STEP = 100;

    private @Nullable Image image;
    private double density = 1;

    void release() {
        if (image != null) {
            image.flush();
            image = null;
        }
    }

    /** Gives a graphics with no transform, on at least so many pixels. They hold anything. */
    Graphics2D begin(GraphicsConfiguration device, int width, int height) {
        double wanted = device.getDefaultTransform().getScaleX();
        // Without acceleration, as under Windows' GDI, Swing's back buffer is a dense image and not a screen.
        wanted = device.getDevice().getType() == GraphicsDevice.TYPE_PRINTER ? 1 : wanted;
        if (wanted != density
                || (image instanceof VolatileImage kept && kept.validate(device) == VolatileImage.IMAGE_INCOMPATIBLE)) {
            release();
            density = wanted;
        }
        int across = Math.max(stepped(width), image == null ? 0 : image.getWidth(null));
        int down = Math.max(stepped(height), image == null ? 0 : image.getHeight(null));
        if (image == null || image.getWidth(null) < across || image.getHeight(null) < down) {
            release();
            // Not premultiplied: for that kind, Java2D on X11 reads the screen back instead of leaving it to XRender.
            image = density == 1
                    ? new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB)
                    : device.createCompatibleVolatileImage(across, down, Transparency.TRANSLUCENT);
        }
        Graphics2D graphics = (Graphics2D) image.getGraphics();
        graphics.setTransform(new AffineTransform());
        return graphics;
    }

    /** Draws the buffer's first pixels into an area of the same size. */
    void draw(Graphics2D graphics, Rectangle area) {
        if (image instanceof BufferedImage plain) {
            graphics.drawImage(plain.getSubimage(0, 0, area.width, area.height), area.x, area.y, null);
        } else {
            graphics.clipRect(area.x, area.y, area.width, area.height);
            graphics.translate(area.x, area.y);
            graphics.scale(density, density);
            graphics.drawImage(image, 0, 0, null);
        }
    }

    private int stepped(int pixels) {
        return (int) Math.ceil(pixels / density / STEP) * STEP;
    }
}
