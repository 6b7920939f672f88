package dev.tweenery.react.swing.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Pixels to paint on, and a rectangle that painting is confined to. A surface and its layers share one system of
 * coordinates, in device pixels, wherever their buffers lie in it.
 */
final class Surface {
    private static final AffineTransform IDENTITY = new AffineTransform();

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final int[] pixels;
    private final int stride;
    private Rectangle area = new Rectangle();
    private Rectangle clip = area;
    private @Nullable Surface layer;

    /** Wraps an image of {@code TYPE_INT_RGB} or {@code TYPE_INT_ARGB_PRE}. */
    Surface(BufferedImage image) {
        this.image = image;
        stride = image.getWidth();
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    /** How many pixels a point covers under a transform, along the axis on which it covers most. */
    static double density(AffineTransform transform) {
        return Math.max(
                Math.hypot(transform.getScaleX(), transform.getShearY()),
                Math.hypot(transform.getShearX(), transform.getScaleY()));
    }

    /** Whether a transform keeps edges level and upright. */
    static boolean isUpright(AffineTransform transform) {
        return Math.abs(transform.getShearX()) < 1e-9 && Math.abs(transform.getShearY()) < 1e-9;
    }

    BufferedImage image() {
        return image;
    }

    /** Moves the buffer to an area that fits in it, and fills that with a premultiplied colour. */
    void begin(Rectangle newArea, int color) {
        area = newArea;
        for (int y = 0; y < area.height; y++) {
            Arrays.fill(pixels, y * stride, y * stride + area.width, color);
        }
        setClip(area);
    }

    /** A clear surface for an area. There is only one, so finish with it before asking again; it has its own layer. */
    Surface layer(Rectangle wanted) {
        if (layer == null || layer.stride < wanted.width || layer.image.getHeight() < wanted.height) {
            // With room to spare, or a view that grows would need a new one in each frame.
            int width = Math.max(wanted.width + 32, layer == null ? 0 : layer.stride);
            int height = Math.max(wanted.height + 32, layer == null ? 0 : layer.image.getHeight());
            Surface larger = new Surface(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
            larger.layer = layer == null ? null : layer.layer;
            layer = larger;
        }
        layer.begin(wanted, 0);
        return layer;
    }

    Rectangle clip() {
        return clip;
    }

    void setClip(Rectangle newClip) {
        clip = newClip;
        graphics(IDENTITY).setClip(newClip);
    }

    /** The pixels within the clip that a rectangle touches. */
    Rectangle touched(Rectangle2D bounds, AffineTransform transform) {
        Rectangle2D seen =
                transform.createTransformedShape(bounds).getBounds2D().createIntersection(clip);
        return seen.getWidth() > 0 && seen.getHeight() > 0 ? seen.getBounds() : new Rectangle();
    }

    /** The one graphics of this surface, with its transform set. */
    Graphics2D graphics(AffineTransform transform) {
        graphics.setTransform(IDENTITY);
        graphics.translate(-area.x, -area.y);
        graphics.transform(transform);
        return graphics;
    }

    void fill(Shape shape, AffineTransform transform, int color) {
        if (color >>> 24 != 0) {
            graphics(transform).setColor(new Color(color, true));
            graphics.fill(shape);
        }
    }

    /** Clears all that lies outside a shape. Unlike a clip, this leaves a smooth edge. */
    void keepOnly(Shape shape, AffineTransform transform) {
        Shape kept = transform.createTransformedShape(shape);
        Path2D outside = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        outside.append(area, false);
        outside.append(kept, false);
        graphics.setComposite(AlphaComposite.DstOut);
        fill(outside, IDENTITY, 0xff000000);
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    /** Gives every pixel a colour, and keeps its alpha. */
    void tint(int color) {
        int premultiplied = Pixels.premultiply(color);
        for (int y = 0; y < area.height; y++) {
            for (int at = y * stride; at < y * stride + area.width; at++) {
                pixels[at] = Pixels.scale(premultiplied, pixels[at] >>> 24);
            }
        }
    }

    void draw(Surface other, double opacity) {
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        graphics(IDENTITY).drawImage(other.picture(), other.area.x, other.area.y, null);
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    /** What has been painted, sharing its pixels. */
    BufferedImage picture() {
        return image.getSubimage(0, 0, area.width, area.height);
    }

    /** A premultiplied pixel, which is clear outside the area. */
    int get(int x, int y) {
        int column = x - area.x;
        int row = y - area.y;
        return column < 0 || row < 0 || column >= area.width || row >= area.height ? 0 : pixels[row * stride + column];
    }

    /** Lays a premultiplied colour over a pixel within the clip. */
    void blend(int x, int y, int color) {
        int at = (y - area.y) * stride + x - area.x;
        pixels[at] = color + Pixels.scale(pixels[at], 255 - (color >>> 24));
    }
}
