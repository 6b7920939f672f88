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
import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Plane;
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
 *   <li>{@code a_radii}, clockwise from the top left; a negative one is that of an ellipse
 *   <li>{@code a_color}
 *   <li>{@code a_detail} and {@code a_extra}, whose meanings depend on the kind
 * </ul>
 */
final class Quads implements Disposable {
    // A mode is one of these kinds, plus multiples of OPTION that are that kind's own.
    static final int FILL = 0;
    static final int BORDER = 1;
    static final int SHADOW = 2;
    static final int IMAGE = 3;
    static final int LAYER = 4;
    static final int GRADIENT = 5;
    static final int GLYPH = 6;
    static final int OPTION = 8;

    private static final int CAPACITY = 2048;
    private static final int STRIDE = 21;

    /** Grows with each quad, if it is set. */
    @Nullable
    Area touched;

    /** What quads are confined to. */
    Area clip = new Area();

    /** How far half a pixel reaches along the box's x and y, which is what a smooth edge needs around it. */
    double fringeX;

    double fringeY;

    private final Area viewport;
    private final Area scissor = new Area();
    private final Area pixels = new Area();
    private final Bounds bounds = new Bounds();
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
    private final double[] slope = new double[4];
    private final float[] extra = new float[4];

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
                new VertexAttribute(Usage.Generic, 4, "a_extra"));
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
        return slope(0, 0, 0, 0);
    }

    /** Has the first two numbers of the detail grow along x and y, as a place in a texture does. */
    Quads slope(double firstPerX, double firstPerY, double secondPerX, double secondPerY) {
        slope[0] = firstPerX;
        slope[1] = firstPerY;
        slope[2] = secondPerX;
        slope[3] = secondPerY;
        return this;
    }

    Quads extra(double x, double y, double z, double w) {
        extra[0] = (float) x;
        extra[1] = (float) y;
        extra[2] = (float) z;
        extra[3] = (float) w;
        return this;
    }

    /** Sets the extra numbers to a colour, premultiplied. */
    Quads secondColor(int color) {
        double alpha = (color >>> 24) / 255.0;
        double scale = alpha / 255;
        return extra(scale * (color >> 16 & 0xff), scale * (color >> 8 & 0xff), scale * (color & 0xff), alpha);
    }

    /** Works out the fringe of the box in a plane. */
    void fitFringe(Plane plane) {
        double a = plane.get(0, 0);
        double b = plane.get(0, 1);
        double c = plane.get(1, 0);
        double d = plane.get(1, 1);
        double reach = 0.5;
        if (!plane.isAffine()) {
            // Taken at the middle, with room for the far edge, where pixels are larger.
            double middleX = boxX + boxWidth / 2;
            double middleY = boxY + boxHeight / 2;
            reach = plane.w(middleX, middleY);
            double x = plane.x(middleX, middleY) / reach;
            double y = plane.y(middleX, middleY) / reach;
            a -= x * plane.get(2, 0);
            b -= x * plane.get(2, 1);
            c -= y * plane.get(2, 0);
            d -= y * plane.get(2, 1);
        }
        double scale = Math.abs(reach / (a * d - b * c));
        fringeX = scale * (Math.abs(b) + Math.abs(d));
        fringeY = scale * (Math.abs(a) + Math.abs(c));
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
        fitFringe(plane);
        add(plane, mode, color, opacity, fringeX, fringeY);
    }

    /** Adds a quad that reaches past the box by a margin. */
    void add(Plane plane, int mode, int color, double opacity, double marginX, double marginY) {
        bounds.set(boxX - marginX, boxY - marginY, boxX + boxWidth + marginX, boxY + boxHeight + marginY);
        add(plane, mode, color, opacity, bounds);
    }

    /** Adds a quad that covers a rectangle, and may change that. */
    void add(Plane plane, int mode, int color, double opacity, Bounds quad) {
        confine(plane, quad);
        if (quad.isEmpty()) {
            return;
        }
        if (used == vertices.length) {
            draw();
        }
        float modeAndOpacity = (float) (mode + opacity / 2);
        float packed = NumberUtils.intToFloatColor(color);
        boolean detailed = mode != FILL;
        onlyFills &= !detailed;
        vertex(plane, quad.left(), quad.top(), modeAndOpacity, packed, detailed);
        vertex(plane, quad.right(), quad.top(), modeAndOpacity, packed, detailed);
        vertex(plane, quad.right(), quad.bottom(), modeAndOpacity, packed, detailed);
        vertex(plane, quad.left(), quad.bottom(), modeAndOpacity, packed, detailed);
        if (touched != null) {
            touched.add(pixels.set(plane, quad));
        }
    }

    /** Draws all that has been added, and sets OpenGL's scissor. */
    void scissor(Area area) {
        draw();
        scissor.set(area);
        Gdx.gl.glScissor(area.left, area.bottom, area.width(), area.height());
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

    /** A change of scissor costs a draw call, so a level quad is cut to the clip here, and a turned one often fits. */
    private void confine(Plane plane, Bounds quad) {
        if (plane.isUpright()) {
            double x0 = (clip.left - plane.get(0, 2)) / plane.get(0, 0);
            double x1 = (clip.right - plane.get(0, 2)) / plane.get(0, 0);
            double y0 = (clip.bottom - plane.get(1, 2)) / plane.get(1, 1);
            double y1 = (clip.top - plane.get(1, 2)) / plane.get(1, 1);
            quad.set(
                    Math.max(quad.left(), Math.min(x0, x1)),
                    Math.max(quad.top(), Math.min(y0, y1)),
                    Math.min(quad.right(), Math.max(x0, x1)),
                    Math.min(quad.bottom(), Math.max(y0, y1)));
        } else if (!clip.contains(scissor) && !clip.contains(pixels.set(plane, quad))) {
            scissor(clip);
        }
        if (!scissor.contains(clip)) {
            scissor(plane.isUpright() ? viewport : clip);
        }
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
            to[at + 13] = (float) (detail[0] + slope[0] * x + slope[1] * y);
            to[at + 14] = (float) (detail[1] + slope[2] * x + slope[3] * y);
            to[at + 15] = (float) detail[2];
            to[at + 16] = (float) detail[3];
            System.arraycopy(extra, 0, to, at + 17, 4);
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
            full.setUniformf(
                    "u_imageSize", image == null ? 1 : image.getWidth(), image == null ? 1 : image.getHeight());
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
