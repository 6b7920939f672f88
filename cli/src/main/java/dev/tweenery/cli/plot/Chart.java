package dev.tweenery.cli.plot;

import dev.tweenery.cli.plot.Canvas.Anchor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A legend above two panels, value and velocity, which share their time axis. */
final class Chart extends Figure {
    private static final int[] COLORS = {
        0x2563eb, 0xea580c, 0x059669, 0xc026d3, 0xca8a04, 0x0891b2, 0xbe123c, 0x4b5563, 0x84cc16, 0x4c1d95, 0xf9a8d4,
        0x78350f
    };
    private static final int LEFT = 72;
    private static final int PANEL_WIDTH = 720;
    private static final int VALUE_HEIGHT = 260;
    private static final int VELOCITY_HEIGHT = 180;
    private static final int GAP = 68;
    private static final int LEGEND_ROW = 22;
    private static final int LONGEST_LABEL = 84;

    /** Generous, because an SVG's font is the viewer's choice. */
    private static final int CHARACTER_WIDTH = 8;

    private final List<Series> series;
    private final List<Entry> legend = new ArrayList<>();
    private final Axis time;
    private final int panelsTop;

    private record Entry(String label, int x, int y) {}

    Chart(List<Series> series) {
        if (series.size() > COLORS.length) {
            throw new IllegalArgumentException(
                    "a chart holds at most " + COLORS.length + " motions, but was given " + series.size());
        }
        this.series = series;
        time = Axis.covering(
                0, series.stream().mapToDouble(Series::seconds).max().orElseThrow(), 10);
        int x = LEFT;
        int y = 30;
        for (Series one : series) {
            String label = one.label().length() > LONGEST_LABEL
                    ? one.label().substring(0, LONGEST_LABEL - 1) + "…"
                    : one.label();
            int width = 28 + label.length() * CHARACTER_WIDTH;
            if (x + width > LEFT + PANEL_WIDTH) {
                x = LEFT;
                y += LEGEND_ROW;
            }
            legend.add(new Entry(label, x, y));
            x += width + 16;
        }
        panelsTop = y + 48;
    }

    @Override
    int width() {
        return LEFT + PANEL_WIDTH + 36;
    }

    @Override
    int height() {
        return panelsTop + VALUE_HEIGHT + GAP + VELOCITY_HEIGHT + 56;
    }

    @Override
    void draw(Canvas canvas) {
        for (int i = 0; i < legend.size(); i++) {
            Entry entry = legend.get(i);
            canvas.line(COLORS[i], 3, entry.x, entry.y - 4.5, entry.x + 20, entry.y - 4.5);
            canvas.text(entry.label, entry.x + 28, entry.y, 13, Anchor.START, Canvas.INK);
        }
        panel(canvas, "Value", panelsTop, VALUE_HEIGHT, sample(Series::value), false);
        panel(
                canvas,
                "Velocity, per second",
                panelsTop + VALUE_HEIGHT + GAP,
                VELOCITY_HEIGHT,
                sample(Series::velocity),
                true);
        canvas.text("Time, in seconds", LEFT + PANEL_WIDTH / 2.0, height() - 14, 13, Anchor.MIDDLE, Canvas.INK);
    }

    /** One sample for each column of pixels. */
    private List<double[]> sample(Function<Series, DoubleUnaryOperator> quantity) {
        double end = time.valueAt(time.last());
        return series.stream()
                .map(one -> IntStream.rangeClosed(0, PANEL_WIDTH)
                        .mapToDouble(column -> end * ((double) column / PANEL_WIDTH))
                        .map(quantity.apply(one))
                        .toArray())
                .toList();
    }

    private void panel(Canvas canvas, String title, int top, int height, List<double[]> samples, boolean cutSpikes) {
        Axis axis = axis(samples, cutSpikes);
        // Half a pixel puts a thin line on one row of pixels.
        double left = LEFT + 0.5;
        double bottom = top + height + 0.5;
        canvas.text(title, LEFT, top - 12, 13, Anchor.START, Canvas.INK);
        for (long tick = time.first(); tick <= time.last(); tick++) {
            double x = left + Math.round(PANEL_WIDTH * time.fraction(time.valueAt(tick)));
            canvas.line(tick == 0 ? Canvas.AXIS : Canvas.GRID, 1, x, bottom - height, x, bottom);
            canvas.text(time.label(tick), x, bottom + 18, 12, Anchor.MIDDLE, Canvas.MUTED);
        }
        for (long tick = axis.first(); tick <= axis.last(); tick++) {
            double y = bottom - Math.round(height * axis.fraction(axis.valueAt(tick)));
            canvas.line(tick == 0 ? Canvas.AXIS : Canvas.GRID, 1, left, y, left + PANEL_WIDTH, y);
            canvas.text(axis.label(tick), left - 8, y + 4, 12, Anchor.END, Canvas.MUTED);
        }
        for (int i = 0; i < samples.size(); i++) {
            double[] points = new double[2 * (PANEL_WIDTH + 1)];
            for (int column = 0; column <= PANEL_WIDTH; column++) {
                points[2 * column] = left + column;
                points[2 * column + 1] =
                        bottom - height * Math.max(-0.02, Math.min(1.02, axis.fraction(samples.get(i)[column])));
            }
            canvas.line(COLORS[i], 2, points);
        }
    }

    /** A curve with a vertical tangent has no top speed, so a lone spike may run off the panel. */
    private static Axis axis(List<double[]> samples, boolean cutSpikes) {
        double min = 0;
        double max = 0;
        for (double[] values : samples) {
            double[] sizes = Arrays.stream(values)
                    .map(Math::abs)
                    .filter(size -> size > 0)
                    .sorted()
                    .toArray();
            double limit = cutSpikes && sizes.length > 3 ? 3 * sizes[sizes.length - 4] : 1e300;
            for (double value : values) {
                if (Math.abs(value) <= limit) {
                    min = Math.min(min, value);
                    max = Math.max(max, value);
                }
            }
        }
        return Axis.covering(min, max - min > 1e-300 ? max : 1, 6);
    }
}
