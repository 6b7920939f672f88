package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.View;
import java.io.IOException;
import java.io.InputStream;
import java.nio.IntBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** Decodes images on the script's thread, and keeps a texture for each while some view shows it. */
final class Pictures implements Disposable {
    private static final int TINTED = Quads.OPTION;
    private static final int REPEATED = 2 * Quads.OPTION;

    private final Map<ImageSource, Bitmap> bitmaps = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<ImageSource, Shown> shown = new HashMap<>();
    private final Quads quads;
    private final int longestSide;

    /** What a view that shows an image has attached. */
    private static final class Shown {
        final ImageSource source;
        final Texture texture;
        int views;

        Shown(ImageSource source, Texture texture) {
            this.source = source;
            this.texture = texture;
        }
    }

    Pictures(Quads quads) {
        this.quads = quads;
        IntBuffer limit = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, limit);
        longestSide = limit.get(0);
    }

    Size load(ImageSource source) throws IOException {
        try (InputStream file = source.open()) {
            Bitmap bitmap = Bitmap.decode(file.readAllBytes(), longestSide);
            bitmaps.put(source, bitmap);
            return new Size(bitmap.width, bitmap.height);
        }
    }

    void paint(View view, Picture picture, Plane plane, double opacity) {
        Rect bounds = picture.bounds();
        if (!(bounds.width() > 0 && bounds.height() > 0)) {
            return;
        }
        Texture texture = textureOf(view, picture.source());
        Texture.TextureWrap wrap = picture.repeats() ? Texture.TextureWrap.Repeat : Texture.TextureWrap.ClampToEdge;
        if (texture.getUWrap() != wrap) {
            quads.flush();
            texture.setWrap(wrap, wrap);
        }
        quads.useImage(texture);
        double perX = 1 / bounds.width();
        double perY = 1 / bounds.height();
        double deviation = picture.blur() / 2;
        int mode = Quads.IMAGE + (picture.isTinted() ? TINTED : 0) + (picture.repeats() ? REPEATED : 0);
        Boxes.inner(quads, view)
                .detail(-bounds.left() * perX, -bounds.top() * perY, deviation * perX, deviation * perY)
                .slope(perX, perY)
                .add(plane, mode, picture.tint(), opacity);
    }

    void release(View view) {
        if (view.attachment() instanceof Shown last) {
            view.attach(null);
            if (--last.views == 0) {
                quads.flush();
                shown.remove(last.source);
                last.texture.dispose();
            }
        }
    }

    @Override
    public void dispose() {
        shown.values().forEach(image -> image.texture.dispose());
    }

    private Texture textureOf(View view, ImageSource source) {
        if (view.attachment() instanceof Shown last && last.source.equals(source)) {
            return last.texture;
        }
        release(view);
        Shown next = shown.computeIfAbsent(
                source,
                key -> new Shown(key, Objects.requireNonNull(bitmaps.get(key)).upload()));
        next.views++;
        view.attach(next);
        return next.texture;
    }
}
