package dev.tweenery.react.gdx.font;

import dev.tweenery.shape.ShapeVisitor;
import java.util.BitSet;

/** Traces the edge of a mask by marching squares, since libGDX's FreeType gives pixels and no outlines. */
final class Contours {
    private static final float HALF = 127.5f;

    /** The steps east, south, west and north. */
    private static final int[] DX = {1, 0, -1, 0};

    private static final int[] DY = {0, 1, 0, -1};

    private Contours() {}

    /** Gives the outline in units of which a pixel has {@code scale}, with the pen at x. */
    static void trace(Mask mask, double x, double scale, ShapeVisitor outline) {
        BitSet seen = new BitSet();
        for (int row = 0; row < mask.height; row++) {
            for (int column = 0; column < mask.width; column++) {
                if (isInk(mask, column, row) && !isInk(mask, column + 1, row) && !seen.get(row * mask.width + column)) {
                    follow(mask, column, row, seen, x, scale, outline);
                }
            }
        }
    }

    /** Walks clockwise round the ink, always on an inked pixel and facing a clear one. */
    private static void follow(
            Mask mask, int firstColumn, int firstRow, BitSet seen, double pen, double scale, ShapeVisitor outline) {
        int column = firstColumn;
        int row = firstRow;
        int facing = 0;
        boolean begun = false;
        do {
            if (facing == 0) {
                seen.set(row * mask.width + column);
            }
            float ink = mask.at(column, row);
            double reach = (ink - HALF) / (ink - mask.at(column + DX[facing], row + DY[facing]));
            double x = pen + scale * (mask.left + column + 0.5 + reach * DX[facing]);
            double y = scale * (mask.top + row + 0.5 + reach * DY[facing]);
            if (begun) {
                outline.lineTo(x, y);
            } else {
                outline.moveTo(x, y);
                begun = true;
            }
            int along = (facing + 1) % 4;
            if (!isInk(mask, column + DX[along], row + DY[along])) {
                facing = along;
                continue;
            }
            column += DX[along];
            row += DY[along];
            if (isInk(mask, column + DX[facing], row + DY[facing])) {
                column += DX[facing];
                row += DY[facing];
                facing = (facing + 3) % 4;
            }
        } while (column != firstColumn || row != firstRow || facing != 0);
        outline.close();
    }

    private static boolean isInk(Mask mask, int column, int row) {
        return mask.at(column, row) > HALF;
    }
}
