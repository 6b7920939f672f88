package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;
import static java.time.Duration.ofMillis;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import dev.tweenery.swing.SwingLayoutTransition;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.GridLayout;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;

/** The code in docs/swing.md. */
final class SwingSnippets {
    private SwingSnippets() {}

    static void opening(JComponent field, JPanel form, JPanel page) {
        Motion spring = Motion.spring(ofMillis(400), 0.2);

        // Any component can change its colour.
        SwingAnimator.animate(field, BACKGROUND).to(Color.ORANGE, spring);

        // Inside a MotionPanel it can also fade, slide, scale and turn.
        MotionPanel card = new MotionPanel(form);
        page.add(card);
        SwingAnimator.animate(card, OPACITY).from(0, spring);
        SwingAnimator.animate(card, TRANSLATE_Y).from(24, spring);
    }

    static final class Meter extends JComponent {
        private final AnimatedDouble level = SwingAnimator.value(this, 0);

        void setLevel(double share) {
            level.animate().to(share);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            graphics.fillRect(0, 0, (int) (level.get() * getWidth()), getHeight());
        }
    }

    static void wrap(JPanel form, Motion spring) {
        MotionPanel card = MotionPanel.wrap(form); // the form is in a window already
        card.setCornerRadius(16);
        SwingAnimator.animate(card, ROTATION).to(-8, spring);
    }

    static void overlap(MotionPanel card) {
        JPanel board = new OverlapPanel(new GridLayout(2, 3));
        board.add(card);
        card.setRaised(true); // paint it above the other children
    }

    static void layout(JPanel list, JComponent row, Motion spring) {
        SwingLayoutTransition.install(list, spring);
        list.add(row, 0); // move it to the top
        list.revalidate();
    }

    static void presence(JPanel list, JComponent row, Motion spring) {
        SwingPresence presence = new SwingPresence(list);
        presence.enter(row, Effect.FADE.and(Effect.scale(0.8)), spring);
        presence.exit(row, Effect.slideBySize(1, 0), spring);
    }

    static void drag(MotionPanel sheet) {
        SwingDrag.vertical(sheet, DragAxis.between(0, 300).snappingTo(0, 150, 300));
    }

    static void testing(JFrame window) {
        ManualFrameSource frames = new ManualFrameSource();
        SwingAnimator.drive(window, frames);
    }
}
