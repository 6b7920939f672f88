package dev.tweenery.motion.move;

import dev.tweenery.curve.Curve;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.course.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The route through a set of keyframes. It holds its first and last values outside them. */
final class KeyframeRoute implements Route {
    private final Leg[] legs;
    private final @Nullable Object first;
    private final @Nullable Object last;

    private KeyframeRoute(Leg[] legs, @Nullable Object first, @Nullable Object last) {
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
        int index = 0;
        int high = legs.length - 1;
        while (index < high) {
            int middle = (index + high) >>> 1;
            if (progress >= legs[middle].end()) {
                index = middle + 1;
            } else {
                high = middle;
            }
        }
        Leg leg = legs[index];
        double eased;
        if (progress >= leg.end()) {
            eased = 1;
        } else if (progress <= leg.start()) {
            eased = 0;
        } else {
            eased = leg.curve().transform((progress - leg.start()) / (leg.end() - leg.start()));
        }
        leg.line().at(eased, out);
    }

    private record Leg(double start, double end, Curve curve, Route line) {}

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
            for (int i = 0; i < legs.length; i++) {
                double[] from = previous.vector();
                previous = waypoints.get(i);
                double[] to = previous.vector();
                converter.align(from, to);
                Keyframes.Frame<?> frame = frames.get(i);
                legs[i] =
                        new Leg(i == 0 ? 0 : legs[i - 1].end(), frame.fraction(), frame.curve(), Route.line(from, to));
            }
            return new KeyframeRoute(legs, first.value(), previous.value());
        }
    }
}
