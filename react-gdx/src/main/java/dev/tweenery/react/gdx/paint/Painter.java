package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.gdx.font.Fonts;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Paints trees of views. It keeps its buffers, textures and glyphs from one frame to the next. */
public final class Painter implements Disposable {
    /** Draws the actor of a view, with the origin at the bottom left of the view's content box. */
    @FunctionalInterface
    public interface ActorDrawer {
        /** The batch has begun. */
        void draw(View view, Actor actor, Batch batch, float opacity);
    }

    private final Surface surface = new Surface();
    private final Quads quads = surface.quads;
    private final Pictures pictures = new Pictures(quads);
    private final Texts texts;
    private final Actors actors;
    private final Matrix4 toClip = new Matrix4();

    /** One for each depth of the tree. The first is the stage's. */
    private final List<Plane> planes = new ArrayList<>(List.of(new Plane()));

    private double pixelRatio;

    /** Compiles the shaders. */
    public Painter(Fonts fonts, ActorDrawer drawer) {
        texts = new Texts(fonts, surface);
        actors = new Actors(surface, drawer);
    }

    /** Decodes an image for later painting, and gives its size. Any thread may call this. */
    public Size load(ImageSource image) throws IOException {
        return pictures.load(image);
    }

    /** Which run of a text view is at a point of it, or -1. */
    public int runAt(View text, double x, double y) {
        Paragraph paragraph = text.paragraph();
        return paragraph == null ? -1 : texts.runAt(text, paragraph, x, y);
    }

    /** Frees what was kept for a view. */
    public void release(View view) {
        pictures.release(view);
    }

    /**
     * Paints a root with its bottom left corner at the origin of a batch, which has begun and is left so.
     *
     * @param ratio how many pixels a point has when nothing is scaled
     */
    public void paint(View root, Batch batch, double ratio, double opacity) {
        pixelRatio = ratio;
        batch.end();
        surface.begin();
        try {
            Plane stage = planes.get(0);
            stage.set(
                    toClip.set(batch.getProjectionMatrix()).mul(batch.getTransformMatrix()),
                    surface.viewport,
                    root.height());
            if (opacity > 0 && stage.density() > 0) {
                // Like a window, it shows nothing beyond its edges.
                surface.pushClip(stage, 0, 0, root.width(), root.height());
                paint(root, 1, batch, Math.min(1, opacity));
            }
        } finally {
            surface.end();
            batch.begin();
        }
    }

    @Override
    public void dispose() {
        texts.dispose();
        pictures.dispose();
        surface.dispose();
    }

    private void paint(View view, int depth, Batch batch, double inherited) {
        if (!view.isVisible()) {
            return;
        }
        if (depth == planes.size()) {
            planes.add(new Plane());
        }
        Plane plane = planes.get(depth);
        plane.set(planes.get(depth - 1), view);
        double opacity = inherited * view.opacity();
        Box box = view.box();
        int bordered = Boxes.borderedSides(box);
        int parts = view.childCount()
                + (view.paragraph() == null ? 0 : 1)
                + (view.picture() == null ? 0 : 1)
                + (view.component() == null ? 0 : 1);
        if (parts + bordered + box.shadowCount() == 0) {
            Boxes.fill(quads, view, plane, opacity);
        } else if (opacity < 1 && overlapsItself(view, bordered, parts) && surface.pushLayer()) {
            paintGroup(view, depth, batch, bordered, 1);
            surface.popLayer(opacity);
        } else {
            paintGroup(view, depth, batch, bordered, opacity);
        }
    }

    /** What does not overlap can fade piece by piece, with no layer and no draw call of its own. */
    private static boolean overlapsItself(View view, int bordered, int parts) {
        Box box = view.box();
        if (parts == 0) {
            return box.shadowCount() > 1
                    || Boxes.hasInsetShadow(box)
                    || (bordered != 0 && !Boxes.areAlike(box, bordered));
        }
        Paragraph paragraph = view.paragraph();
        return parts > 1
                || bordered != 0
                || box.shadowCount() > 0
                || Boxes.isSeen(box.backgroundColor())
                || view.component() instanceof Actor
                || (paragraph != null && !Texts.isPlain(paragraph));
    }

    private void paintGroup(View view, int depth, Batch batch, int bordered, double opacity) {
        Plane plane = planes.get(depth);
        Box box = view.box();
        Picture picture = view.picture();
        Boxes.shadows(quads, view, plane, false, opacity);
        boolean between = picture != null || Boxes.hasInsetShadow(box);
        if (between || bordered == 0) {
            Boxes.fill(quads, view, plane, opacity);
            Boxes.shadows(quads, view, plane, true, opacity);
        }
        if (picture != null) {
            pictures.paint(view, picture, plane, opacity);
        }
        if (bordered != 0) {
            Boxes.borders(quads, view, plane, between ? 0 : box.backgroundColor(), opacity);
        }
        if (!box.clips()) {
            paintContent(view, depth, batch, opacity);
        } else if (view.childCount() > 0 || view.paragraph() != null || view.component() != null) {
            paintClipped(view, depth, batch, opacity);
        }
    }

    /** A level rectangle on whole pixels needs only the scissor. Any other shape is cut out of a layer. */
    private void paintClipped(View view, int depth, Batch batch, double opacity) {
        Plane plane = planes.get(depth);
        Box box = view.box();
        double left = box.borderWidth(Side.LEFT);
        double top = box.borderWidth(Side.TOP);
        double right = view.width() - box.borderWidth(Side.RIGHT);
        double bottom = view.height() - box.borderWidth(Side.BOTTOM);
        if (right <= left || bottom <= top || !surface.shows(plane, left, top, right, bottom)) {
            return;
        }
        boolean square =
                !box.isRounded() && plane.isUpright() && isOnPixel(plane, left, top) && isOnPixel(plane, right, bottom);
        surface.pushClip(plane, left, top, right, bottom);
        boolean layered = !square && surface.pushLayer();
        paintContent(view, depth, batch, opacity);
        if (layered) {
            surface.popLayerInside(view, plane);
        }
        surface.popClip();
    }

    private static boolean isOnPixel(Plane plane, double x, double y) {
        return Area.isWhole(plane.x(x, y)) && Area.isWhole(plane.y(x, y));
    }

    private void paintContent(View view, int depth, Batch batch, double opacity) {
        Plane plane = planes.get(depth);
        Paragraph paragraph = view.paragraph();
        if (paragraph != null) {
            texts.paint(view, paragraph, plane, pixelRatio, opacity);
        }
        if (view.component() instanceof Actor actor) {
            actors.paint(view, actor, batch, plane, opacity);
        }
        for (int i = 0, count = view.childCount(); i < count; i++) {
            paint(view.child(i), depth + 1, batch, opacity);
        }
    }
}
