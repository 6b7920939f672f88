package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Brush;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.Stroke;
import java.util.List;

/** Fills or strokes a path as a paint says at a frame. */
final class Paints {
    /** A focus on the rim would leave half the plane without a colour. */
    private static final double FARTHEST_FOCUS = 0.99;

    private final Track.Buffer buffer = new Track.Buffer();
    private final Brush brush = new Brush();
    private final Stroke stroke = new Stroke();

    void draw(Canvas canvas, Path path, Item.Paint paint, double frame, double opacity, long color) {
        Item.Gradient gradient = paint.gradient();
        if (gradient != null) {
            gradient(gradient, frame);
            stops(
                    paint.color().at(frame, buffer),
                    gradient.colors(),
                    paint.color().size(),
                    color);
        } else {
            brush.color(color == Colors.OWN ? Colors.opaque(paint.color().at(frame, buffer)) : (int) color);
        }
        brush.opacity(opacity);
        Item.Pen pen = paint.pen();
        if (pen == null) {
            canvas.fill(path, paint.rule(), brush);
            return;
        }
        double width = pen.width().at(frame);
        if (width > 0) {
            stroke.width(width).cap(pen.cap()).join(pen.join());
            stroke.miterLimit(Math.max(1, pen.miterLimit().at(frame)));
            dash(pen, frame);
            canvas.stroke(path, stroke, brush);
        }
    }

    private void dash(Item.Pen pen, double frame) {
        List<Track> dashes = pen.dashes();
        double[] lengths = buffer.ofSize(dashes.size());
        double period = 0;
        for (int i = 0; i < dashes.size(); i++) {
            lengths[i] = Math.max(0, dashes.get(i).at(frame));
            period += lengths[i];
        }
        if (period > 0) {
            stroke.dash(lengths, dashes.size(), pen.dashOffset().at(frame));
        } else {
            stroke.solid();
        }
    }

    private void gradient(Item.Gradient gradient, double frame) {
        double[] start = gradient.start().at(frame, buffer);
        double x = start[0];
        double y = start[1];
        double[] end = gradient.end().at(frame, buffer);
        if (!gradient.radial()) {
            brush.linear(x, y, end[0], end[1]);
            return;
        }
        double dx = end[0] - x;
        double dy = end[1] - y;
        double reach = Math.max(
                -FARTHEST_FOCUS, Math.min(FARTHEST_FOCUS, gradient.highlight().at(frame) / 100));
        double angle = Math.toRadians(gradient.highlightAngle().at(frame));
        double cos = reach * Math.cos(angle);
        double sin = reach * Math.sin(angle);
        brush.radial(x, y, Math.sqrt(dx * dx + dy * dy), x + dx * cos - dy * sin, y + dx * sin + dy * cos);
    }

    /** Merges the stops of colour with those of opacity, each taking the other's value at its offset. */
    private void stops(double[] stops, int colors, int size, long color) {
        int split = 4 * colors;
        int end = split + (size - split) / 2 * 2;
        int c = 0;
        int o = split;
        double offset = 0;
        while (c < split || o < end) {
            boolean colorNext = o == end || (c < split && stops[c] <= stops[o]);
            double at = stops[colorNext ? c : o];
            double alpha = end == split ? 1 : channel(stops, split, end, 2, o, 1, at);
            int argb = color != Colors.OWN
                    ? Colors.faded((int) color, alpha)
                    : Colors.argb(
                            alpha,
                            channel(stops, 0, split, 4, c, 1, at),
                            channel(stops, 0, split, 4, c, 2, at),
                            channel(stops, 0, split, 4, c, 3, at));
            offset = Math.max(offset, Colors.unit(at));
            brush.stop(offset, argb);
            if (colorNext) {
                c += 4;
            } else {
                o += 2;
            }
        }
    }

    /** A channel's value at an offset between the stop at {@code next} and the one before it. */
    private static double channel(double[] stops, int start, int end, int stride, int next, int channel, double at) {
        int before = Math.max(start, next - stride);
        int after = Math.min(end - stride, next);
        double gap = stops[after] - stops[before];
        double share = gap > 0 ? Colors.unit((at - stops[before]) / gap) : 1;
        return stops[before + channel] + (stops[after + channel] - stops[before + channel]) * share;
    }
}
