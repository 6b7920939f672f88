package dev.tweenery.swing;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** The pixels of one row, at the screen's density. */
final class RowPicture {
    /** The part of the row that is kept, from the row's corner. A row may be far wider than the view. */
    private final Rectangle part;

    private final double density;
    private final boolean opaque;
    private final BufferedImage image;
    private final AffineTransform placing = new AffineTransform();

    RowPicture(Rectangle part, double density, boolean opaque) {
        this.part = part;
        this.density = density;
        this.opaque = opaque;
        // Java2D draws LCD text only into an opaque image.
        image = new BufferedImage(
                (int) Math.ceil(part.width * density),
                (int) Math.ceil(part.height * density),
                opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
    }

    boolean suits(Rectangle part, double density, boolean opaque) {
        return this.part.equals(part) && this.density == density && this.opaque == opaque;
    }

    /** Paints an area of the component anew, given where the row is in it. */
    void update(Rectangle row, Rectangle area, Color background, Consumer<Graphics> painter) {
        Graphics2D graphics = image.createGraphics();
        try {
            // At a fractional density the row is stretched to the last pixel, which would otherwise stay black.
            graphics.scale(image.getWidth() / (double) part.width, image.getHeight() / (double) part.height);
            graphics.translate(-row.x - part.x, -row.y - part.y);
            graphics.clip(area);
            graphics.setComposite(opaque ? AlphaComposite.Src : AlphaComposite.Clear);
            graphics.setColor(background);
            graphics.fill(area);
            graphics.setComposite(AlphaComposite.SrcOver);
            painter.accept(graphics);
        } finally {
            graphics.dispose();
        }
    }

    /** Draws the row with its corner on the nearest of the screen's pixels, which keeps text sharp. */
    void draw(Graphics2D graphics, double x, double y) {
        placing.setToScale(1 / density, 1 / density);
        placing.translate(Math.rint((x + part.x) * density), Math.rint((y + part.y) * density));
        graphics.drawImage(image, placing, null);
    }
}
