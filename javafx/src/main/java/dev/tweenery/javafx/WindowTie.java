package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.frame.FrameSource;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * A window's animator, kept in the window's own properties. JavaFX does not tell closing from hiding, so the animator is
 * only ever hidden: it then asks for no frames, which leaves nothing to keep the window.
 */
final class WindowTie {
    private final Window window;
    private final Animator animator;
    private final ChangeListener<Boolean> onReducedMotion;

    /** For animated things that are not nodes, such as effects: the node that each goes with. */
    private final Map<Object, WeakReference<Node>> owners = new WeakHashMap<>();

    private WindowTie(Window window, FrameSource frames) {
        this.window = window;
        animator = new Animator(frames);
        onReducedMotion = (setting, was, reduced) -> animator.setReducedMotion(reduced);
        animator.disposeEndlessWhen(this::isGone);
        window.showingProperty().addListener((showing, was, is) -> updateVisibility());
        if (window instanceof Stage stage) {
            stage.iconifiedProperty().addListener((iconified, was, is) -> updateVisibility());
        }
        updateVisibility();
    }

    static WindowTie of(Window window) {
        WindowTie tie = find(window);
        if (tie == null) {
            tie = install(window, new PulseSource());
            ReducedMotion.setting().ifPresent(tie::follow);
        }
        return tie;
    }

    static WindowTie install(Window window, FrameSource frames) {
        if (find(window) != null) {
            throw new IllegalStateException("this window has an animator already; give it frames before its first use");
        }
        WindowTie tie = new WindowTie(window, frames);
        window.getProperties().put(WindowTie.class, tie);
        return tie;
    }

    Animator animator() {
        return animator;
    }

    void follow(ObservableBooleanValue reducedMotion) {
        animator.setReducedMotion(reducedMotion.get());
        // The setting outlives every window.
        reducedMotion.addListener(new WeakChangeListener<>(onReducedMotion));
    }

    void own(Object target, Node owner) {
        owners.put(target, new WeakReference<>(owner));
    }

    private static @Nullable WindowTie find(Window window) {
        return window.getProperties().get(WindowTie.class) instanceof WindowTie tie
                        && !tie.animator.scheduler().isClosed()
                ? tie
                : null;
    }

    private void updateVisibility() {
        animator.scheduler().setVisible(window.isShowing() && !(window instanceof Stage stage && stage.isIconified()));
    }

    private boolean isGone(Object target) {
        if (target instanceof Node node) {
            return NodeTie.windowOf(node) != window;
        }
        WeakReference<Node> owner = owners.get(target);
        if (owner == null) {
            return false;
        }
        Node node = owner.get();
        return node == null || isGone(node);
    }
}
