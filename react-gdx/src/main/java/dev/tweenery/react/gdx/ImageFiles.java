package dev.tweenery.react.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.ImageSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Reads image files with stb itself, since a Pixmap cannot tell a size before decoding, and takes grey for alpha. */
final class ImageFiles {
    private final int longestSide;

    /** Call this on the rendering thread. Any thread may use it. */
    ImageFiles() {
        IntBuffer limit = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, limit);
        longestSide = limit.get(0);
    }

    Size size(ImageSource source) throws IOException {
        ByteBuffer file = read(source);
        try {
            return size(file);
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    DecodedImage decode(ImageSource source) throws IOException {
        ByteBuffer file = read(source);
        try {
            int[] width = {0};
            int[] height = {0};
            ByteBuffer pixels = STBImage.stbi_load_from_memory(file, width, height, new int[1], 4);
            if (pixels == null) {
                throw new IOException("it is damaged");
            }
            return new Decoded(width[0], height[0], pixels);
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    private Size size(ByteBuffer file) throws IOException {
        int[] width = {0};
        int[] height = {0};
        if (!STBImage.stbi_info_from_memory(file, width, height, new int[1])) {
            throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
        }
        // A BMP that is stored from the top has a negative height.
        int rows = Math.abs(height[0]);
        if (Math.max(width[0], rows) > longestSide) {
            throw new IOException("it is " + width[0] + "x" + rows + ", but a texture may have at most " + longestSide
                    + " pixels on a side");
        }
        return new Size(width[0], rows);
    }

    private static ByteBuffer read(ImageSource source) throws IOException {
        try (InputStream file = source.open()) {
            byte[] bytes = file.readAllBytes();
            return MemoryUtil.memAlloc(Math.max(1, bytes.length)).put(bytes).flip();
        }
    }

    private record Decoded(int width, int height, ByteBuffer rgba) implements DecodedImage {
        @Override
        public void readRow(int y, int[] pixels) {
            rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(y * width, pixels, 0, width);
            for (int x = 0; x < width; x++) {
                pixels[x] = Integer.rotateRight(pixels[x], 8);
            }
        }

        @Override
        public void close() {
            STBImage.stbi_image_free(rgba);
        }
    }
}
