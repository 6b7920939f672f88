package dev.tweenery.javafx;

import dev.tweenery.host.Disclosure;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Collapses a part of a layout where it is, and expands it to its natural size, while its neighbours follow. A
 * collapsed node is invisible and unmanaged.
 */
public final class FxCollapse {
    private FxCollapse() {}

    /** Whether a part is expanded, or on its way there. */
    public static boolean isExpanded(Node part) {
        return of(part).isExpanded();
    }

    /** Expands a part that is collapsed, and collapses one that is expanded. */
    public static void toggle(Node part) {
        setExpanded(part, !isExpanded(part));
    }

    /** Expands or collapses a part's height on a smooth spring. */
    public static void setExpanded(Node part, boolean expanded) {
        setExpanded(part, expanded, Effect.COLLAPSE, Disclosure.DEFAULT_MOTION);
    }

    /** Expands a part from an effect, such as {@link Effect#COLLAPSE_WIDTH}, or collapses it to that effect. */
    public static void setExpanded(Node part, boolean expanded, Effect collapsed, Motion motion) {
        of(part).setExpanded(expanded, collapsed, motion);
    }

    private static Disclosure of(Node part) {
        if (part.getProperties().get(Disclosure.class) instanceof Disclosure known) {
            return known;
        }
        Disclosure made = new Disclosure(initial -> FxAnimator.value(part, initial), new Part(part));
        part.getProperties().put(Disclosure.class, made);
        return made;
    }

    private static final class Part implements Disclosure.Part {
        private final Node node;
        private @Nullable Look look;

        Part(Node node) {
            this.node = node;
        }

        @Override
        public boolean isVisible() {
            return node.isVisible();
        }

        @Override
        public boolean isPlaceSeen() {
            return node.getParent() != null
                    && node.getScene() != null
                    && NodeTracker.of(node.getParent()).animator().scope().isSeen();
        }

        @Override
        public void setVisible(boolean visible) {
            node.setVisible(visible);
            if (!node.managedProperty().isBound()) { // It is often bound to the visibility.
                node.setManaged(visible);
            }
        }

        @Override
        public void show(Look shown, boolean leaving) {
            look = shown;
            NodeOverlay.of(node).present(shown, leaving);
        }

        @Override
        public void rest() {
            NodeOverlay.of(node).withdraw(look);
            look = null;
        }
    }
}
