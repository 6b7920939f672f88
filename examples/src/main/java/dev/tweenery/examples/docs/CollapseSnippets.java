package dev.tweenery.examples.docs;

import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.gdx.GdxCollapse;
import dev.tweenery.javafx.FxCollapse;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingCollapse;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import javafx.scene.Node;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The code on collapsing in docs/transitions.md. */
final class CollapseSnippets {
    private CollapseSnippets() {}

    static void accordion(JButton header, JComponent details, Node node, Actor actor) {
        header.addActionListener(event -> SwingCollapse.toggle(details));
        FxCollapse.setExpanded(node, false);
        GdxCollapse.setExpanded(actor, true);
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
