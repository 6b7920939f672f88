package dev.tweenery.vector.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.DrawingCache;
import dev.tweenery.shape.raster.Surface;
import java.nio.IntBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows a drawing, as large as fits, with a pixel of its own for each of the screen's. It starts at the drawing's size.
 * Its texture is freed when it leaves its stage, so only an actor that is drawn by hand must be disposed of.
 */
public sealed class DrawingActor extends Widget implements Disposable permits LottieActor {
    private final DrawingCache cache;
    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private final Matrix4 projection = new Matrix4();
    private final Vector3 corner = new Vector3();
    private final Vector3 along = new Vector3();
    private @Nullable SurfaceTexture texture;

    /** Creates an actor that follows the drawing as it changes. */
    public DrawingActor(Drawing drawing) {
        this((DrawingActor actor) -> drawing);
    }

    /** For a drawing that needs its actor. */
    DrawingActor(Function<DrawingActor, Drawing> drawing) {
        cache = new DrawingCache(drawing.apply(this), DrawingActor::requestRendering);
        setSize(getPrefWidth(), getPrefHeight());
    }

    /** What it shows. */
    public Drawing drawing() {
        return cache.drawing();
    }

    @Override
    public float getPrefWidth() {
        return (float) drawing().size().width();
    }

    @Override
    public float getPrefHeight() {
        return (float) drawing().size().height();
    }

    @Override
    public float getMinWidth() {
        return 0;
    }

    @Override
    public float getMinHeight() {
        return 0;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        validate();
        Color tint = getColor();
        float alpha = tint.a * parentAlpha;
        if (alpha <= 0 || getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        // Before a texture is bound or freed behind the batch's back.
        batch.flush();
        Texture shown = update(batch);
        float color = batch.getPackedColor();
        int source = batch.getBlendSrcFunc();
        int target = batch.getBlendDstFunc();
        int sourceAlpha = batch.getBlendSrcFuncAlpha();
        int targetAlpha = batch.getBlendDstFuncAlpha();
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        batch.setColor(tint.r * alpha, tint.g * alpha, tint.b * alpha, alpha);
        batch.draw(
                shown,
                getX(),
                getY(),
                getOriginX(),
                getOriginY(),
                getWidth(),
                getHeight(),
                getScaleX(),
                getScaleY(),
                getRotation(),
                0,
                0,
                shown.getWidth(),
                shown.getHeight(),
                false,
                false);
        batch.flush();
        batch.setBlendFunctionSeparate(source, target, sourceAlpha, targetAlpha);
        batch.setPackedColor(color);
    }

    /** Frees the texture. Drawing the actor again makes a new one. */
    @Override
    public void dispose() {
        cache.release();
        freeTexture();
    }

    @Override
    protected void setStage(@Nullable Stage stage) {
        super.setStage(stage);
        if (stage == null) {
            dispose();
        }
    }

    private Texture update(Batch batch) {
        // What is being drawn on may be a frame buffer, so neither the stage nor the window knows its size.
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        projection.set(batch.getProjectionMatrix()).mul(batch.getTransformMatrix());
        // Measured about the origin, so that a mere move cannot change the size by a rounding error.
        boolean flat = projection.val[Matrix4.M30] == 0 && projection.val[Matrix4.M31] == 0;
        float x = flat ? 0 : getX();
        float y = flat ? 0 : getY();
        boolean changed =
                cache.update(pixels(x, y, getWidth() * getScaleX(), 0), pixels(x, y, 0, getHeight() * getScaleY()));
        Surface surface = cache.surface();
        SurfaceTexture current = texture;
        if (current == null || current.getWidth() != surface.width() || current.getHeight() != surface.height()) {
            freeTexture();
            current = new SurfaceTexture(surface.width(), surface.height());
            texture = current;
        }
        if (changed) {
            current.upload(surface);
        }
        return current;
    }

    /** How many pixels long a step from a point is. */
    private double pixels(float x, float y, float right, float up) {
        corner.set(x, y, 0).prj(projection);
        along.set(x + right, y + up, 0).prj(projection).sub(corner);
        return Math.hypot(along.x * viewport.get(2), along.y * viewport.get(3)) / 2;
    }

    private void freeTexture() {
        if (texture != null) {
            texture.dispose();
            texture = null;
        }
    }

    /** Matters only to a game that has turned continuous rendering off. */
    private static void requestRendering() {
        if (Gdx.graphics != null) {
            Gdx.graphics.requestRendering();
        }
    }
}
