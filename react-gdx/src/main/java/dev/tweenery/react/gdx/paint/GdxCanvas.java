package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.react.gdx.font.Fonts;
import dev.tweenery.react.gdx.font.GlyphRun;
import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Canvas;
import dev.tweenery.react.paint.Painter;
import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import org.jspecify.annotations.Nullable;

/** Draws on the GPU, as quads in as few batches as it can. It keeps its buffers and glyphs from one frame to the next. */
public final class GdxCanvas implements Canvas<GlyphRun>, Disposable {
    /** Draws the actor of a view, with the origin at the bottom left of the view's content box. */
    @FunctionalInterface
    public interface ActorDrawer {
        /** The batch has begun. */
        void draw(View view, Actor actor, Batch batch, float opacity);
    }

    private final Painter painter = new Painter(this);
    private final Resources resources = new Resources(this);
    private final Surface surface = resources.add(new Surface());
    private final Quads quads = surface.quads;
    private final Pictures pictures = new Pictures(quads, resources);
    private final GlyphAtlas atlas = resources.add(new GlyphAtlas(quads));
    private final Fonts fonts;
    private final Actors actors;
    private final Matrix4 toClip = new Matrix4();
    private final Plane stage = new Plane();
    private final Bounds window = new Bounds();
    private @Nullable Batch batch;
    private double pixelRatio;

    /** Compiles the shaders. The fonts are disposed of with it. */
    public GdxCanvas(Fonts fonts, ActorDrawer drawer) {
        this.fonts = resources.add(fonts);
        actors = new Actors(surface, drawer);
    }

    /** The painter that draws on it. */
    public Painter painter() {
        return painter;
    }

    /**
     * Paints a root with its bottom left corner at the origin of a batch, which has begun and is left so.
     *
     * @param ratio how many pixels a point has when nothing is scaled
     */
    public void paint(View root, Batch batch, double ratio, double opacity) {
        this.batch = batch;
        pixelRatio = ratio;
        batch.end();
        surface.begin();
        try {
            toClip.set(batch.getProjectionMatrix()).mul(batch.getTransformMatrix());
            Projections.toPlane(toClip, surface.viewport, root.height(), stage);
            if (opacity > 0 && stage.density() > 0) {
                // Like a window, it shows nothing beyond its edges.
                pushClip(stage, window.set(0, 0, root.width(), root.height()));
                painter.paint(root, stage, ratio, Math.min(1, opacity));
            }
        } finally {
            surface.end();
            batch.begin();
        }
    }

    @Override
    public boolean hasPerspective() {
        return true;
    }

    @Override
    public boolean shows(Plane plane, Bounds bounds) {
        return surface.shows(plane, bounds);
    }

    @Override
    public void pushClip(Plane plane, Bounds bounds) {
        surface.pushClip(plane, bounds);
    }

    @Override
    public void popClip() {
        surface.popClip();
    }

    @Override
    public @Nullable Plane beginLayer(View view, Plane plane, Bounds extent) {
        return surface.pushLayer() ? plane : null;
    }

    @Override
    public void endLayer(double opacity) {
        surface.popLayer(opacity);
    }

    @Override
    public void endLayerInside(View view, Plane plane) {
        surface.popLayerInside(view, plane);
    }

    @Override
    public void fill(Bounds bounds, int color, Plane plane, double opacity) {
        quads.box(bounds.left(), bounds.top(), bounds.width(), bounds.height()).add(plane, Quads.FILL, color, opacity);
    }

    @Override
    public void background(View view, int color, Plane plane, double opacity) {
        Boxes.outer(quads, view).add(plane, Quads.FILL, color, opacity);
    }

    @Override
    public void gradient(View view, Gradient gradient, Plane plane, double opacity) {
        Boxes.gradient(quads, view, gradient, plane, opacity);
    }

    @Override
    public void borders(View view, int background, Plane plane, double opacity) {
        Boxes.borders(quads, view, plane, background, opacity);
    }

    @Override
    public void shadow(View view, Shadow shadow, Plane plane, double opacity) {
        Boxes.shadow(quads, view, shadow, plane, opacity);
    }

    @Override
    public void picture(View view, Picture picture, Bitmap bitmap, Plane plane, double opacity) {
        pictures.paint(view, picture, bitmap, plane, opacity);
    }

    @Override
    public Typeface<GlyphRun> typeface(TextRun run) {
        return fonts.typeface(run);
    }

    @Override
    public void glyphs(
            GlyphRun glyphs, TextRun run, @Nullable Shadow shadow, double x, double y, Plane plane, double opacity) {
        // Glyphs are made at powers of two of their usual size, so a text that grows does not need new ones each frame.
        double density = Math.scalb(pixelRatio, Math.getExponent(1.6 * plane.density() / pixelRatio));
        double size = run.font().size();
        if (shadow == null) {
            atlas.paint(glyphs, plane, x, y, size, density, 0, run.color(), opacity);
        } else {
            double left = x + shadow.offsetX();
            double baseline = y + shadow.offsetY();
            atlas.paint(glyphs, plane, left, baseline, size, density, shadow.blur() / 2, shadow.color(), opacity);
        }
    }

    @Override
    public void component(View view, Plane plane, double opacity) {
        if (batch != null && view.component() instanceof Actor actor) {
            actors.paint(view, actor, batch, plane, opacity);
        }
    }

    @Override
    public void dispose() {
        resources.dispose();
    }
}
