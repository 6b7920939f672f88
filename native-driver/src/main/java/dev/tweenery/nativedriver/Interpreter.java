package dev.tweenery.nativedriver;

import dev.tweenery.check.Require;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.nativedriver.protocol.Call;
import dev.tweenery.nativedriver.protocol.DriverConfig;
import dev.tweenery.nativedriver.protocol.Kind;
import dev.tweenery.nativedriver.protocol.NodeConfig;
import dev.tweenery.nativedriver.protocol.Operations;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries out calls and events, by handing each to the part of the driver that it concerns. */
final class Interpreter implements Operations, NodeConfig.Site {
    private final Nodes nodes;
    private final AnimatedHost<?> host;
    private final Replies replies;
    private final TaggedGraph graph;
    private final Drivers drivers;
    private final Views<?> views;
    private final Events events = new Events();
    private final @Nullable DriverObserver observer;
    private @Nullable Call current;
    private @Nullable Dispatch spare;

    Interpreter(Nodes nodes, AnimatedHost<?> host, Replies replies, @Nullable DriverObserver observer) {
        this.observer = observer;
        this.nodes = nodes;
        this.host = host;
        this.replies = replies;
        graph = new TaggedGraph(this);
        drivers = new Drivers(nodes.scope(), replies, observer);
        views = new Views<>(host, nodes.scope());
    }

    void run(Call call) {
        current = call;
        try {
            call.action().accept(this);
        } catch (IllegalArgumentException refusal) {
            replies.fault(Fault.of(call, refusal));
        } catch (Throwable error) {
            nodes.scope().report(error);
        } finally {
            current = null;
        }
    }

    void beforeAdvance(long now) {
        views.bindNew();
        drivers.beginWaiting(now);
    }

    void afterAdvance(long now) {
        drivers.mergeShared(now);
    }

    void findViewsAgain() {
        views.findAgain();
    }

    /** With no payload, the event carries only the number. */
    boolean dispatchEvent(int viewTag, String name, @Nullable Map<?, ?> payload, double number) {
        // A view or a listener may dispatch another event in the middle of this one.
        Dispatch dispatch = spare != null ? spare : new Dispatch();
        spare = null;
        try {
            return dispatch.apply(viewTag, name, payload, number);
        } finally {
            dispatch.mappings.clear();
            dispatch.values.clear();
            spare = dispatch;
        }
    }

    void close() {
        drivers.stopAll();
        graph.tags().forEach(this::drop);
        events.clear();
    }

    @Override
    public void create(int tag, NodeConfig config) {
        graph.create(tag, config);
        if (observer != null) {
            observer.created(tag, graph.get(tag).vertex);
        }
    }

    @Override
    public void update(int tag, NodeConfig.Color config) {
        graph.update(tag, config);
    }

    @Override
    public void read(int tag) {
        double value = graph.read(tag);
        replies.add(to -> to.valueRead(tag, value));
    }

    @Override
    public void listen(int tag, boolean listening) {
        // A script may listen to any interpolation. One of colours reports its ARGB, and one of texts has no number.
        TaggedNode node =
                graph.get(tag).config instanceof NodeConfig.Interpolation ? graph.get(tag) : graph.numeric(tag);
        if (listening && node.config.kind() != Kind.TEXT) {
            node.startListening(replies);
        } else {
            node.stopListening();
        }
    }

    @Override
    public void connect(int parent, int child) {
        graph.connect(parent, child);
    }

    @Override
    public void disconnect(int parent, int child) {
        graph.disconnect(parent, child);
    }

    @Override
    public void start(int id, int tag, DriverConfig config, double target) {
        drivers.start(id, graph.get(tag, Kind.VALUE), config, target, current == null ? null : current.origin());
    }

    @Override
    public void stop(int id) {
        drivers.stop(id);
    }

    @Override
    public void setValue(int tag, double value) {
        TaggedNode node = graph.get(tag, Kind.VALUE);
        write(node, node.requireRoomFor(value));
    }

