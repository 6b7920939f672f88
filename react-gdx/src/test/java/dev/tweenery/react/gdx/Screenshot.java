package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/** The window's pixels as RGB, counted from the top left as React counts them. */
record Screenshot(BufferedImage image) {
    static Screenshot take() {
        BufferedImage image =
                new BufferedImage(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), BufferedImage.TYPE_INT_RGB);
        IntBuffer rgba = ByteBuffer.wrap(ScreenUtils.getFrameBufferPixels(true)).asIntBuffer();
        for (int i = 0; rgba.hasRemaining(); i++) {
            image.setRGB(i % image.getWidth(), i / image.getWidth(), rgba.get() >>> 8);
        }
        return new Screenshot(image);
    }

    /** The largest difference in any channel. */
    static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .max()
                .orElseThrow();
    }

    int at(int x, int y) {
        return image.getRGB(x, y) & 0xffffff;
    }

    void expect(int x, int y, int color) {
        assertThat(distance(at(x, y), color))
                .as("%06x at %d, %d, against %06x", at(x, y), x, y, color)
                .isLessThanOrEqualTo(2);
    }

    /** The bounds of the pixels that are near a colour. */
    Rectangle boundsOf(int color) {
        Rectangle bounds = new Rectangle(-1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (distance(at(x, y), color) < 100) {
                    bounds.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return bounds;
    }

    /** How far the colours around a pixel are from its own, which is much at an edge. */
    int contrastAt(int x, int y) {
        int most = 0;
        for (int row = Math.max(0, y - 1); row < Math.min(image.getHeight(), y + 2); row++) {
            for (int column = Math.max(0, x - 1); column < Math.min(image.getWidth(), x + 2); column++) {
                most = Math.max(most, distance(at(x, y), at(column, row)));
            }
        }
        return most;
    }
}
