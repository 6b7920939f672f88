package dev.tweenery.react.tree;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.react.view.Gradient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The colours of a gradient as they were written, which CSS's rules place along a line of any length. */
record ColorStops(List<Written> written) {
    private static final int MOST = 256;

    /** How many straight pieces stand for the curve that a hint asks for. */
    private static final int HINT_PIECES = 16;

    /** With no colour it is a hint, which says where its neighbours are mixed half and half. */
    record Written(@Nullable Integer color, @Nullable Length position) {}

    static ColorStops decode(@Nullable Object value) {
        List<?> list = Decoder.list(value);
        if (list.isEmpty() || list.size() > MOST) {
            throw Decoder.refusal("a gradient of 1 to " + MOST + " colours", (double) list.size());
        }
        List<Written> written = new ArrayList<>();
        for (Object item : list) {
            Map<?, ?> stop = Decoder.map(item);
            Object color = stop.get("color");
            Object position = stop.get("position");
            boolean between = !written.isEmpty()
                    && written.size() < list.size() - 1
                    && written.get(written.size() - 1).color != null;
            written.add(new Written(
                    color == null && between ? null : Decoder.color(color),
                    position == null ? null : Length.of(position)));
        }
        return new ColorStops(written);
    }

    List<Gradient.Stop> along(double length) {
        double[] offsets = offsets(length);
        List<Gradient.Stop> stops = new ArrayList<>();
        int before = 0;
        for (int i = 0; i < offsets.length; i++) {
            Integer color = written.get(i).color;
            if (color != null) {
                if (i > 0 && written.get(i - 1).color == null) {
                    addCurve(stops, offsets[i - 2], offsets[i - 1], offsets[i], before, color);
                }
                stops.add(stop(offsets[i], color));
                before = color;
            }
        }
        return stops.size() > 1 ? stops : List.of(stops.get(0), stops.get(0));
    }

    /** No stop comes before an earlier one, and those with no position are spread evenly between their neighbours. */
    private double[] offsets(double length) {
        double[] offsets = new double[written.size()];
        int placed = 0;
        for (int i = 0; i < offsets.length; i++) {
            Length position = written.get(i).position;
            if (position != null || i == offsets.length - 1) {
                double offset = position == null ? 1 : position.within(length) / length;
                offsets[i] = i == 0 ? offset : Math.max(offset, offsets[placed]);
                for (int j = placed + 1; j < i; j++) {
                    offsets[j] = offsets[placed] + (offsets[i] - offsets[placed]) * (j - placed) / (i - placed);
                }
                placed = i;
            }
        }
        return offsets;
    }

    private static void addCurve(List<Gradient.Stop> stops, double start, double hint, double end, int from, int to) {
        if (hint == start || hint == end) {
            stops.add(stop(hint, hint == start ? to : from));
            return;
        }
        double power = Math.log((hint - start) / (end - start)) / Math.log(0.5);
        for (int i = 1; i < HINT_PIECES; i++) {
            double share = (double) i / HINT_PIECES;
            Rgba color = ColorSpace.SRGB.mix(Rgba.ofArgb(from), Rgba.ofArgb(to), share);
            stops.add(stop(start + (end - start) * Math.pow(share, power), color.toArgb()));
        }
    }

    /** Unlike CSS, React Native moves a stop that is beyond an end of the line to that end. */
    private static Gradient.Stop stop(double offset, int color) {
        return new Gradient.Stop(Math.max(0, Math.min(1, offset)), color);
    }
}
