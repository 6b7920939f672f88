package dev.tweenery.vector.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.tweenery.lottie.LottieHost;
import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Decodes a Lottie file's images with libGDX. A game has no system fonts, so text needs its glyphs in the file. */
public final class GdxLottieHost implements LottieHost {
    /** The one instance. */
    public static final GdxLottieHost INSTANCE = new GdxLottieHost();

    private GdxLottieHost() {}

    @Override
    public @Nullable Surface decodeImage(byte[] bytes) throws IOException {
        Pixmap pixmap;
        try {
            pixmap = new Pixmap(bytes, 0, bytes.length);
        } catch (GdxRuntimeException damage) {
            if (isPngOrJpeg(bytes)) {
                throw new IOException("libGDX cannot decode the image", damage);
            }
            return null;
        }
        try {
            return Surface.fromArgb(pixmap.getWidth(), pixmap.getHeight(), argb(pixmap));
        } finally {
            pixmap.dispose();
        }
    }

    /** Reads the decoder's bytes, since a pixmap takes a file's grey for alpha. */
    private static int[] argb(Pixmap pixmap) {
        int[] argb = new int[pixmap.getWidth() * pixmap.getHeight()];
        ByteBuffer bytes = pixmap.getPixels();
        int channels = bytes.capacity() / argb.length;
        int step = channels < 3 ? 0 : 1;
        for (int i = 0; i < argb.length; i++) {
            int at = i * channels;
            int alpha = channels % 2 == 0 ? bytes.get(at + channels - 1) : 0xff;
            argb[i] = (alpha << 24)
                    | ((bytes.get(at) & 0xff) << 16)
                    | ((bytes.get(at + step) & 0xff) << 8)
                    | (bytes.get(at + 2 * step) & 0xff);
        }
        return argb;
    }

    /** Any other file that cannot be decoded may be sound, in a format that libGDX does not know. */
    private static boolean isPngOrJpeg(byte[] bytes) {
        return bytes.length > 0 && (bytes[0] == (byte) 0x89 || bytes[0] == (byte) 0xff);
    }
}
