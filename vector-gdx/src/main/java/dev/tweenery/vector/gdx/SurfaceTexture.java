package dev.tweenery.vector.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.PixmapTextureData;
import dev.tweenery.shape.raster.Surface;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A surface's premultiplied pixels on the GPU. It keeps a copy, from which libGDX restores it if the context is lost. */
final class SurfaceTexture extends Texture {
    private final Pixmap pixmap;
    private final IntBuffer rgba;

    SurfaceTexture(int width, int height) {
        this(new Pixmap(width, height, Pixmap.Format.RGBA8888));
    }

    private SurfaceTexture(Pixmap pixmap) {
        super(new PixmapTextureData(pixmap, null, false, false, true));
        this.pixmap = pixmap;
        rgba = pixmap.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }

    void upload(Surface surface) {
        int[] argb = surface.pixels();
        for (int i = 0, count = rgba.capacity(); i < count; i++) {
            rgba.put(i, Integer.rotateLeft(argb[i], 8));
        }
        bind();
        Gdx.gl.glTexSubImage2D(
                glTarget, 0, 0, 0, getWidth(), getHeight(), GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixmap.getPixels());
    }

    @Override
    public void dispose() {
        super.dispose();
        pixmap.dispose();
    }
}
