package dev.tweenery.swing;

import dev.tweenery.host.Disclosure;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import java.awt.Container;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Collapses a component where it is, and expands it to its natural size, while its neighbours follow. A collapsed
 * component is simply invisible, so {@code setVisible(false)} makes one start that way.
 */
public final class SwingCollapse {
    private SwingCollapse() {}

    /** Whether a part is expanded, or on its way there. */
    public static boolean isExpanded(JComponent part) {
        return of(part).isExpanded();
    }

    /** Expands a part that is collapsed, and collapses one that is expanded. */
    public static void toggle(JComponent part) {
        setExpanded(part, !isExpanded(part));
    }

    /** Expands or collapses a part's height on a smooth spring. */
    public static void setExpanded(JComponent part, boolean expanded) {
        setExpanded(part, expanded, Effect.COLLAPSE, Disclosure.DEFAULT_MOTION);
    }

    /** Expands a part from an effect, such as {@link Effect#COLLAPSE_WIDTH}, or collapses it to that effect. */
    public static void setExpanded(JComponent part, boolean expanded, Effect collapsed, Motion motion) {
        Disclosure disclosure = of(part);
        if (expanded != disclosure.isExpanded()) {
            SharedElement.landNow(part);
        }
        WrapperLease.check(part);
        disclosure.setExpanded(expanded, collapsed, motion);
    }

    private static Disclosure of(JComponent component) {
        SwingAnimator.checkThread();
        JComponent part = Wrappers.innermost(component);
        if (part.getClientProperty(Disclosure.class) instanceof Disclosure known) {
            return known;
        }
        Disclosure made = new Disclosure(initial -> SwingAnimator.of(part).value(initial), new Part(part));
        part.putClientProperty(Disclosure.class, made);
        return made;
    }

    private static final class Part implements Disclosure.Part {
        private final JComponent part;
        private @Nullable WrapperLease lease;

        Part(JComponent part) {
            this.part = part;
        }

        @Override
        public boolean isVisible() {
            return part.isVisible();
        }

        @Override
        public boolean isPlaceSeen() {
            Container parent = Wrappers.outermost(part).getParent();
            return parent != null && ComponentScope.animatorOf(parent).scope().isSeen();
        }

        @Override
        public void setVisible(boolean visible) {
            part.setVisible(visible);
        }

        @Override
        public void show(Look look, boolean leaving) {
            if (lease == null) {
                lease = new WrapperLease(part);
            }
            lease.present(look, leaving);
        }

        @Override
        public void rest() {
            WrapperLease ended = lease;
            lease = null;
            if (ended != null) {
                ended.close();
            }
        }
    }
}
