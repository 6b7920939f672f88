package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.graphics.Texture;
import dev.tweenery.geometry.Rect;
import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Plane;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Patch;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.View;
import java.util.List;

/** The patches of pictures, as quads. A bitmap becomes a texture when it is first drawn. */
final class Pictures {
    // The options of an image in the shader.
    private static final int TINTED = Quads.OPTION;
    private static final int REPEATS_U = 2 * Quads.OPTION;
    private static final int REPEATS_V = 4 * Quads.OPTION;
    private static final int PIXELATED = 8 * Quads.OPTION;
    private static final int STRAIGHT_ALPHA = 16 * Quads.OPTION;
    private static final int SMOOTH_EDGES = 32 * Quads.OPTION;

    private final Quads quads;
    private final Resources resources;
    private final Bounds inside = new Bounds();
    private final Bounds covered = new Bounds();

    Pictures(Quads quads, Resources resources) {
        this.resources = resources;
        this.quads = quads;
    }

    void paint(View view, Picture picture, Bitmap bitmap, Plane plane, double opacity) {
        quads.useImage(textureOf(bitmap));
        List<Patch> patches = picture.patches();
        int mode = Quads.IMAGE
                + (picture.isTinted() ? TINTED : 0)
                + (picture.isPixelated() ? PIXELATED : 0)
                + (bitmap.attachment() instanceof Uploaded ? 0 : STRAIGHT_ALPHA);
        inside.setInside(view);
        Boxes.inner(quads, view).fitFringe(plane);
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            boolean turned = patch.orientation().swapsAxes();
            int repeats = (patch.repeatsAcross() ? (turned ? REPEATS_V : REPEATS_U) : 0)
                    + (patch.repeatsDown() ? (turned ? REPEATS_U : REPEATS_V) : 0);
            // Smooth edges would leave seams between patches.
            boolean smooth = patches.size() == 1 && repeats == 0;
            describe(patch, bitmap, picture.blur() / 2);
            cover(patch.area(), smooth ? 1 : 0);
            quads.add(plane, mode + repeats + (smooth ? SMOOTH_EDGES : 0), picture.tint(), opacity, covered);
        }
    }

    /** In texels: the place of the view's points, the deviation of the blur, and the rectangle that may be read. */
    private void describe(Patch patch, Bitmap bitmap, double deviation) {
        int width = bitmap.width();
        int height = bitmap.height();
        double u = width * patch.u(0, 0);
        double v = height * patch.v(0, 0);
        double uPerX = width * patch.u(1, 0) - u;
        double uPerY = width * patch.u(0, 1) - u;
        double vPerX = height * patch.v(1, 0) - v;
        double vPerY = height * patch.v(0, 1) - v;
        Rect source = patch.source();
        quads.detail(u, v, deviation * Math.abs(uPerX + uPerY), deviation * Math.abs(vPerX + vPerY))
                .slope(uPerX, uPerY, vPerX, vPerY)
                .extra(width * source.left(), height * source.top(), width * source.right(), height * source.bottom());
    }

    /** Where an area reaches the borders, the quad goes on for the smooth edge of the view's box. */
    private void cover(Rect area, double fringes) {
        double fringeX = quads.fringeX;
        double fringeY = quads.fringeY;
        covered.set(
                area.left() <= inside.left() ? inside.left() - fringeX : area.left() - fringes * fringeX,
                area.top() <= inside.top() ? inside.top() - fringeY : area.top() - fringes * fringeY,
                area.right() >= inside.right() ? inside.right() + fringeX : area.right() + fringes * fringeX,
                area.bottom() >= inside.bottom() ? inside.bottom() + fringeY : area.bottom() + fringes * fringeY);
    }

    private Texture textureOf(Bitmap bitmap) {
        if (bitmap.attachment() instanceof Texture games) {
            return games;
        }
        return (bitmap.attachment() instanceof Uploaded known ? known : new Uploaded(bitmap, resources))
                .textureOf(bitmap);
    }
}
