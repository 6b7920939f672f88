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
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The vertices of the quads that wait to be drawn in one call. A vertex holds, in this order:
 *
 * <ul>
 *   <li>{@code a_position}: x, y and their divisor in pixels, and the mode plus half the opacity
 *   <li>{@code a_box}: its place within a box, and that box's size
 *   <li>{@code a_color}
 *   <li>{@code a_radii}, clockwise from the top left; a negative one is that of an ellipse
 *   <li>{@code a_detail} and {@code a_extra}, whose meanings depend on the mode
 * </ul>
 *
 * <p>Fills are most of the pixels of most screens, and need only the first three or four. So a batch begins with short
 * vertices and a short shader, and is widened when a quad needs more. That costs no draw call.
 */
final class Vertices implements Disposable {
    // How many floats a vertex needs.
    static final int SQUARE = 9;
    static final int ROUNDED = 13;
    static final int DETAILED = 21;

    private static final int CAPACITY = 2048;

    final float[] floats = new float[CAPACITY * 4 * DETAILED];

    @Nullable
    Texture image;

    @Nullable
    Texture glyphs;

    private final Area viewport;
    private final Format square = new Format(3, "");
    private final Format rounded = new Format(4, "#define ROUNDED\n");
    private final Format detailed = new Format(6, "#define ROUNDED\n#define DETAILED\n");
    private int stride = SQUARE;
    private int quads;

    Vertices(Area viewport) {
        this.viewport = viewport;
    }

    /** Makes room for a quad whose vertices need so many floats, and says where in the floats it begins. */
    int add(int needed) {
        if (quads == CAPACITY) {
            draw();
        }
        if (needed > stride) {
            widen(needed);
        }
        return 4 * stride * quads++;
    }

    /** How many floats each vertex has now. */
    int stride() {
        return stride;
    }

    /** Draws all that has been added. */
    void draw() {
        if (quads == 0) {
            return;
        }
        Format format = stride == SQUARE ? square : stride == ROUNDED ? rounded : detailed;
        ShaderProgram program = format.program;
        program.bind();
        program.setUniformf("u_viewport", viewport.left, viewport.bottom, viewport.width(), viewport.height());
        if (stride == DETAILED) {
            bind("u_glyphs", glyphs, 1);
            bind("u_image", image, 0);
            program.setUniformf(
                    "u_imageSize", image == null ? 1 : image.getWidth(), image == null ? 1 : image.getHeight());
        }
        format.mesh.setVertices(floats, 0, 4 * stride * quads);
        format.mesh.render(program, GL20.GL_TRIANGLES, 0, 6 * quads);
        quads = 0;
        stride = SQUARE;
    }

    @Override
    public void dispose() {
        square.dispose();
        rounded.dispose();
        detailed.dispose();
    }

    private void widen(int wider) {
        for (int vertex = 4 * quads - 1; vertex >= 0; vertex--) {
            System.arraycopy(floats, vertex * stride, floats, vertex * wider, stride);
            Arrays.fill(floats, vertex * wider + stride, (vertex + 1) * wider, 0);
        }
        stride = wider;
    }

    private void bind(String sampler, @Nullable Texture texture, int unit) {
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
        Gdx.gl.glBindTexture(GL20.GL_TEXTURE_2D, texture == null ? 0 : texture.getTextureObjectHandle());
        detailed.program.setUniformi(sampler, unit);
    }

    /** The mesh and the shader for vertices that have only the first few attributes. */
    private static final class Format implements Disposable {
        final ShaderProgram program;
        final Mesh mesh;

        Format(int attributes, String defines) {
            program = new ShaderProgram(defines + read("quad.vert"), defines + read("quad.frag"));
            if (!program.isCompiled()) {
                throw new GdxRuntimeException("cannot compile the shader of views: " + program.getLog());
            }
            VertexAttribute[] all = {
                new VertexAttribute(Usage.Position, 4, "a_position"),
                new VertexAttribute(Usage.Generic, 4, "a_box"),
                new VertexAttribute(Usage.ColorPacked, 4, "a_color"),
                new VertexAttribute(Usage.Generic, 4, "a_radii"),
                new VertexAttribute(Usage.Generic, 4, "a_detail"),
                new VertexAttribute(Usage.Generic, 4, "a_extra")
            };
            mesh = new Mesh(false, CAPACITY * 4, CAPACITY * 6, Arrays.copyOf(all, attributes));
            int[] corners = {0, 1, 2, 2, 3, 0};
            short[] indices = new short[CAPACITY * 6];
            for (int i = 0; i < indices.length; i++) {
                indices[i] = (short) (i / 6 * 4 + corners[i % 6]);
            }
            mesh.setIndices(indices);
        }

        @Override
        public void dispose() {
            mesh.dispose();
            program.dispose();
        }

        private static String read(String name) {
            try (InputStream source = Objects.requireNonNull(Vertices.class.getResourceAsStream(name), name)) {
                return new String(source.readAllBytes(), UTF_8);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
