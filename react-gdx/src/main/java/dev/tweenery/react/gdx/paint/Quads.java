package dev.tweenery.react.gdx.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.NumberUtils;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A batch of quads for {@code quad.frag}. Describe one with the setters, and then {@link #add} it. A vertex holds:
 *
 * <ul>
 *   <li>{@code a_position}: x, y and their divisor in pixels, and the mode plus half the opacity
 *   <li>{@code a_box}: its place within a rounded box, and that box's size
 *   <li>{@code a_radii}, clockwise from the top left
 *   <li>{@code a_color}
 *   <li>{@code a_detail}, whose meaning depends on the kind, and {@code a_under}, the colour under a border
 * </ul>
 */
final class Quads implements Disposable {
    // A mode is one of these kinds, plus multiples of OPTION that are that kind's own.
    static final int FILL = 0;
    static final int BORDER = 1;
    static final int SHADOW = 2;
    static final int IMAGE = 3;
    static final int LAYER = 4;
    static final int GLYPH = 5;
    static final int OPTION = 8;

    private static final int CAPACITY = 2048;
    private static final int STRIDE = 18;

    /** Grows with each quad, if it is set. */
    @Nullable
    Area touched;

    private final Area viewport;
    private final float[] vertices = new float[CAPACITY * 4 * STRIDE];
    private final Mesh mesh;
    private final ShaderProgram full = compile("");

    /** For a batch of nothing but fills, which is most of the pixels of most screens. */
    private final ShaderProgram plain = compile("#define PLAIN\n");

    private int used;
    private boolean onlyFills = true;
    private @Nullable Texture image;
    private @Nullable Texture glyphs;

    private double boxX;
    private double boxY;
    private float boxWidth;
    private float boxHeight;
    private final float[] radii = new float[4];
    private final double[] detail = new double[4];
    private double detailPerX;
    private double detailPerY;
    private float under;

    Quads(Area viewport) {
        this.viewport = viewport;
        mesh = new Mesh(
                false,
                CAPACITY * 4,
                CAPACITY * 6,
                new VertexAttribute(Usage.Position, 4, "a_position"),
                new VertexAttribute(Usage.Generic, 4, "a_box"),
                new VertexAttribute(Usage.Generic, 4, "a_radii"),
                new VertexAttribute(Usage.ColorPacked, 4, "a_color"),
                new VertexAttribute(Usage.Generic, 4, "a_detail"),
                new VertexAttribute(Usage.ColorPacked, 4, "a_under"));
        int[] corners = {0, 1, 2, 2, 3, 0};
        short[] indices = new short[CAPACITY * 6];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / 6 * 4 + corners[i % 6]);
        }
        mesh.setIndices(indices);
    }

    /** Sets a box with square corners. */
    Quads box(double x, double y, double width, double height) {
        boxX = x;
        boxY = y;
        boxWidth = (float) Math.max(0, width);
        boxHeight = (float) Math.max(0, height);
        return radii(0, 0, 0, 0);
    }

    Quads radii(double topLeft, double topRight, double bottomRight, double bottomLeft) {
        radii[0] = (float) topLeft;
        radii[1] = (float) topRight;
        radii[2] = (float) bottomRight;
        radii[3] = (float) bottomLeft;
        return this;
    }

    Quads detail(double x, double y, double z, double w) {
        detail[0] = x;
        detail[1] = y;
        detail[2] = z;
        detail[3] = w;
        return slope(0, 0);
    }

    /** Has the first two numbers of the detail grow along x and y, as a place in a texture does. */
    Quads slope(double perX, double perY) {
        detailPerX = perX;
        detailPerY = perY;
        return this;
    }

    Quads under(int color) {
        under = NumberUtils.intToFloatColor(color);
        return this;
    }

    /** Sets the texture of images and layers. */
    void useImage(Texture texture) {
        if (image != null && !image.equals(texture)) {
            flush();
        }
        image = texture;
    }

    /** Sets the texture of glyphs. Flush before replacing it. */
    void useGlyphs(Texture texture) {
        glyphs = texture;
    }

    /** Adds a quad that covers the box and its smooth edge. */
    void add(Plane plane, int mode, int color, double opacity) {
        add(plane, mode, color, opacity, plane.fringeX, plane.fringeY);
    }

    /** Adds a quad that reaches past the box by a margin. */
    void add(Plane plane, int mode, int color, double opacity, double marginX, double marginY) {
        if (used == vertices.length) {
            draw();
        }
        double left = boxX - marginX;
        double top = boxY - marginY;
        double right = boxX + boxWidth + marginX;
        double bottom = boxY + boxHeight + marginY;
        float modeAndOpacity = (float) (mode + opacity / 2);
        float packed = NumberUtils.intToFloatColor(color);
        boolean detailed = mode != FILL;
        onlyFills &= !detailed;
        vertex(plane, left, top, modeAndOpacity, packed, detailed);
        vertex(plane, right, top, modeAndOpacity, packed, detailed);
        vertex(plane, right, bottom, modeAndOpacity, packed, detailed);
        vertex(plane, left, bottom, modeAndOpacity, packed, detailed);
        if (touched != null) {
            touched.add(plane, left, top, right, bottom);
        }
    }

    /** Draws all that has been added, and lets go of the image. */
    void flush() {
        draw();
        image = null;
    }

    @Override
    public void dispose() {
        mesh.dispose();
        full.dispose();
        plain.dispose();
    }

    private void vertex(Plane plane, double x, double y, float modeAndOpacity, float color, boolean detailed) {
        float[] to = vertices;
        int at = used;
        used = at + STRIDE;
        to[at] = (float) plane.x(x, y);
        to[at + 1] = (float) plane.y(x, y);
        to[at + 2] = (float) plane.w(x, y);
        to[at + 3] = modeAndOpacity;
        to[at + 4] = (float) (x - boxX);
        to[at + 5] = (float) (y - boxY);
        to[at + 6] = boxWidth;
        to[at + 7] = boxHeight;
        to[at + 8] = radii[0];
        to[at + 9] = radii[1];
        to[at + 10] = radii[2];
        to[at + 11] = radii[3];
        to[at + 12] = color;
        if (detailed) {
            to[at + 13] = (float) (detail[0] + detailPerX * x);
            to[at + 14] = (float) (detail[1] + detailPerY * y);
            to[at + 15] = (float) detail[2];
            to[at + 16] = (float) detail[3];
            to[at + 17] = under;
        }
    }

    private void draw() {
        if (used == 0) {
            return;
        }
        ShaderProgram program = onlyFills ? plain : full;
        program.bind();
        program.setUniformf("u_viewport", viewport.left, viewport.bottom, viewport.width(), viewport.height());
        if (!onlyFills) {
            bind("u_glyphs", glyphs, 1);
            bind("u_image", image, 0);
        }
        mesh.setVertices(vertices, 0, used);
        mesh.render(program, GL20.GL_TRIANGLES, 0, used / (4 * STRIDE) * 6);
        used = 0;
        onlyFills = true;
    }

    private void bind(String sampler, @Nullable Texture texture, int unit) {
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
        Gdx.gl.glBindTexture(GL20.GL_TEXTURE_2D, texture == null ? 0 : texture.getTextureObjectHandle());
        full.setUniformi(sampler, unit);
    }

    private static ShaderProgram compile(String defines) {
        ShaderProgram program = new ShaderProgram(defines + read("quad.vert"), defines + read("quad.frag"));
        if (!program.isCompiled()) {
            throw new GdxRuntimeException("cannot compile the shader of views: " + program.getLog());
        }
        return program;
    }

    private static String read(String name) {
        try (InputStream source = Objects.requireNonNull(Quads.class.getResourceAsStream(name), name)) {
            return new String(source.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
