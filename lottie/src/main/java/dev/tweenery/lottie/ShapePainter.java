package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.PathMeasure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a shape layer in two passes. The first goes down the items, making the outlines, letting modifiers change them,
 * and listing the paints. The second draws that list backwards, since the first item is on top, and since a modifier
 * also changes what the paints above it draw.
 */
final class ShapePainter {
    /** The coordinates of a group, or of one of a repeater's copies. */
    private static final class Space {
        final Matrix local = new Matrix();
        final Matrix device = new Matrix();
        int parent;
    }

    /** An outline at this frame, in the coordinates of its own group. */
    private static final class Piece {
        final Path path = new Path();
        int space;
        double length;
    }

    /** A paint with the pieces that it draws; or, without a paint, the start or end of an offscreen layer. */
    private static final class Step {
        Item.@Nullable Paint paint;
        int space;
        int from;
        int to;
        double opacity;

        /** How the layer that this step ends is put down, or null if the step begins one. */
        @Nullable
        BlendMode blend;
    }

    private final Pool<Space> spaces = new Pool<>(Space::new);
    private final Pool<Piece> pieces = new Pool<>(Piece::new);
    private final Pool<Step> steps = new Pool<>(Step::new);
    private final Track.Buffer buffer = new Track.Buffer();
    private final Outlines outlines = new Outlines();
    private final Corners corners = new Corners();
    private final Paints paints = new Paints();
    private final PathMeasure measure = new PathMeasure();
    private final Matrix relative = new Matrix();
    private final Matrix product = new Matrix();
    private final Path merged = new Path();
    private final Path spare = new Path();
    private double frame;

