package dev.tweenery.react.swing.paint;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Orientation;
import dev.tweenery.react.view.Patch;
import dev.tweenery.react.view.Picture;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Paints the patches of one bitmap, to which it is attached. Each is drawn from its own sub-image, so none bleeds. */
final class Pictures {
    /** Beyond this many, copies are left to Java2D, which smooths them into each other. */
    private static final int MOST_COPIES = 256;

    private final BufferedImage whole;
    private final Map<Cut, BufferedImage> cuts = new HashMap<>();
    private long cutPixels;
    private int version;

    /** A rectangle of the bitmap, shrunk to a size and then blurred. */
    private record Cut(Rectangle source, int width, int height, double deviation) {}

    private Pictures(Bitmap bitmap) {
        whole = new BufferedImage(
                Pixels.MODEL, Pixels.raster(bitmap.pixels(), bitmap.width(), bitmap.height()), true, null);
        bitmap.attach(this, cuts::clear);
    }

    static void paint(Picture picture, Bitmap bitmap, Surface surface, AffineTransform transform) {
        Pictures pictures = bitmap.attachment() instanceof Pictures known ? known : new Pictures(bitmap);
        if (pictures.version != bitmap.version()) {
            pictures.version = bitmap.version();
            pictures.cuts.clear();
            pictures.cutPixels = 0;
        }
        Graphics2D graphics = (Graphics2D) surface.graphics(transform).create();
        // Smooth edges would leave seams between patches.
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        if (picture.isPixelated() && picture.blur() == 0) {
            graphics.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        }
        for (Patch patch : picture.patches()) {
            BufferedImage image = pictures.image(pictures.cut(picture, patch, Surface.density(transform)));
            paint(patch, image, (Graphics2D) graphics.create());
        }
        graphics.dispose();
    }

    private static void paint(Patch patch, BufferedImage image, Graphics2D graphics) {
        Rect copy = patch.copy();
        Rect area = patch.area();
        Rectangle2D covered = new Rectangle2D.Double(area.left(), area.top(), area.width(), area.height());
        AffineTransform toImage = toImage(patch, image);
        try {
            AffineTransform toView = toImage.createInverse();
            double columns = Math.ceil(area.width() / copy.width() - 1e-9);
            double rows = Math.ceil(area.height() / copy.height() - 1e-9);
            if (columns * rows > MOST_COPIES) {
                graphics.transform(toView);
                graphics.setPaint(new TexturePaint(image, new Rectangle(image.getWidth(), image.getHeight())));
                graphics.fill(toImage.createTransformedShape(covered));
                return;
            }
            if (!area.equals(copy)) {
                graphics.clip(covered);
            }
            for (double row = Math.floor((area.top() - copy.top()) / copy.height());
                    copy.top() + row * copy.height() < area.bottom() - 1e-9;
                    row++) {
                for (double column = Math.floor((area.left() - copy.left()) / copy.width());
                        copy.left() + column * copy.width() < area.right() - 1e-9;
                        column++) {
                    AffineTransform placed =
                            AffineTransform.getTranslateInstance(column * copy.width(), row * copy.height());
                    placed.concatenate(toView);
                    graphics.drawImage(image, placed, null);
                }
            }
        } catch (NoninvertibleTransformException vast) {
            return;
        } finally {
            graphics.dispose();
        }
    }

    private static AffineTransform toImage(Patch patch, BufferedImage image) {
        Orientation stored = patch.orientation();
        double u = stored.u(0, 0);
        double v = stored.v(0, 0);
        AffineTransform transform = AffineTransform.getScaleInstance(image.getWidth(), image.getHeight());
        transform.concatenate(new AffineTransform(
                stored.u(1, 0) - u, stored.v(1, 0) - v, stored.u(0, 1) - u, stored.v(0, 1) - v, u, v));
        transform.scale(1 / patch.copy().width(), 1 / patch.copy().height());
        transform.translate(-patch.copy().left(), -patch.copy().top());
        return transform;
    }

    private Cut cut(Picture picture, Patch patch, double density) {
        Rect shares = patch.source();
        Rectangle source = new Rectangle(
                (int) Math.round(shares.left() * whole.getWidth()),
                (int) Math.round(shares.top() * whole.getHeight()),
                (int) Math.round(shares.width() * whole.getWidth()),
                (int) Math.round(shares.height() * whole.getHeight()));
        boolean turned = patch.orientation().swapsAxes();
        double across = turned ? patch.copy().height() : patch.copy().width();
        double down = turned ? patch.copy().width() : patch.copy().height();
        double blur = picture.blur();
        if (picture.isPixelated() && blur == 0) {
            return new Cut(source, source.width, source.height, 0);
        }
        double needed = Math.min(density, Blur.WIDEST / blur);
        int width = halved(source.width, across * needed);
        double deviation = Math.min(Blur.WIDEST, blur / 2 * width / across);
        return new Cut(source, width, halved(source.height, down * needed), deviation);
    }

    /** The smallest that still has enough pixels. Bilinear filtering passes pixels over when it shrinks by more than half. */
    private static int halved(int side, double needed) {
        int half = (side + 1) / 2;
        return side > 1 && half >= needed ? halved(half, needed) : side;
    }

    private BufferedImage image(Cut cut) {
        Rectangle source = cut.source;
        BufferedImage image = cuts.get(cut);
        if (image != null) {
            return image;
        }
        image = whole.getSubimage(source.x, source.y, source.width, source.height);
        if (cut.width == source.width && cut.height == source.height && cut.deviation == 0) {
            return image;
        }
        while (image.getWidth() > cut.width || image.getHeight() > cut.height) {
            image = resized(
                    image,
                    Math.max(cut.width, (image.getWidth() + 1) / 2),
                    Math.max(cut.height, (image.getHeight() + 1) / 2));
        }
        image = cut.deviation == 0 ? image : blurred(image, cut.deviation);
        if (cutPixels > (long) whole.getWidth() * whole.getHeight()) {
            cuts.clear();
            cutPixels = 0;
        }
        cuts.put(cut, image);
        cutPixels += (long) cut.width * cut.height;
        return image;
    }

    /** Its edges are continued outwards first, so that they do not fade. */
    private static BufferedImage blurred(BufferedImage image, double deviation) {
        int margin = Blur.reach(deviation);
        int width = image.getWidth();
        int height = image.getHeight();
        BufferedImage padded =
                new BufferedImage(width + 2 * margin, height + 2 * margin, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] row = new int[width];
        int[] paddedRow = new int[padded.getWidth()];
        for (int y = 0; y < padded.getHeight(); y++) {
            image.getRaster().getDataElements(0, Math.max(0, Math.min(y - margin, height - 1)), width, 1, row);
            Arrays.setAll(paddedRow, x -> row[Math.max(0, Math.min(x - margin, width - 1))]);
            padded.getRaster().setDataElements(0, y, paddedRow.length, 1, paddedRow);
        }
        return Blur.of(padded, deviation).getSubimage(margin, margin, width, height);
    }

    private static BufferedImage resized(BufferedImage image, int width, int height) {
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = copy.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(image, 0, 0, width, height, null);
        graphics.dispose();
        return copy;
    }
}
