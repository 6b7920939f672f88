package dev.tweenery.shape;

import dev.tweenery.geometry.Rect;
import dev.tweenery.shape.raster.FillRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contour with its part in its shape: what it lies in, and whether it is a hole. */
final class Piece {
    final Rect bounds;
    Contour contour;

    @Nullable
    Piece parent;

    int depth;
    boolean hole;
    boolean hasChildren;

    /** Whether the contour has been reversed, to make solids run clockwise and holes the other way. */
    boolean reversed;

    /** Where it begins and ends along its shape, as fractions of the shape's length. */
    double from;

    double to;

    private final double area;

    /** Whether the outermost contour round it, or it if there is none, ran anticlockwise. */
    private boolean mirrored;

    private Piece(Contour contour) {
        this.contour = contour;
        bounds = contour.bounds();
        area = contour.area();
    }

    /** The pieces of a shape, in the shape's order. They fill the same points as it does. */
    static List<Piece> allOf(Shape shape) {
        List<Piece> pieces = new ArrayList<>();
        double length = 0;
        for (Contour contour : Contour.allOf(shape)) {
            Piece piece = new Piece(contour);
            piece.from = length;
            length += contour.length();
            piece.to = length;
            pieces.add(piece);
        }
        for (int i = 0; length > 0 && i < pieces.size(); i++) {
            pieces.get(i).from /= length;
            pieces.get(i).to /= length;
        }
        List<Piece> bySize = new ArrayList<>(pieces);
        bySize.sort(Comparator.comparingDouble(piece -> -Math.abs(piece.area)));
        for (int i = 0; i < bySize.size(); i++) {
            Piece piece = bySize.get(i);
            piece.mirrored = piece.area < 0;
            for (int j = i - 1; j >= 0 && piece.parent == null; j--) {
                piece.nestIn(bySize.get(j), shape.fillRule());
            }
        }
        for (Piece piece : pieces) {
            boolean fills = piece.contour.isLoop() || piece.hasChildren || piece.parent != null;
            piece.reversed = fills && (piece.area < 0) != piece.hole;
            piece.contour = piece.reversed ? piece.contour.reversed() : piece.contour;
        }
        return pieces;
    }

    private void nestIn(Piece outer, FillRule rule) {
        if (area != 0
                && outer.bounds.left() <= bounds.left()
                && outer.bounds.top() <= bounds.top()
                && outer.bounds.right() >= bounds.right()
                && outer.bounds.bottom() >= bounds.bottom()
                && outer.contour.surrounds(contour.at(0.5, 0), contour.at(0.5, 1))) {
            parent = outer;
            outer.hasChildren = true;
            depth = outer.depth + 1;
            mirrored = outer.mirrored;
            hole = rule == FillRule.EVEN_ODD ? !outer.hole : (area < 0) != mirrored;
        }
    }
}
