package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.utils.ScissorStack;
import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;

/** Lends the game's batch to one of its actors, under the transform, clip and layer of that actor's view. */
final class Actors {
    private final Surface surface;
    private final GdxCanvas.ActorDrawer drawer;
    private final Matrix4 projection = new Matrix4();
    private final Matrix4 transform = new Matrix4();
    private final Matrix4 scratch = new Matrix4();
    private final Rectangle clip = new Rectangle();

    Actors(Surface surface, GdxCanvas.ActorDrawer drawer) {
        this.surface = surface;
        this.drawer = drawer;
    }

    void paint(View view, Actor actor, Batch batch, Plane plane, double opacity) {
        surface.quads.flush();
        // Through the stack, so that an actor which clips stays inside the view's clip too.
        Area area = surface.clip();
        float scale = (float) Gdx.graphics.getWidth() / Gdx.graphics.getBackBufferWidth();
        if (area.isEmpty()
                || !ScissorStack.pushScissors(clip.set(
                        scale * area.left, scale * area.bottom, scale * area.width(), scale * area.height()))) {
            return;
        }
        surface.quads.scissor(area);
        surface.touchAll();
        projection.set(batch.getProjectionMatrix());
        transform.set(batch.getTransformMatrix());
        int sourceAlpha = batch.getBlendSrcFuncAlpha();
        float color = batch.getPackedColor();
        // The batch's usual blending would square the alpha that a layer keeps.
        setSourceAlpha(batch, GL20.GL_ONE);
        double bottom = view.height() - view.inset(Side.BOTTOM);
        Projections.fromPlane(plane, surface.viewport, view.inset(Side.LEFT), bottom, scratch);
        batch.setProjectionMatrix(scratch);
        batch.setTransformMatrix(scratch.idt());
        batch.begin();
        try {
            drawer.draw(view, actor, batch, (float) opacity);
        } finally {
            batch.end();
            batch.setProjectionMatrix(projection);
            batch.setTransformMatrix(transform);
            batch.setPackedColor(color);
            setSourceAlpha(batch, sourceAlpha);
            ScissorStack.popScissors();
            surface.resume();
        }
    }

    private static void setSourceAlpha(Batch batch, int factor) {
        batch.setBlendFunctionSeparate(
                batch.getBlendSrcFunc(), batch.getBlendDstFunc(), factor, batch.getBlendDstFuncAlpha());
    }
}
