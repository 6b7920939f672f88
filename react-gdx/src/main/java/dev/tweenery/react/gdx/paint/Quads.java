package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.NumberUtils;
import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Plane;
import org.jspecify.annotations.Nullable;

/**
 * Turns shapes into quads for {@code quad.frag}, within a clip. Describe one with the setters, and then {@link #add} it.
 * {@link Vertices} says what a vertex holds.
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
    private final Bounds placed = new Bounds();
    private final Bounds bounds = new Bounds();
    private final Vertices vertices;

    private double boxX;
    private double boxY;
    private float boxWidth;
    private float boxHeight;
    private boolean rounded;
    private final float[] radii = new float[4];
    private final double[] detail = new double[4];
    private final double[] slope = new double[4];
    private final float[] extra = new float[4];

    Quads(Area viewport) {
        this.viewport = viewport;
        vertices = new Vertices(viewport);
    }

    /** Sets a box with square corners. */
    Quads box(double x, double y, double width, double height) {
        boxX = x;
        boxY = y;
        boxWidth = width > 0 ? (float) width : 0;
        boxHeight = height > 0 ? (float) height : 0;
        rounded = false;
        return this;
    }

    Quads radii(double topLeft, double topRight, double bottomRight, double bottomLeft) {
        radii[0] = (float) topLeft;
        radii[1] = (float) topRight;
        radii[2] = (float) bottomRight;
        radii[3] = (float) bottomLeft;
        rounded = topLeft != 0 || topRight != 0 || bottomRight != 0 || bottomLeft != 0;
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
        if (vertices.image != null && !vertices.image.equals(texture)) {
            flush();
        }
        vertices.image = texture;
    }

    /** Sets the texture of glyphs. Flush before replacing it. */
    void useGlyphs(Texture texture) {
        vertices.glyphs = texture;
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
        double left = quad.left();
        double top = quad.top();
        double right = quad.right();
        double bottom = quad.bottom();
        int at = vertices.add(mode != FILL ? Vertices.DETAILED : rounded ? Vertices.ROUNDED : Vertices.SQUARE);
        int stride = vertices.stride();
        float modeAndOpacity = (float) (mode + opacity / 2);
        float packed = NumberUtils.intToFloatColor(color);
        place(at, plane, left, top, modeAndOpacity, packed);
        place(at + stride, plane, right, top, modeAndOpacity, packed);
        place(at + 2 * stride, plane, right, bottom, modeAndOpacity, packed);
        place(at + 3 * stride, plane, left, bottom, modeAndOpacity, packed);
        for (int corner = 0; stride > Vertices.SQUARE && corner < 4; corner++) {
            describe(at + corner * stride, mode, corner == 1 || corner == 2 ? right : left, corner < 2 ? top : bottom);
        }
        if (touched != null) {
            touched.add(pixels.set(plane, quad));
        }
    }

    /** Draws all that has been added, and sets OpenGL's scissor. */
    void scissor(Area area) {
        vertices.draw();
        scissor.set(area);
        Gdx.gl.glScissor(area.left, area.bottom, area.width(), area.height());
    }

    /** Draws all that has been added, and lets go of the image. */
    void flush() {
        vertices.draw();
        vertices.image = null;
    }

    @Override
    public void dispose() {
        vertices.dispose();
    }

    /** A change of scissor costs a draw call, so a level quad is cut to the clip here, and a turned one often fits. */
    private void confine(Plane plane, Bounds quad) {
        if (plane.isUpright()) {
            if (!clip.contains(placed.set(plane, quad))) {
                cut(plane, quad);
            }
        } else if (!clip.contains(scissor) && !clip.contains(pixels.set(plane, quad))) {
            scissor(clip);
        }
        if (!scissor.contains(clip)) {
            scissor(plane.isUpright() ? viewport : clip);
        }
    }

    private void cut(Plane plane, Bounds quad) {
        double x0 = (clip.left - plane.get(0, 2)) / plane.get(0, 0);
        double x1 = (clip.right - plane.get(0, 2)) / plane.get(0, 0);
        double y0 = (clip.bottom - plane.get(1, 2)) / plane.get(1, 1);
        double y1 = (clip.top - plane.get(1, 2)) / plane.get(1, 1);
        quad.set(
                Math.max(quad.left(), Math.min(x0, x1)),
                Math.max(quad.top(), Math.min(y0, y1)),
                Math.min(quad.right(), Math.max(x0, x1)),
                Math.min(quad.bottom(), Math.max(y0, y1)));
    }

    private void place(int at, Plane plane, double x, double y, float modeAndOpacity, float color) {
        float[] to = vertices.floats;
        to[at] = (float) plane.x(x, y);
        to[at + 1] = (float) plane.y(x, y);
        to[at + 2] = plane.isAffine() ? 1 : (float) plane.w(x, y);
        to[at + 3] = modeAndOpacity;
        to[at + 4] = (float) (x - boxX);
        to[at + 5] = (float) (y - boxY);
        to[at + 6] = boxWidth;
        to[at + 7] = boxHeight;
        to[at + 8] = color;
    }

    private void describe(int at, int mode, double x, double y) {
        float[] to = vertices.floats;
        for (int i = 0; i < 4; i++) {
            to[at + 9 + i] = rounded ? radii[i] : 0;
        }
        if (mode != FILL) {
            to[at + 13] = (float) (detail[0] + slope[0] * x + slope[1] * y);
            to[at + 14] = (float) (detail[1] + slope[2] * x + slope[3] * y);
            to[at + 15] = (float) detail[2];
            to[at + 16] = (float) detail[3];
            System.arraycopy(extra, 0, to, at + 17, 4);
        }
    }
}
