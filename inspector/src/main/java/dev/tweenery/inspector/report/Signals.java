package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one history of each thing that has a value. Lanes, plots and the graph all refer to these, so they cannot disagree.
 *
 * <p>A node's value is the graph's, whoever changed it. Any other is known only while an animation has it, since the
 * program may set it unheard at any other time.
 */
final class Signals {
    static final int MAX_COMPONENTS = 4;

    private static final int MAX_TEXTS = 50_000;
    private static final double[] UNKNOWN = {};

    private final Samples samples;
    private final Map<String, Signal> byKey = new LinkedHashMap<>();
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    private Set<Signal> changed = new LinkedHashSet<>();
    private boolean partial;

    Signals(Samples samples) {
        this.samples = samples;
    }

    static String keyOf(int node) {
        return "#" + node;
    }

    Signal of(String key) {
        return byKey.computeIfAbsent(key, unused -> new Signal(byKey.size()));
    }

    @Nullable
    Signal find(String key) {
        return byKey.get(key);
    }

    /** Whether a text found no room. */
    boolean isPartial() {
        return partial;
    }

    /** Keeps what has changed as that of a frame. */
    void endFrame(int frame) {
        Set<Signal> due = changed;
        changed = new LinkedHashSet<>();
        due.forEach(signal -> signal.keep(frame));
    }

    Stream<Object> toJson() {
        return byKey.values().stream()
                .map(signal -> Json.object(
                        "shows", signal.shows,
                        "values", signal.values.stream().map(Samples.Series::toJson),
                        "velocities", signal.velocities.stream().map(Samples.Series::toJson)));
    }

    Set<String> texts() {
        return texts.keySet();
    }

    private double indexOf(String text) {
        if (texts.size() == MAX_TEXTS && !texts.containsKey(text)) {
            partial = true;
            return Double.NaN;
        }
        return texts.computeIfAbsent(text, unused -> texts.size());
    }

    /** One thing's value and velocity, where NaN is a gap. A velocity is there only if an animation gave it. */
    final class Signal {
        final int index;

        private final List<Samples.Series> values = new ArrayList<>(1);
        private final List<Samples.Series> velocities = new ArrayList<>(0);
        private String shows = "number";
        private double[] value = UNKNOWN;
        private double[] velocity = UNKNOWN;
        private boolean ofGraph;
        private int animations;

        private Signal(int index) {
            this.index = index;
        }

        void showAsColor() {
            shows = "color";
        }

        /** Takes the value of its node: a number, a text or none. */
        void setNodeValue(@Nullable Object present) {
            ofGraph = true;
            if (present instanceof String text) {
                shows = "text";
                value = new double[] {indexOf(text)};
            } else {
                value = present instanceof Double number ? new double[] {number} : UNKNOWN;
            }
            changed.add(this);
        }

        /** Its node has left the graph. A script's is gone for good, though an animation of it may play on. */
        void dropNode(boolean forGood) {
            setNodeValue(null);
            ofGraph = forGood;
        }

        void animationStarted() {
            animations++;
        }

        /** Takes what an animation says of it, where null is no news. */
        void setAnimated(double @Nullable [] position, double @Nullable [] perSecond) {
            value = ofGraph || position == null ? value : position;
            velocity = perSecond == null ? velocity : perSecond;
            changed.add(this);
        }

        /** Takes what is known of it in the frame in which an animation ends. */
        void animationEnded(double @Nullable [] position, double @Nullable [] perSecond) {
            animations--;
            setAnimated(position == null ? UNKNOWN : position, perSecond == null ? UNKNOWN : perSecond);
        }

        private void keep(int frame) {
            put(values, frame, value);
            put(velocities, frame, velocity);
            if (animations == 0 && (velocity.length > 0 || (!ofGraph && value.length > 0))) {
                setAnimated(UNKNOWN, UNKNOWN);
            }
        }

        private void put(List<Samples.Series> components, int frame, double[] vector) {
            while (components.size() < vector.length) {
                components.add(samples.series());
            }
            for (int i = 0; i < components.size(); i++) {
                components.get(i).put(frame, i < vector.length ? vector[i] : Double.NaN);
            }
        }
    }
}
