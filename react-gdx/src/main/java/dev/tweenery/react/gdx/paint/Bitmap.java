package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** A decoded image, as premultiplied RGBA. It is on the heap, so a script that is stopped halfway leaves nothing to free. */
final class Bitmap {
    private static final long MOST_PIXELS = 50_000_000;

    final int width;
    final int height;
    private final byte[] pixels;

    private Bitmap(int width, int height, ByteBuffer straight) {
        this.width = width;
        this.height = height;
        pixels = new byte[straight.remaining()];
        straight.get(0, pixels);
        for (int pixel = 0; pixel < pixels.length; pixel += 4) {
            int alpha = Byte.toUnsignedInt(pixels[pixel + 3]);
            for (int i = pixel; i < pixel + 3; i++) {
                pixels[i] = (byte) ((Byte.toUnsignedInt(pixels[i]) * alpha + 127) / 255);
            }
        }
    }

    /** Uses stb directly, since a Pixmap cannot tell an image's size before decoding it, and takes grey for alpha. */
    static Bitmap decode(byte[] file, int longestSide) throws IOException {
        ByteBuffer bytes =
                MemoryUtil.memAlloc(Math.max(1, file.length)).put(file).flip();
        ByteBuffer straight = null;
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (!STBImage.stbi_info_from_memory(bytes, width, height, channels)) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
            }
            if ((long) width[0] * Math.abs(height[0]) > MOST_PIXELS
                    || Math.max(width[0], Math.abs(height[0])) > longestSide) {
                throw new IOException("it is " + width[0] + "x" + height[0] + ", but a texture may have at most "
                        + longestSide + " pixels on a side and " + MOST_PIXELS / 1_000_000 + " million in all");
            }
            straight = STBImage.stbi_load_from_memory(bytes, width, height, channels, 4);
            if (straight == null) {
                throw new IOException("it is damaged");
            }
            return new Bitmap(width[0], height[0], straight);
        } finally {
            MemoryUtil.memFree(bytes);
            if (straight != null) {
                STBImage.stbi_image_free(straight);
            }
        }
    }

    Texture upload() {
        Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        pixmap.getPixels().put(0, pixels);
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        // On ANGLE libGDX makes mipmaps itself, and stops short of 1 by 1 unless the image is square, which draws
        // black.
        texture.bind();
        Gdx.gl.glGenerateMipmap(GL20.GL_TEXTURE_2D);
        texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        return texture;
    }
}
