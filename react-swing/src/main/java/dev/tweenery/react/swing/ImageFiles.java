package dev.tweenery.react.swing;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.ImageSource;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads image files with ImageIO. */
final class ImageFiles {
    /** A photo that will be shrunk is read at about this many pixels, by passing rows and columns over. */
    private static final double ENOUGH_PIXELS = 2e6;

    /** So many are still left to average along each side of a pixel that is shown. */
    private static final int SAMPLES = 4;

    private interface Reading<T> {
        T read(ImageReader reader) throws IOException;
    }

    private ImageFiles() {}

    static Size size(ImageSource source) throws IOException {
        return read(source, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    static DecodedImage decode(ImageSource source, int shrinking) throws IOException {
        return read(source, reader -> {
            int affordable =
                    (int) Math.ceil(Math.sqrt((double) reader.getWidth(0) * reader.getHeight(0) / ENOUGH_PIXELS));
            int step = Math.max(1, Math.min(affordable, shrinking / SAMPLES));
            ImageReadParam settings = reader.getDefaultReadParam();
            settings.setSourceSubsampling(step, step, 0, 0);
            return new Decoded(reader.read(0, settings));
        });
    }

    private static <T> T read(ImageSource source, Reading<T> reading) throws IOException {
        try (InputStream bytes = source.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return reading.read(reader);
            } catch (IOException | RuntimeException failure) {
                throw new IOException("it is damaged: " + failure.getMessage(), failure);
            } finally {
                reader.dispose();
            }
        }
    }

    /** Rows are converted by drawing them, since {@code getRGB} is slow and brightens greys. */
    private static final class Decoded implements DecodedImage {
        private final BufferedImage image;
        private final BufferedImage row;
        private final Graphics2D graphics;

        Decoded(BufferedImage image) {
            this.image = image;
            row = new BufferedImage(image.getWidth(), 1, BufferedImage.TYPE_INT_ARGB);
            graphics = row.createGraphics();
            graphics.setComposite(AlphaComposite.Src);
        }

        @Override
        public int width() {
            return image.getWidth();
        }

        @Override
        public int height() {
            return image.getHeight();
        }

        @Override
        public void readRow(int y, int[] pixels) {
            graphics.drawImage(image, 0, -y, null);
            row.getRaster().getDataElements(0, 0, width(), 1, pixels);
        }

        @Override
        public void close() {
            graphics.dispose();
        }
    }
}
