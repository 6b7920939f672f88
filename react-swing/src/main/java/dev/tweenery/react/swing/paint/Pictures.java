package dev.tweenery.react.swing.paint;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.View;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images on the script's thread, and paints them on the animator's. */
final class Pictures {
    private static final long MOST_PIXELS = 50_000_000;

    /** Each image, and then as many copies as have been needed, each half the size of the one before. */
    private final Map<ImageSource, List<BufferedImage>> levels = Collections.synchronizedMap(new WeakHashMap<>());

    /** What a view's tint and blur make of a level. It is kept with the view for as long as it is equal. */
    private record Treatment(BufferedImage level, boolean isTinted, int tint, double deviation) {}

    private record Treated(Treatment treatment, BufferedImage image) {}

    Size load(ImageSource source) throws IOException {
        try (InputStream bytes = source.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
            }
            BufferedImage image = read(readers.next(), stream);
            levels.put(source, new ArrayList<>(List.of(resized(image, image.getWidth(), image.getHeight()))));
            return new Size(image.getWidth(), image.getHeight());
        }
    }

    private static BufferedImage read(ImageReader reader, ImageInputStream stream) throws IOException {
        try {
            reader.setInput(stream, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it is " + reader.getWidth(0) + "x" + reader.getHeight(0)
                        + ", but an image may have at most " + MOST_PIXELS / 1_000_000 + " million pixels");
            }
            return reader.read(0);
        } catch (RuntimeException e) {
            throw new IOException("it is damaged", e);
        } finally {
            reader.dispose();
        }
    }

    void paint(View view, Picture picture, Surface surface, AffineTransform transform) {
        Rect bounds = picture.bounds();
        List<BufferedImage> known = levels.get(picture.source());
        if (known == null || !(bounds.width() > 0 && bounds.height() > 0)) {
            return;
        }
        double density = Surface.density(transform);
        if (picture.blur() > 0) {
            density = Math.min(density, Blur.WIDEST / picture.blur());
        }
        BufferedImage level = level(known, bounds.width() * density, bounds.height() * density);
        double deviation = Math.min(Blur.WIDEST, picture.blur() / 2 * level.getWidth() / bounds.width());
        BufferedImage image = treated(view, new Treatment(level, picture.isTinted(), picture.tint(), deviation));

        Graphics2D graphics = surface.graphics(transform);
        Rectangle2D place = new Rectangle2D.Double(bounds.left(), bounds.top(), bounds.width(), bounds.height());
        if (picture.repeats()) {
            graphics.setPaint(new TexturePaint(image, place));
            graphics.fill(new Rectangle2D.Double(0, 0, view.width(), view.height()));
        } else {
            graphics.translate(place.getX(), place.getY());
            graphics.scale(place.getWidth() / image.getWidth(), place.getHeight() / image.getHeight());
            graphics.drawImage(image, 0, 0, null);
        }
    }

    /** The smallest that still has enough pixels. Bilinear filtering passes pixels over when it shrinks by more than half. */
    private static BufferedImage level(List<BufferedImage> known, double width, double height) {
        for (int i = 0; ; i++) {
            BufferedImage level = known.get(i);
            int halfWidth = (level.getWidth() + 1) / 2;
            int halfHeight = (level.getHeight() + 1) / 2;
            if (halfWidth < width || halfHeight < height || level.getWidth() + level.getHeight() == 2) {
                return level;
            }
            if (i + 1 == known.size()) {
                known.add(resized(level, halfWidth, halfHeight));
            }
        }
    }

    private static BufferedImage treated(View view, Treatment treatment) {
        if (!treatment.isTinted && treatment.deviation == 0) {
            return treatment.level;
        }
        if (view.attachment() instanceof Treated last && last.treatment.equals(treatment)) {
            return last.image;
        }
        BufferedImage image = blurred(treatment.level, treatment.deviation);
        if (treatment.isTinted) {
            Graphics2D graphics = image.createGraphics();
            graphics.setComposite(AlphaComposite.SrcIn);
            graphics.setColor(new Color(treatment.tint, true));
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
            graphics.dispose();
        }
        view.attach(new Treated(treatment, image));
        return image;
    }

    /** A copy. Its edges are continued outwards first, so that they do not fade. */
    private static BufferedImage blurred(BufferedImage image, double deviation) {
        int margin = Blur.reach(deviation);
        int width = image.getWidth();
        int height = image.getHeight();
        BufferedImage padded = new BufferedImage(width + 2 * margin, height + 2 * margin, image.getType());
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
