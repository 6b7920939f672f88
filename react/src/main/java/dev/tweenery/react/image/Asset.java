package dev.tweenery.react.image;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.NamedImage;
import dev.tweenery.react.view.Orientation;
import dev.tweenery.react.view.Sprite;
import dev.tweenery.react.view.ViewLayer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * An image that a script can show. Of a file, only the header has been read.
 *
 * @param width that of the stored pixels
 * @param height that of the stored pixels
 * @param given the pixels, if the application has loaded them itself
 */
public record Asset(
        ImageSource source,
        Sprite sprite,
        int width,
        int height,
        @Nullable Bitmap given) {
    private static final long MOST_PIXELS = 50_000_000;

    /**
     * Reads a file's size and orientation.
     *
     * @param scale how many of its pixels a point has
     */
    public static Asset read(ImageSource source, double scale, ViewLayer layer) throws IOException {
        Size stored = layer.imageSize(source);
        int width = (int) stored.width();
        int height = (int) stored.height();
        if (width < 1 || height < 1 || (long) width * height > MOST_PIXELS) {
            throw new IOException("it is " + width + "x" + height + ", but an image must have from 1 to "
                    + MOST_PIXELS / 1_000_000 + " million pixels");
        }
        Orientation orientation = Exif.orientation(source);
        Size size = orientation.swapsAxes()
                ? new Size(height / scale, width / scale)
                : new Size(width / scale, height / scale);
        Rect all = new Rect(0, 0, size.width(), size.height());
        return new Asset(source, new Sprite(new Rect(0, 0, 1, 1), orientation, size, all, null), width, height, null);
    }

    /** An image of the application's. */
    public static Asset of(String name, NamedImage image) {
        Bitmap bitmap = image.bitmap();
        return new Asset(new NoFile(name), image.sprite(), bitmap.width(), bitmap.height(), bitmap);
    }

    private record NoFile(String name) implements ImageSource {
        @Override
        public InputStream open() throws IOException {
            throw new IOException(name + " is an image of the application's, and has no file");
        }
    }
}
