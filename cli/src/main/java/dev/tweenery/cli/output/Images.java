package dev.tweenery.cli.output;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saving and shrinking still images. */
final class Images {
    private Images() {}

    static void writePng(BufferedImage image, Path file) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
    }

    /** A copy with no side longer than given. It shrinks by at most half at a time, so that no pixel is passed over. */
    static BufferedImage thumbnail(BufferedImage image, int longestSide) {
        double scale = Math.min(1, (double) longestSide / Math.max(image.getWidth(), image.getHeight()));
        double step = Math.max(scale, 0.5);
        BufferedImage smaller = new BufferedImage(
                (int) Math.max(1, Math.round(image.getWidth() * step)),
                (int) Math.max(1, Math.round(image.getHeight() * step)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = smaller.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(image, 0, 0, smaller.getWidth(), smaller.getHeight(), null);
        graphics.dispose();
        return scale < step ? thumbnail(smaller, longestSide) : smaller;
    }
}
