package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.utils.Disposable;
import java.lang.ref.Cleaner;
import java.util.HashSet;
import java.util.Set;

/**
 * What a canvas holds outside the heap. It is freed with the canvas, or on the rendering thread once a canvas that was
 * never disposed of has been collected. So nothing in it may refer to the canvas or to a view.
 */
final class Resources implements Disposable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Application app = Gdx.app;
    private final Graphics window = Gdx.graphics;
    private final Set<Disposable> held = new HashSet<>();

    Resources(GdxCanvas canvas) {
        CLEANER.register(canvas, () -> app.postRunnable(this::disposeIfCurrent));
    }

    <T extends Disposable> T add(T resource) {
        held.add(resource);
        return resource;
    }

    void free(Disposable resource) {
        if (held.remove(resource)) {
            resource.dispose();
        }
    }

    @Override
    public void dispose() {
        held.forEach(Disposable::dispose);
        held.clear();
    }

    /** In another window's context, the number of one of our frame buffers would name one of that window's. */
    private void disposeIfCurrent() {
        if (window.equals(Gdx.graphics)) {
            dispose();
        }
    }
}
