package dev.tweenery.examples.docs;

import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingCollapse;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The code on collapsing in docs/transitions.md. */
final class CollapseSnippets {
    private CollapseSnippets() {}

    static void accordion(JButton header, JComponent details) {
        header.addActionListener(event -> SwingCollapse.toggle(details));
    }

    static void sidebar(JComponent sidebar, Motion spring) {
        SwingCollapse.setExpanded(sidebar, false, Effect.COLLAPSE_WIDTH.and(Effect.FADE), spring);
    }

    static void toasts(JComponent column, JComponent toast, Motion spring) {
        SwingPresence toasts = new SwingPresence(column);
        toasts.enter(toast, Effect.COLLAPSE.and(Effect.FADE), spring);
        toasts.exit(toast, Effect.COLLAPSE.and(Effect.FADE), spring);
    }
}
