package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.SCALE;
import static java.time.Duration.ofMillis;

import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.GridBagLayout;
import javax.swing.JFrame;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;

/** A button that springs to twice its size, and back. */
final class Bounce {
    private Bounce() {}

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JToggleButton button = new JToggleButton("Grow");
            MotionPanel card = new MotionPanel(button); // lets a Swing component fade, scale and turn

            Motion spring = Motion.spring(ofMillis(400), 0.3);
            button.addActionListener(click -> {
                double size = button.isSelected() ? 2 : 1;
                SwingAnimator.animate(card, SCALE).to(size, spring);
            });

            JFrame window = new JFrame("Bounce");
            window.setLayout(new GridBagLayout());
            window.add(card);
            window.setSize(320, 200);
            window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            window.setVisible(true);
        });
    }
}
