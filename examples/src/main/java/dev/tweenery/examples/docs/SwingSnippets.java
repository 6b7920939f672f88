package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static java.time.Duration.ofMillis;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.CardPanel;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SharedElement;
import dev.tweenery.swing.SmoothScroll;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import dev.tweenery.swing.SwingLayoutTransition;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** The code in docs/swing.md. */
final class SwingSnippets {
    private SwingSnippets() {}

    static void opening(JComponent field, JScrollPane scrollPane, JPanel list) {
        Motion spring = Motion.spring(ofMillis(400), 0.2);
        SwingAnimator.animate(field, BACKGROUND).to(Color.ORANGE, spring);
        SmoothScroll.install(scrollPane);
        SwingLayoutTransition.install(list);
    }

    static void panel(JPanel form, JPanel parent, Motion spring) {
        MotionPanel card = new MotionPanel(form);
        parent.add(card); // where the form would have gone
        card.setCornerRadius(16);
        SwingAnimator.animate(card, OPACITY).from(0, spring);
        SwingAnimator.animate(card, ROTATION).from(-8, spring);
    }

    static void layout(JPanel list, JComponent row, Motion spring) {
        SwingLayoutTransition.install(list, spring);
        list.add(row, 0); // move it to the top
        list.revalidate();
    }

    static void presence(JPanel list, MotionPanel row, Motion spring) {
        SwingPresence presence = new SwingPresence(list);
        presence.enter(row, Effect.FADE.and(Effect.scale(0.8)), spring);
        presence.exit(row, Effect.slideBySize(1, 0), spring);
    }

    static void cards(CardPanel cards, JComponent settings, JComponent picture, JPanel detail, Motion spring) {
        cards.showCard(settings, Effect.slideBySize(1, 0), Effect.slideBySize(-1, 0), spring);
        SharedElement.move(picture, detail, BorderLayout.CENTER, spring);
    }

    static void drag(MotionPanel sheet) {
        SwingDrag.vertical(sheet, DragAxis.between(0, 300).snappingTo(0, 150, 300));
    }

    static void testing(JFrame window) {
        ManualFrameSource frames = new ManualFrameSource();
        SwingAnimator.drive(window, frames);
    }
}
