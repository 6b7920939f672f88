package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.GuestAnimator;
import java.lang.ref.WeakReference;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** What a node knows of animators, kept in its properties: the last one that it used, and its own if it has needed one. */
final class NodeTie {
    private final Node node;
    private WeakReference<@Nullable Animator> last = new WeakReference<>(null);
    private @Nullable GuestAnimator guest;

    /** Stands in for a window that is hidden, so that finite runs end even if the node never gets one. */
    private @Nullable Animator standIn;

    private NodeTie(Node node) {
        this.node = node;
    }

    static NodeTie of(Node node) {
        return (NodeTie) node.getProperties().computeIfAbsent(NodeTie.class, unused -> new NodeTie(node));
    }

    static @Nullable Window windowOf(Node node) {
        return node.getScene() == null ? null : node.getScene().getWindow();
    }

    Animator current() {
        Window window = windowOf(node);
        Animator animator = window != null ? WindowTie.of(window).animator() : waiting();
        if (last.get() != animator) {
            last = new WeakReference<>(animator);
        }
        return animator;
    }

    GuestAnimator guest() {
        if (guest == null || guest.animator().scheduler().isClosed()) {
            GuestAnimator created = new GuestAnimator(this::home, Platform::runLater);
            node.sceneProperty().flatMap(Scene::windowProperty).addListener((window, was, is) -> created.moved());
            guest = created;
        }
        return guest;
    }

    /** The nearest guest at or above the node, or else one for its whole tree. */
    private Animator waiting() {
        Node holder = node;
        while (holder.getParent() != null && !hasGuest(holder)) {
            holder = holder.getParent();
        }
        GuestAnimator found = of(holder).guest();
        Animator previous = last.get();
        if (previous != null) {
            found.succeed(previous);
        }
        return found.animator();
    }

    private static boolean hasGuest(Node node) {
        return node.hasProperties()
                && node.getProperties().get(NodeTie.class) instanceof NodeTie tie
                && tie.guest != null;
    }

    private Animator home() {
        Window window = windowOf(node);
        if (window != null) {
            standIn = null;
            return WindowTie.of(window).animator();
        }
        if (standIn == null) {
            standIn = new Animator(new PulseSource());
            standIn.scheduler().setVisible(false);
            standIn.setReducedMotion(
                    ReducedMotion.setting().map(setting -> setting.get()).orElse(false));
        }
        return standIn;
    }
}