    @Override
    public void setOffset(int tag, double offset) {
        ValueVertex value = graph.get(tag, Kind.VALUE).value();
        Require.finite("value plus offset", value.base() + offset);
        value.setOffset(offset);
        nodes.plan().touch(value);
    }

    @Override
    public void moveSum(int tag, boolean intoOffset) {
        graph.get(tag, Kind.VALUE).value().moveSumInto(intoOffset);
    }

    @Override
    public void connectView(int tag, int viewTag) {
        views.connect(graph.get(tag, Kind.PROPS), viewTag);
    }

    @Override
    public void disconnectView(int tag, int viewTag) {
        views.disconnect(graph.get(tag, Kind.PROPS), viewTag);
    }

    @Override
    public void restoreDefaults(int tag) {
        views.restoreDefaults(graph.get(tag, Kind.PROPS));
    }

    @Override
    public void requireProps(int tag) {
        graph.get(tag, Kind.PROPS);
    }

    @Override
    public void drop(int tag) {
        TaggedNode node = graph.get(tag);
        views.forget(node);
        // Finite ones play out and report, as in React Native; these would ask for frames for ever.
        drivers.stopOn(node, Driver::isEndless);
        graph.drop(node);
        if (observer != null) {
            observer.dropped(node.vertex);
        }
    }

    @Override
    public void addEvent(int viewTag, String name, List<String> path, int tag) {
        events.add(viewTag, name, path, graph.get(tag, Kind.VALUE));
    }

    @Override
    public void removeEvent(int viewTag, String name, int tag) {
        events.remove(viewTag, name, tag);
    }

    @Override
    public Nodes nodes() {
        return nodes;
    }

    @Override
    public int color(Map<?, ?> platformColor) {
        return host.resolveColor(platformColor)
                .orElseThrow(() -> new IllegalArgumentException("the host does not know the platform colour "
                        + Require.quote(platformColor.values().toString())));
    }

    @Override
    public void track(NodeConfig.Tracking tracking) {
        TaggedNode self = graph.find(tracking.tag());
        TaggedNode leader = graph.find(tracking.leader());
        TaggedNode follower = graph.find(tracking.follower());
        if (self != null
                && self.config.equals(tracking)
                && leader != null
                && follower != null
                && follower.config.kind() == Kind.VALUE) {
            drivers.follow(tracking.animationId(), follower, tracking.driver(), leader.vertex.current());
        }
    }

    private void write(TaggedNode node, double value) {
        drivers.stopOn(node, driver -> true);
        node.value().write(value);
        // A value with no edges does not mark itself, and a listener may yet join it before the frame.
        nodes.plan().touch(node.vertex);
    }

    /** The setting of one event's values. It is reused, since a published value sends an event in every frame. */
    private final class Dispatch implements Runnable {
        final List<Events.Mapping> mappings = new ArrayList<>();
        final List<Vertex> values = new ArrayList<>();
        private double[] numbers = {};

        boolean apply(int viewTag, String name, @Nullable Map<?, ?> payload, double number) {
            events.findMatching(viewTag, name, mappings);
            if (mappings.isEmpty()) {
                return false;
            }
            if (numbers.length < mappings.size()) {
                numbers = new double[mappings.size()];
            }
            try {
                for (int i = 0; i < mappings.size(); i++) {
                    numbers[i] = mappings.get(i).read(payload, number);
                    values.add(mappings.get(i).node().vertex);
                }
            } catch (IllegalArgumentException refusal) {
                replies.fault(new Fault("dispatchEvent(" + viewTag + ")", String.valueOf(refusal.getMessage()), null));
                return false;
            }
            views.bindNew();
            nodes.plan().flush(values, this);
            if (name.equals(Events.SCROLL_ENDED)) {
                Set<Integer> tags = new LinkedHashSet<>(List.of(viewTag));
                values.forEach(value -> tags.addAll(graph.tagsOf(value.children())));
                replies.add(to -> to.userDrivenAnimationEnded(List.copyOf(tags)));
            }
            return true;
        }

        @Override
        public void run() {
            for (int i = 0; i < mappings.size(); i++) {
                write(mappings.get(i).node(), numbers[i]);
            }
        }
    }
}
