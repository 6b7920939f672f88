package dev.tweenery.vector.javafx;

import dev.tweenery.lottie.LottieHost;
import dev.tweenery.shape.raster.Surface;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.shape.Path;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Decodes a Lottie file's images with JavaFX, and takes its fonts from there. */
public final class FxLottieHost implements LottieHost {
    /** The one instance. */
    public static final FxLottieHost INSTANCE = new FxLottieHost();

    private FxLottieHost() {}

    @Override
    public @Nullable Surface decodeImage(byte[] bytes) throws IOException {
        Image image = new Image(new ByteArrayInputStream(bytes));
        if (image.isError() || image.getPixelReader() == null) {
            if (isPngOrJpeg(bytes)) {
                throw new IOException("JavaFX cannot decode the image", image.getException());
            }
            return null;
        }
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return new Surface(width, height, pixels);
    }

    @Override
    public Glyph glyph(String family, String style, String character) {
        String words = style.toLowerCase(Locale.ROOT);
        Text text = new Text(character);
        text.setFont(Font.font(
                family,
                words.matches(".*(bold|black|heavy).*") ? FontWeight.BOLD : FontWeight.NORMAL,
                words.matches(".*(italic|oblique).*") ? FontPosture.ITALIC : FontPosture.REGULAR,
                FONT_SIZE));
        // JavaFX gives out the outline of a text only as the result of such an operation.
        Path outline = (Path) Shape.union(text, new Path());
        return new Glyph(FxShapes.from(outline), text.getLayoutBounds().getWidth());
    }

    /** Any other file that cannot be decoded may be sound, in a format that JavaFX does not know. */
    private static boolean isPngOrJpeg(byte[] bytes) {
        return bytes.length > 0 && (bytes[0] == (byte) 0x89 || bytes[0] == (byte) 0xff);
    }
}
