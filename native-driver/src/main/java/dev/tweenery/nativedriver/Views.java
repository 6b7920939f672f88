package dev.tweenery.nativedriver;

import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.node.PropsVertex;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which props node writes to which view. A connection outlives its view, which may be mounted later or come again. */
final class Views<V> {
    private static final int MAX_LINKS = 100_000;

    private final AnimatedHost<V> host;
    private final FrameScheduler scheduler;
    private final Map<TaggedNode, Link> byNode = new LinkedHashMap<>();
    private final Map<Integer, Set<Link>> byView = new HashMap<>();
    /** Links are bound only when their batch is over, so that one which is undone in time costs nothing. */
    private Set<Link> fresh = new LinkedHashSet<>();

    Views(AnimatedHost<V> host, FrameScheduler scheduler) {
        this.host = host;
        this.scheduler = scheduler;
    }

    void connect(TaggedNode node, int viewTag) {
        if (!byNode.containsKey(node)) {
            Quota.requireAtMost(MAX_LINKS, byNode.size() + 1, "connections to views");
        }
        forget(node);
        Link link = new Link((PropsVertex) node.vertex, viewTag);
        byNode.put(node, link);
        byView.computeIfAbsent(viewTag, unused -> new LinkedHashSet<>(2)).add(link);
        bindSoon(link);
    }

    void disconnect(TaggedNode node, int viewTag) {
        Link link = byNode.get(node);
        if (link != null && link.viewTag != viewTag) {
            throw new IllegalArgumentException(
                    "node " + node.tag + " is connected to view " + link.viewTag + ", not to " + viewTag);
        }
        forget(node);
    }

    void forget(TaggedNode node) {
        Link link = byNode.remove(node);
        if (link != null) {
            link.unbind();
            fresh.remove(link);
            byView.computeIfPresent(
                    link.viewTag, (unused, links) -> links.remove(link) && links.isEmpty() ? null : links);
        }
    }

    void restoreDefaults(TaggedNode node) {
        Link link = byNode.get(node);
        V view = link == null ? null : link.view;
        if (link == null || view == null) {
            return;
        }
        for (Link other : byView.getOrDefault(link.viewTag, Set.of())) {
            if (other != link) {
                bindSoon(other);
            }
        }
        host.restoreDefaults(view);
    }

    void bindNew() {
        if (!fresh.isEmpty()) {
            Set<Link> links = fresh;
            fresh = new LinkedHashSet<>();
            links.forEach(Link::find);
        }
    }

    void findAgain() {
        for (Link link : byNode.values()) {
            link.find();
        }
    }

    private void bindSoon(Link link) {
        link.unbind();
        fresh.add(link);
        scheduler.requestFrame();
    }

    private final class Link {
        final PropsVertex props;
        final int viewTag;

        @Nullable
        V view;

        private @Nullable Subscription binding;

        Link(PropsVertex props, int viewTag) {
            this.props = props;
            this.viewTag = viewTag;
        }

        @SuppressWarnings("ReferenceEquality") // An equal view in another object has none of the props.
        void find() {
            V found = lookUp();
            if (found != view) {
                unbind();
                view = found;
                binding = found == null ? null : props.bindInFrame(found, host);
            }
        }

        void unbind() {
            if (binding != null) {
                binding.close();
            }
            binding = null;
            view = null;
        }

        private @Nullable V lookUp() {
            try {
                return host.findView(viewTag);
            } catch (Throwable error) {
                scheduler.report(error);
                return null;
            }
        }
    }
}
