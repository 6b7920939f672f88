package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.react.view.Bitmap;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A texture of ours, which unlike a game's own is premultiplied. It is attached to its bitmap. */
final class Uploaded implements Disposable {
    private final Pixmap pixmap;
    private final IntBuffer rgba;
    private final int[] row;
    private final Texture texture;
    private int version;

    Uploaded(Bitmap bitmap, Resources resources) {
        pixmap = new Pixmap(bitmap.width(), bitmap.height(), Pixmap.Format.RGBA8888);
        rgba = pixmap.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        row = new int[bitmap.width()];
        copy(bitmap);
        texture = new Texture(pixmap);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        resources.add(this);
        bitmap.attach(this, () -> resources.free(this));
        // Only a bitmap that changes keeps its pixels.
        if (bitmap.pixels().length == 0) {
            pixmap.dispose();
        }
    }

    /** The texture, with the bitmap's latest pixels. */
    Texture textureOf(Bitmap bitmap) {
        if (version != bitmap.version()) {
            copy(bitmap);
            texture.draw(pixmap, 0, 0);
        }
        return texture;
    }

    private void copy(Bitmap bitmap) {
        version = bitmap.version();
        int[] argb = bitmap.pixels();
        rgba.rewind();
        for (int start = 0; rgba.hasRemaining(); start += row.length) {
            for (int x = 0; x < row.length; x++) {
                row[x] = Integer.rotateLeft(argb[start + x], 8);
            }
            rgba.put(row);
        }
    }

    @Override
    public void dispose() {
        texture.dispose();
        if (!pixmap.isDisposed()) {
            pixmap.dispose();
        }
    }
}
