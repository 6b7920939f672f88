package dev.tweenery.motion.move;

import dev.tweenery.curve.Curve;
import dev.tweenery.interpolation.Stops;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.trajectory.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The route through a set of keyframes. It holds its first and last values outside them. */
final class KeyframeRoute implements Route {
    private final double[] stops;
    private final Leg[] legs;
    private final @Nullable Object first;
    private final @Nullable Object last;

    private KeyframeRoute(double[] stops, Leg[] legs, @Nullable Object first, @Nullable Object last) {
        this.stops = stops;
        this.legs = legs;
        this.first = first;
        this.last = last;
    }

    @Nullable
    Object first() {
        return first;
    }

    @Nullable
    Object last() {
        return last;
    }

    @Override
    public void at(double progress, double[] out) {
        int index = Stops.segmentAt(stops, progress);
        double share = Stops.shareOf(stops, index, progress);
        Leg leg = legs[index];
        leg.line().at(share >= 1 ? 1 : share <= 0 ? 0 : leg.curve().transform(share), out);
    }

    /** It keeps the value that it ends on, since a converter's numbers may only refer to that, as a shape's do. */
    private record Leg(Curve curve, Route line, @Nullable Object end) {}

    /** Keyframes that are checked and converted, but may still lack their start. */
    static final class Draft {
        private final List<? extends Keyframes.Frame<?>> frames;
        private final List<Waypoint> waypoints = new ArrayList<>();
        private final Converter<?> converter;

        <V> Draft(Keyframes<V> keyframes, Converter<V> converter) {
            this.frames = keyframes.frames();
            this.converter = converter;
            keyframes.frames().forEach(frame -> waypoints.add(Waypoint.of("a keyframe", frame.value(), converter)));
        }

        boolean namesItsStart() {
            return frames.get(0).fraction() == 0;
        }

        KeyframeRoute from(Supplier<Waypoint> current) {
            Waypoint first = namesItsStart() ? waypoints.get(0) : current.get();
            Waypoint previous = first;
            Leg[] legs = new Leg[frames.size()];
            double[] stops = new double[legs.length + 1];
            for (int i = 0; i < legs.length; i++) {
                double[] from = previous.vector();
                previous = waypoints.get(i);
                double[] to = previous.vector();
                converter.align(from, to);
                Keyframes.Frame<?> frame = frames.get(i);
                stops[i + 1] = frame.fraction();
                legs[i] = new Leg(frame.curve(), Route.line(from, to), previous.value());
            }
            return new KeyframeRoute(stops, legs, first.value(), previous.value());
        }
    }
}
