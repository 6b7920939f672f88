package dev.tweenery.react.tree;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieHost;
import dev.tweenery.react.svg.Lettering;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.shape.raster.Surface;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the source of a {@code LottieView}, and gives it images and fonts from the view layer. */
record LottieSources(ViewTree tree) implements LottieHost {
    private static final String BASE64 = ";base64,";

    /**
     * Reads JSON, or a {@code data:} address.
     *
     * @throws IllegalArgumentException if it is neither, or is damaged
     */
    static Lottie read(String source) {
        if (source.startsWith("{")) {
            return Lottie.read(source.getBytes(StandardCharsets.UTF_8));
        }
        int marker = source.startsWith("data:") ? source.indexOf(BASE64) : -1;
        if (marker < 0) {
            throw new IllegalArgumentException("scripts reach no network or files; import the file instead");
        }
        return Lottie.read(Base64.getMimeDecoder().decode(source.substring(marker + BASE64.length())));
    }

    @Override
    public @Nullable Surface decodeImage(byte[] bytes) throws IOException {
        ImageSource source = new ImageSource() {
            @Override
            public String name() {
                return "an image of a Lottie animation";
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        };
        try (DecodedImage image = tree.layer.decode(source, 1)) {
            if (image == null) {
                return null;
            }
            int[] row = new int[image.width()];
            int[] pixels = new int[row.length * image.height()];
            for (int y = 0; y < image.height(); y++) {
                image.readRow(y, row);
                System.arraycopy(row, 0, pixels, y * row.length, row.length);
            }
            return Surface.fromArgb(image.width(), image.height(), pixels);
        }
    }

    @Override
    public Glyph glyph(String family, String style, String character) {
        String words = style.toLowerCase(Locale.ROOT);
        int weight = words.contains("bold") || words.contains("black") ? 700 : 400;
        Lettering letter = Lettering.of(new Outlines(tree), character, family, weight, words.contains("italic"), 0);
        return new Glyph(letter.outline(), letter.width());
    }
}