    void draw(Canvas canvas, Item.Group group, double at, double opacity, long color) {
        begin(canvas.matrix(), at);
        content(group, 0, opacity, false);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            Item.Paint paint = step.paint;
            if (paint != null) {
                canvas.matrix().set(spaces.get(step.space).device);
                paints.draw(canvas, merge(step.from, step.to, step.space), paint, frame, step.opacity, color);
            } else if (step.blend == null) {
                canvas.beginLayer();
            } else {
                canvas.endLayer(step.opacity, step.blend);
            }
        }
        canvas.matrix().set(spaces.get(0).device);
    }

    /** All the outlines of a group, such as a glyph's. */
    Path outline(Item.Group group) {
        begin(new Matrix(), 0);
        content(group, 0, 1, true);
        Path path = new Path();
        path.append(merge(0, pieces.size(), 0));
        return path;
    }

    private void begin(Matrix device, double at) {
        frame = at;
        spaces.cutTo(0);
        pieces.cutTo(0);
        steps.cutTo(0);
        spaces.add().device.set(device);
    }

    /** @param needed whether something outside the group uses its outlines, even if the group is invisible */
    private void content(Item.Group group, int outer, double outerOpacity, boolean needed) {
        Transform transform = group.transform();
        double opacity = outerOpacity * transform.opacityAt(frame);
        if (opacity == 0 && !needed) {
            return;
        }
        transform.flat(frame, buffer, relative);
        int space = space(outer, relative);
        int firstStep = open(opacity, group.blend());
        int firstPiece = pieces.size();
        List<Item> items = group.items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Item.Group inner) {
                content(inner, space, 1, needed || i < group.lastUser());
            } else if (item instanceof Item.Paint paint) {
                paint(paint, space, firstPiece);
            } else if (item instanceof Item.Trim trim) {
                trim(trim, firstPiece);
            } else if (item instanceof Item.RoundCorners round) {
                round(round.radius().at(frame), firstPiece);
            } else if (item instanceof Item.Repeater repeater) {
                repeat(repeater, space, needed || i < group.lastUser());
            } else {
                Piece piece = pieces.add();
                piece.space = space;
                piece.path.reset();
                outlines.append((Item.Outline) item, frame, piece.path);
            }
        }
        close(firstStep);
    }

    private int space(int parent, Matrix local) {
        Space space = spaces.add();
        space.parent = parent;
        space.local.set(local);
        space.device.set(spaces.get(parent).device).concat(local);
        return spaces.size() - 1;
    }

    /** Lists the end of an offscreen layer if one may be needed, and returns its place, or -1. */
    private int open(double opacity, BlendMode blend) {
        if (opacity == 1 && blend == BlendMode.NORMAL) {
            return -1;
        }
        Step step = steps.add();
        step.paint = null;
        step.opacity = opacity;
        step.blend = blend;
        return steps.size() - 1;
    }

    /** Lists the layer's start; or drops the layer if it shows nothing, or holds a single paint that can fade itself. */
    private void close(int first) {
        if (first < 0) {
            return;
        }
        Step end = steps.get(first);
        int inside = steps.size() - first - 1;
        if (inside == 0 || end.opacity == 0) {
            steps.cutTo(first);
        } else if (inside == 1 && end.blend == BlendMode.NORMAL) {
            Step only = steps.get(first + 1);
            end.paint = only.paint;
            end.space = only.space;
            end.from = only.from;
            end.to = only.to;
            end.opacity *= only.opacity;
            steps.cutTo(first + 1);
        } else {
            Step start = steps.add();
            start.paint = null;
            start.blend = null;
        }
    }

    private void paint(Item.Paint paint, int space, int from) {
        double opacity = Colors.unit(paint.opacity().at(frame) / 100);
        if (opacity == 0 || from == pieces.size()) {
            return;
        }
        int first = open(1, paint.blend());
        Step step = steps.add();
        step.paint = paint;
        step.space = space;
        step.from = from;
        step.to = pieces.size();
        step.opacity = opacity;
        close(first);
    }

    private void repeat(Item.Repeater repeater, int space, boolean needed) {
        int copies = (int)
                Math.min(repeater.mostCopies(), Math.ceil(repeater.copies().at(frame)));
        double offset = repeater.offset().at(frame);
        double first = repeater.startOpacity().at(frame) / 100;
        double last = repeater.endOpacity().at(frame) / 100;
        for (int i = 0; i < copies; i++) {
            int copy = repeater.firstOnTop() ? i : copies - 1 - i;
            repeater.step().repeated(offset + copy, frame, buffer, relative);
            double opacity = Colors.unit(first + (last - first) * copy / Math.max(1, copies - 1));
            content(repeater.content(), space(space, relative), opacity, needed);
        }
    }

    private void round(double radius, int from) {
        for (int i = from; i < pieces.size() && radius > 0; i++) {
            spare.reset();
            corners.round(pieces.get(i).path, radius, spare);
            pieces.get(i).path.set(spare);
        }
    }

    private void trim(Item.Trim trim, int from) {
        double one = Colors.unit(trim.start().at(frame) / 100);
        double other = Colors.unit(trim.end().at(frame) / 100);
        double share = Math.abs(other - one);
        if (share == 1) {
            return;
        }
        double start = Math.min(one, other) + trim.offset().at(frame) / 360;
        start -= Math.floor(start);
        if (trim.endToEnd() && share > 0 && pieces.size() - from > 1) {
            trimEndToEnd(from, start, share);
            return;
        }
        for (int i = from; i < pieces.size(); i++) {
            spare.reset();
            if (share > 0) {
                measure.set(pieces.get(i).path);
                measure.trim(0, share, start, spare);
            }
            pieces.get(i).path.set(spare);
        }
    }

    private void trimEndToEnd(int from, double start, double share) {
        double total = 0;
        for (int i = from; i < pieces.size(); i++) {
            measure.set(pieces.get(i).path);
            pieces.get(i).length = measure.length();
            total += measure.length();
        }
        double low = start * total;
        double high = low + share * total;
        for (int i = from; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (!(low <= 0 && high >= piece.length) && high - total < piece.length) {
                spare.reset();
                measure.set(piece.path);
                keep(low, high, piece.length);
                keep(low - total, high - total, piece.length);
                piece.path.set(spare);
            }
            low -= piece.length;
            high -= piece.length;
        }
    }

    private void keep(double low, double high, double length) {
        if (high > 0 && low < length) {
            measure.segment(Math.max(0, low), Math.min(length, high), spare);
        }
    }

    /** The pieces as one path in a space that holds them all. */
    private Path merge(int from, int to, int space) {
        if (to - from == 1 && pieces.get(from).space == space) {
            return pieces.get(from).path;
        }
        merged.reset();
        for (int i = from; i < to; i++) {
            Piece piece = pieces.get(i);
            relative.reset();
            for (int inner = piece.space; inner != space; inner = spaces.get(inner).parent) {
                relative.set(product.set(spaces.get(inner).local).concat(relative));
            }
            merged.append(piece.path, relative);
        }
        return merged;
    }
}
