package dev.tweenery.cli.plot;

import dev.tweenery.cli.plot.Canvas.Anchor;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import java.util.Map;

/** Every constant of {@link Curves}, each on a box that spans 0 to 1 both ways. */
final class CurveSheet extends Figure {
    private static final int COLUMNS = 5;
    private static final int CELL_WIDTH = 216;
    private static final int CELL_HEIGHT = 142;
    private static final int BOX_WIDTH = 160;
    private static final int BOX_HEIGHT = 72;
    private static final int MARGIN = 12;

    private final Map<String, Curve> curves = MotionText.constants(Curves.class, Curve.class);

    @Override
    int width() {
        return COLUMNS * CELL_WIDTH + 2 * MARGIN;
    }

    @Override
    int height() {
        return (curves.size() + COLUMNS - 1) / COLUMNS * CELL_HEIGHT + 2 * MARGIN;
    }

    @Override
    void draw(Canvas canvas) {
        int index = 0;
        for (Map.Entry<String, Curve> curve : curves.entrySet()) {
            int row = index / COLUMNS;
            cell(
                    canvas,
                    curve.getKey(),
                    curve.getValue(),
                    MARGIN + index % COLUMNS * CELL_WIDTH,
                    MARGIN + row * CELL_HEIGHT);
            index++;
        }
    }

    private static void cell(Canvas canvas, String name, Curve curve, int x, int y) {
        double left = x + (CELL_WIDTH - BOX_WIDTH) / 2.0 + 0.5;
        double right = left + BOX_WIDTH;
        double top = y + 24.5;
        double bottom = top + BOX_HEIGHT;
        box(canvas, Canvas.AXIS, x + 0.5, y + 0.5, x + CELL_WIDTH + 0.5, y + CELL_HEIGHT + 0.5);
        box(canvas, Canvas.GRID, left, top, right, bottom);
        double[] points = new double[2 * (BOX_WIDTH + 1)];
        for (int column = 0; column <= BOX_WIDTH; column++) {
            points[2 * column] = left + column;
            points[2 * column + 1] = bottom - BOX_HEIGHT * curve.transform((double) column / BOX_WIDTH);
        }
        canvas.line(0x2563eb, 2, points);
        canvas.text(name, x + CELL_WIDTH / 2.0, bottom + 34, 11, Anchor.MIDDLE, Canvas.INK);
    }

    private static void box(Canvas canvas, int color, double left, double top, double right, double bottom) {
        canvas.line(color, 1, left, top, right, top, right, bottom, left, bottom, left, top);
    }
}
