package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.node.Arithmetic;
import dev.tweenery.graph.node.ChannelsVertex;
import dev.tweenery.graph.node.ColorInterpolationVertex;
import dev.tweenery.graph.node.CombineVertex;
import dev.tweenery.graph.node.DiffClampVertex;
import dev.tweenery.graph.node.InterpolationVertex;
import dev.tweenery.graph.node.MapVertex;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.graph.node.ObjectVertex;
import dev.tweenery.graph.node.PropsVertex;
import dev.tweenery.graph.node.StyleVertex;
import dev.tweenery.graph.node.TextInterpolationVertex;
import dev.tweenery.graph.node.TransformVertex;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.graph.node.Watcher;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The description of a node. */
public sealed interface NodeConfig {
    /** Stands among the inputs where a config names no node. */
    int NO_TAG = Integer.MIN_VALUE;

    /** What the node gives. */
    Kind kind();

    /** The tags that it reads, one for each input of its vertex. */
    List<Integer> inputs();

    /** Whether an input may be a node of this kind. */
    default boolean accepts(int input, Kind kind) {
        return kind.isNumeric();
    }

    /** Roughly how much it holds, counted in numbers. */
    default int size() {
        return inputs().size();
    }

    /** Makes its vertex, with no inputs and no edges. This may refuse. */
    Vertex build(Site site);

    private static @Nullable Vertex[] unknown(List<Integer> inputs) {
        return new Vertex[inputs.size()];
    }

    /** What building a vertex needs from the frame thread. */
    interface Site {
        /** The graph. */
        Nodes nodes();

        /** A platform colour as ARGB. This may refuse. */
        int color(Map<?, ?> platformColor);

        /** What a tracking node does when an update reaches it. */
        void track(Tracking tracking);
    }

    /** A number that can be set and driven. */
    record Value(double value, double offset) implements NodeConfig {
        @Override
        public Kind kind() {
            return Kind.VALUE;
        }

        @Override
        public List<Integer> inputs() {
            return List.of();
        }

        @Override
        public Vertex build(Site site) {
            Require.finite("value plus offset", value + offset);
            ValueVertex vertex = site.nodes().value(value);
            vertex.setOffset(offset);
            return vertex;
        }
    }

    /** A mapping of its connected parent onto numbers, texts, or colours that are each ARGB or the platform's. */
    record Interpolation(Kind kind, InputRange range, List<Object> outputs, int size) implements NodeConfig {
        @Override
        public List<Integer> inputs() {
            return List.of(NO_TAG);
        }

        @Override
        public Vertex build(Site site) {
            Plan plan = site.nodes().plan();
            if (kind == Kind.TEXT) {
                return new TextInterpolationVertex(plan, null, range, outputs.toArray(String[]::new));
            }
            if (kind == Kind.COLOR) {
                Rgba[] colors = outputs.stream()
                        .map(color -> Rgba.ofArgb(color instanceof Map<?, ?> map ? site.color(map) : (Integer) color))
                        .toArray(Rgba[]::new);
                return new ColorInterpolationVertex(plan, null, range, ColorSpace.STRAIGHT_SRGB, colors);
            }
            double[] numbers = new double[outputs.size()];
            Arrays.setAll(numbers, i -> (Double) outputs.get(i));
            return new InterpolationVertex(plan, null, range, numbers);
        }
    }

    /** A node that computes a number. */
    sealed interface Computed extends NodeConfig {
        @Override
        default Kind kind() {
            return Kind.NUMBER;
        }
    }

    /** A sum, difference, product or quotient. */
    record Combination(Arithmetic operation, List<Integer> inputs) implements Computed {
        @Override
        public Vertex build(Site site) {
            return new CombineVertex(site.nodes().plan(), operation, unknown(inputs));
        }
    }

    /** A remainder. */
    record Modulus(List<Integer> inputs, double modulus) implements Computed {
        @Override
        public Vertex build(Site site) {
            return new MapVertex(site.nodes().plan(), Arithmetic.modulo(modulus), null);
        }
    }

    /** The sum of its input's changes, within bounds. */
    record DiffClamp(List<Integer> inputs, double min, double max) implements Computed {
        @Override
        public Vertex build(Site site) {
            return new DiffClampVertex(site.nodes().plan(), null, min, max);
        }
    }

    /** A colour from four channels, which a platform colour fills in if there is one. */
    record Color(List<Integer> inputs, @Nullable Map<?, ?> platformColor, int size) implements NodeConfig {
        @Override
        public Kind kind() {
            return Kind.COLOR;
        }

        @Override
        public Vertex build(Site site) {
            return new ChannelsVertex(site.nodes().plan(), unknown(inputs));
        }
    }

    /** A list of transform steps. */
    record Transform(List<TransformVertex.Part> parts, List<Integer> inputs, int size) implements NodeConfig {
        @Override
        public Kind kind() {
            return Kind.TRANSFORM;
        }

        @Override
        public boolean accepts(int input, Kind kind) {
            return kind != Kind.COLOR && kind.isAtMost(Kind.OBJECT);
        }

        @Override
        public Vertex build(Site site) {
            return new TransformVertex(site.nodes().plan(), parts, unknown(inputs));
        }
    }

    /** A style, or the props of a view. */
    record Entries(Kind kind, List<String> names, List<Integer> inputs, int size) implements NodeConfig {
        @Override
        public boolean accepts(int input, Kind other) {
            return !kind.isAtMost(other);
        }

        @Override
        public Vertex build(Site site) {
            Plan plan = site.nodes().plan();
            return kind == Kind.PROPS
                    ? new PropsVertex(plan, names, unknown(inputs))
                    : new StyleVertex(plan, names, unknown(inputs));
        }
    }

    /** A tree with nodes among its leaves. */
    record Tree(Object template, List<Integer> inputs, int size) implements NodeConfig {
        @Override
        public Kind kind() {
            return Kind.OBJECT;
        }

        @Override
        public boolean accepts(int input, Kind kind) {
            return kind.isAtMost(Kind.TEXT);
        }

        @Override
        public Vertex build(Site site) {
            return new ObjectVertex(site.nodes().plan(), template, unknown(inputs));
        }
    }

    /** Aims an animation of the follower at the leader. */
    record Tracking(int tag, int animationId, DriverConfig driver, int leader, int follower) implements NodeConfig {
        @Override
        public Kind kind() {
            return Kind.TRACKING;
        }

        @Override
        public List<Integer> inputs() {
            return List.of(leader, follower);
        }

        @Override
        public boolean accepts(int input, Kind kind) {
            return input == 0 ? kind.isNumeric() : kind == Kind.VALUE;
        }

        @Override
        public int size() {
            return driver.size();
        }

        @Override
        public Vertex build(Site site) {
            return new Watcher(site.nodes().plan(), () -> site.track(this), unknown(inputs()));
        }
    }
}
