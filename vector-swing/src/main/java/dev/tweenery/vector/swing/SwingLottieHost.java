package dev.tweenery.vector.swing;

import dev.tweenery.lottie.LottieHost;
import dev.tweenery.shape.raster.Surface;
import java.awt.Font;
import java.awt.color.ColorSpace;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes a Lottie file's images with ImageIO, and takes its fonts from Java2D. It needs no display. */
public final class SwingLottieHost implements LottieHost {
    /** The one instance, which any thread may use. */
    public static final SwingLottieHost INSTANCE = new SwingLottieHost();

    private SwingLottieHost() {}

    @Override
    public @Nullable Surface decodeImage(byte[] bytes) throws IOException {
        BufferedImage image;
        try {
            image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        } catch (RuntimeException damage) {
            throw new IOException("the image is damaged", damage);
        }
        if (image == null) {
            return null;
        }
        int width = image.getWidth();
        int height = image.getHeight();
        boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        return Surface.fromArgb(
                width, height, grey ? greys(image.getRaster()) : image.getRGB(0, 0, width, height, null, 0, width));
    }

    @Override
    public @Nullable Glyph glyph(String family, String style, String character) {
        String words = style.toLowerCase(Locale.ROOT);
        int flags = (words.matches(".*(bold|black|heavy).*") ? Font.BOLD : Font.PLAIN)
                | (words.matches(".*(italic|oblique).*") ? Font.ITALIC : Font.PLAIN);
        Font font = new Font(family, flags, FONT_SIZE);
        if (font.canDisplayUpTo(character) >= 0) {
            font = new Font(Font.SANS_SERIF, flags, FONT_SIZE);
        }
        if (character.isEmpty() || font.canDisplayUpTo(character) >= 0) {
            return null;
        }
        TextLayout layout = new TextLayout(character, font, new FontRenderContext(null, true, true));
        return new Glyph(SwingShapes.from(layout.getOutline(null)), layout.getAdvance());
    }

    /** Java2D takes a file's greys to be linear, and would lighten them. */
    private static int[] greys(Raster raster) {
        int width = raster.getWidth();
        int most = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        int[] argb = new int[width * raster.getHeight()];
        for (int i = 0; i < argb.length; i++) {
            int grey = raster.getSample(i % width, i / width, 0) * 255 / most;
            int alpha = raster.getNumBands() > 1 ? raster.getSample(i % width, i / width, 1) * 255 / most : 255;
            argb[i] = (alpha << 24) | (grey * 0x010101);
        }
        return argb;
    }
}
