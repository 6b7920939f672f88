package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The code in the README. */
final class ReadmeSnippets {
    private ReadmeSnippets() {}

    static void card(JComponent window, JComponent form, JButton next) {
        MotionPanel card = new MotionPanel(form); // any Swing component
        window.add(card);

        Motion spring = Motion.spring(ofMillis(400), 0.2);
        SwingAnimator.animate(card, OPACITY).from(0, spring);

        // A click in mid-flight takes over at full speed.
        next.addActionListener(click -> SwingAnimator.animate(card, TRANSLATE_X).by(120, spring));
        // It can also be caught, thrown and snapped.
        SwingDrag.horizontal(card, DragAxis.between(0, 480).snappingEvery(120));
    }
}
