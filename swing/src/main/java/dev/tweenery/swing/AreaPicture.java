package dev.tweenery.swing;

import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A picture of an area of a component, in the screen's own pixels. Taking it again uses the same image if it can. */
final class AreaPicture {
    private final Rectangle area = new Rectangle();
    private @Nullable BufferedImage image;
    private double scale = 1;

    /**
     * Pictures what one component paints in an area of another. Not while Swing is painting: the painter would go
     * through Swing's back buffer, which is in use.
     */
    void take(Component painter, Component space, Rectangle wanted) {
        area.setBounds(wanted);
        if (area.isEmpty()) {
            image = null;
            return;
        }
        GraphicsConfiguration screen = space.getGraphicsConfiguration();
        scale = screen == null ? 1 : screen.getDefaultTransform().getScaleX();
        int width = (int) Math.ceil(area.width * scale);
        int height = (int) Math.ceil(area.height * scale);
        // Java2D draws LCD text only into an image that has no alpha.
        int type = painter.isOpaque() ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
        if (image == null || image.getWidth() != width || image.getHeight() != height || image.getType() != type) {
            image = new BufferedImage(width, height, type);
        }
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setComposite(AlphaComposite.Clear);
            graphics.fillRect(0, 0, width, height);
            graphics.setComposite(AlphaComposite.SrcOver);
            graphics.scale(scale, scale);
            graphics.clipRect(0, 0, area.width, area.height);
            Point corner = SwingUtilities.convertPoint(space, area.x, area.y, painter);
            graphics.translate(-corner.x, -corner.y);
            painter.paint(graphics);
        } finally {
            graphics.dispose();
        }
    }

    /** What has been painted so far. */
    AreaPicture copy() {
        AreaPicture copy = new AreaPicture();
        copy.area.setBounds(area);
        copy.scale = scale;
        if (image != null) {
            copy.image = new BufferedImage(image.getColorModel(), image.copyData(null), false, null);
        }
        return copy;
    }

    boolean isOf(Rectangle wanted) {
        return area.equals(wanted);
    }

    /** Draws it where it was taken, moved by a distance that is rounded to whole pixels so that text stays sharp. */
    void paint(Graphics target, double x, double y, double opacity) {
        if (image != null && opacity > 0) {
            Graphics2D graphics = (Graphics2D) target.create();
            try {
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
                graphics.translate(area.x, area.y);
                graphics.scale(1 / scale, 1 / scale);
                graphics.drawImage(image, (int) Math.round(x * scale), (int) Math.round(y * scale), null);
            } finally {
                graphics.dispose();
            }
        }
    }
}
