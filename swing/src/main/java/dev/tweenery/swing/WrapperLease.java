package dev.tweenery.swing;

import dev.tweenery.transition.Look;
import java.awt.Container;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The {@link MotionPanel} that shows a component's entrance or exit: its own, or one that it has only for that long. */
final class WrapperLease {
    private final MotionPanel panel;
    private final @Nullable Container home;
    private @Nullable Look look;

    WrapperLease(JComponent component) {
        JComponent placed = Wrappers.outermost(component);
        panel = placed instanceof MotionPanel own ? own : Wrappers.wrap(placed, true);
        panel.leases++;
        home = panel.getParent();
    }

    /** Refuses a component that would lose its place in a borrowed panel. */
    static void check(JComponent component) {
        if (Wrappers.around(component) == null) {
            Replacement.check(component);
        }
    }

    MotionPanel panel() {
        return panel;
    }

    void present(Look shown, boolean leaving) {
        look = shown;
        panel.present(shown, leaving);
    }

    void close() {
        if (home != null && look != null && look.widthShare() * look.heightShare() == 0) {
            SwingLayoutTransition.of(home).ifPresent(transition -> transition.drop(panel));
        }
        panel.withdraw(look);
        if (--panel.leases == 0 && panel.temporary && panel.equals(Wrappers.of(panel.getContent()))) {
            panel.unwrap();
        } else if (panel.leases == 0 && panel.temporary) {
            // The application has put the content somewhere else.
            Container parent = panel.getParent();
            if (parent != null) {
                parent.remove(panel);
                parent.revalidate();
            }
        }
    }
}
