package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.view.View;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Where quads go: the game's frame buffer or a layer over it, within a clip. Layers have the window's coordinates, so
 * nothing that is drawn needs to know of them. It leaves OpenGL's state as it found it.
 */
final class Surface implements Disposable {
    final Area viewport = new Area();
    final Quads quads = new Quads(viewport);

    private final List<Area> clips = new ArrayList<>(List.of(new Area()));
    private final List<Layer> layers = new ArrayList<>();
    private final Plane window = new Plane();
    private final Bounds placed = new Bounds();
    private final Area scratch = new Area();
    private final IntBuffer ints = BufferUtils.newIntBuffer(16);
    private int clipDepth;
    private int layerDepth;

    // The game's state.
    private final Area scissor = new Area();
    private final FloatBuffer clearColor = BufferUtils.newFloatBuffer(16);
    private int target;
    private boolean scissors;
    private boolean testsDepth;
    private boolean culls;

    /** A buffer that is clear outside the area that was last drawn in. */
    private record Layer(FrameBuffer buffer, Area touched) {}

    void begin() {
        read(GL20.GL_VIEWPORT, viewport);
        read(GL20.GL_SCISSOR_BOX, scissor);
        Gdx.gl.glGetIntegerv(GL20.GL_FRAMEBUFFER_BINDING, ints);
        target = ints.get(0);
        scissors = Gdx.gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
        testsDepth = Gdx.gl.glIsEnabled(GL20.GL_DEPTH_TEST);
        culls = Gdx.gl.glIsEnabled(GL20.GL_CULL_FACE);
        clipDepth = 0;
        layerDepth = 0;
        clip().set(0, 0, viewport.right, viewport.top).keepWithin(viewport).keepWithin(scissors ? scissor : viewport);
        quads.clip = clip();
        resume();
    }

    /** Sets the state that quads need, as after the game's own drawing. */
    void resume() {
        bindTarget();
        Gdx.gl.glViewport(viewport.left, viewport.bottom, viewport.width(), viewport.height());
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        quads.scissor(clip());
    }

    void end() {
        quads.flush();
        layerDepth = 0;
        bindTarget();
        quads.scissor(scissor);
        enable(GL20.GL_SCISSOR_TEST, scissors);
        enable(GL20.GL_DEPTH_TEST, testsDepth);
        enable(GL20.GL_CULL_FACE, culls);
    }

    Area clip() {
        return clips.get(clipDepth);
    }

    /** Whether any of a rectangle is within the clip. */
    boolean shows(Plane plane, Bounds bounds) {
        Area clip = quads.clip;
        return placed.set(plane, bounds).reaches(clip.left, clip.bottom, clip.right, clip.top);
    }

    /** Narrows the clip to the pixels around a rectangle. */
    void pushClip(Plane plane, Bounds bounds) {
        Area outer = clip();
        if (++clipDepth == clips.size()) {
            clips.add(new Area());
        }
        quads.clip = clip().set(plane, bounds).keepWithin(outer);
    }

    void popClip() {
        clipDepth--;
        quads.clip = clip();
    }

    /** Sends what follows to a clear layer, unless nothing would show. */
    boolean pushLayer() {
        if (clip().isEmpty()) {
            return false;
        }
        quads.flush();
        Layer layer = layerAt(layerDepth++);
        bindTarget();
        quads.scissor(layer.touched.keepWithin(scratch.set(0, 0, layer.buffer.getWidth(), layer.buffer.getHeight())));
        Gdx.gl.glGetFloatv(GL20.GL_COLOR_CLEAR_VALUE, clearColor);
        Gdx.gl.glClearColor(0, 0, 0, 0);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
        Gdx.gl.glClearColor(clearColor.get(0), clearColor.get(1), clearColor.get(2), clearColor.get(3));
        layer.touched.clear();
        quads.scissor(clip());
        return true;
    }

    /** Ends a layer, and draws all of it at an opacity. */
    void popLayer(double opacity) {
        Area area = endLayer();
        if (!area.isEmpty()) {
            quads.box(area.left, area.bottom, area.width(), area.height()).add(window, Quads.LAYER, 0, opacity);
        }
    }

    /** Ends a layer, and draws the part of it that is inside a view's borders. */
    void popLayerInside(View view, Plane plane) {
        endLayer();
        Boxes.inner(quads, view).add(plane, Quads.LAYER, 0, 1);
    }

    /** Says that something other than quads may have drawn anywhere within the clip. */
    void touchAll() {
        if (quads.touched != null) {
            quads.touched.add(clip());
        }
    }

    @Override
    public void dispose() {
        quads.dispose();
        layers.forEach(layer -> layer.buffer.dispose());
    }

    private Area endLayer() {
        quads.flush();
        Layer layer = layers.get(--layerDepth);
        bindTarget();
        quads.useImage(layer.buffer.getColorBufferTexture());
        return layer.touched.keepWithin(clip());
    }

    private Layer layerAt(int depth) {
        if (depth < layers.size()) {
            FrameBuffer buffer = layers.get(depth).buffer;
            if (buffer.getWidth() >= viewport.right && buffer.getHeight() >= viewport.top) {
                return layers.get(depth);
            }
            layers.remove(depth).buffer.dispose();
        }
        // With depth, for the game's own 3D components.
        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, viewport.right, viewport.top, true);
        layers.add(depth, new Layer(buffer, new Area().set(0, 0, viewport.right, viewport.top)));
        return layers.get(depth);
    }

    private void bindTarget() {
        Layer layer = layerDepth == 0 ? null : layers.get(layerDepth - 1);
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, layer == null ? target : layer.buffer.getFramebufferHandle());
        quads.touched = layer == null ? null : layer.touched;
    }

    private void read(int name, Area area) {
        Gdx.gl.glGetIntegerv(name, ints);
        area.set(ints.get(0), ints.get(1), ints.get(2), ints.get(3));
    }

    private static void enable(int feature, boolean enabled) {
        if (enabled) {
            Gdx.gl.glEnable(feature);
        } else {
            Gdx.gl.glDisable(feature);
        }
    }
}
