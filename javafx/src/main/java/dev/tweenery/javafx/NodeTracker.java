package dev.tweenery.javafx;

import dev.tweenery.engine.Clock;
import dev.tweenery.host.HostAnimator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a node's scope told of its window and of whether it can be seen. It lives in the node's properties.
 *
 * <p>The ancestors of a tracked node are tracked too. Each tracker listens only to its own node and hands changes down, so a change
 * costs no more than the trackers that it concerns, however deep the tree.
 */
final class NodeTracker {
    private final Node node;
    private final Set<NodeTracker> children = new LinkedHashSet<>();
    private final ObservableValue<@Nullable Window> window;
    private final ChangeListener<@Nullable Window> onWindow = (property, was, is) -> rootMoved(is);

    private @Nullable NodeTracker parent;
    private @Nullable HostAnimator animator;
    private @Nullable Clock clock;
    private boolean visible;

    private NodeTracker(Node node) {
        this.node = node;
        window = node.sceneProperty().flatMap(Scene::windowProperty);
    }

    static NodeTracker of(Node node) {
        NodeTracker tracker = (NodeTracker) node.getProperties().get(NodeTracker.class);
        if (tracker == null) {
            tracker = new NodeTracker(node);
            node.getProperties().put(NodeTracker.class, tracker);
            tracker.listen();
        }
        return tracker;
    }

    HostAnimator animator() {
        if (animator == null || animator.scope().isClosed()) {
            animator = new HostAnimator(FxEngine.get().newScope());
            animator.scope().place(clock, visible);
        }
        return animator;
    }

    /** Invalidation listeners are called first, so the application's change listeners find the scope in its place. */
    private void listen() {
        node.parentProperty().addListener(unused -> parentChanged());
        node.visibleProperty().addListener(unused -> move(clock));
        if (node.getParent() == null) {
            window.addListener(onWindow);
            rootMoved(window.getValue());
        } else {
            parentChanged();
        }
    }

    /** A node that loses its parent still has its scene for a moment, and must not be taken for that scene's root. */
    private void parentChanged() {
        window.removeListener(onWindow);
        Parent above = node.getParent();
        if (above == null) {
            window.addListener(onWindow);
        }
        linkTo(above);
        move(parent == null ? null : parent.clock);
    }

    private void linkTo(@Nullable Node above) {
        if (parent != null) {
            parent.children.remove(this);
        }
        parent = above == null ? null : of(above);
        if (parent != null) {
            parent.children.add(this);
        }
    }

    private void rootMoved(@Nullable Window to) {
        linkTo(null);
        if (to != null && !linkToHolder()) {
            // A node gets its scene before its parent lists it.
            Platform.runLater(() -> {
                if (linkToHolder()) {
                    move(clock);
                }
            });
        }
        move(to == null ? null : WindowTracker.of(to).clock());
    }

    /** A clip or the root of a sub-scene has no parent, so its holder is looked for. This is false if none was found. */
    private boolean linkToHolder() {
        Scene scene = node.getScene();
        if (scene == null || node.getParent() != null || node.equals(scene.getRoot())) {
            return true;
        }
        linkTo(holderIn(scene.getRoot()));
        return parent != null;
    }

    private @Nullable Node holderIn(Node tree) {
        Node clip = tree.getClip();
        Node found = clip == null ? null : node.equals(clip) ? tree : holderIn(clip);
        if (found != null) {
            return found;
        }
        if (tree instanceof SubScene sub) {
            return node.equals(sub.getRoot()) ? sub : holderIn(sub.getRoot());
        }
        if (tree instanceof Parent branch) {
            for (Node child : branch.getChildrenUnmodifiable()) {
                found = holderIn(child);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** End callbacks wait until every scope is in its place. */
    private void move(@Nullable Clock to) {
        if (to == null && clock == null) {
            handDown(null); // Nothing is placed, so a tree may still be put together on another thread.
        } else {
            FxEngine.get().nowhere().holdingContinuations(() -> handDown(to));
        }
    }

    private void handDown(@Nullable Clock to) {
        boolean nowVisible = node.isVisible() && to != null && (parent == null || parent.visible);
        if (to == clock && nowVisible == visible) {
            return;
        }
        clock = to;
        visible = nowVisible;
        if (animator != null) {
            animator.scope().place(to, nowVisible);
        }
        // A binding that wakes may change the tree.
        for (NodeTracker child : List.copyOf(children)) {
            if (child.parent == this) {
                child.handDown(clock);
            }
        }
    }
}
