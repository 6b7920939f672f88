package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Surface;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Images for the tests, which may use AWT although the module does not. */
final class Png {
    static final LottieHost HOST = new LottieHost() {
        @Override
        public Surface decodeImage(byte[] bytes) throws IOException {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
            int width = image.getWidth();
            int height = image.getHeight();
            return Surface.fromArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
    };

    private Png() {}

    static byte[] filled(String format, int width, int height, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, rgb);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }
}
