package dev.tweenery.examples.recipes;

import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

public final class Toast {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(Toast::show);
    }

    private static void show() {
        JFrame window = new JFrame("Toast");
        JPanel column = new OverlapPanel();
        column.setLayout(new BoxLayout(column, BoxLayout.Y_AXIS));
        column.setBorder(BorderFactory.createEmptyBorder(0, 0, 8, 0));
        column.setOpaque(false);
        JPanel glass = (JPanel) window.getGlassPane();
        glass.setLayout(new BorderLayout());
        glass.add(column, BorderLayout.SOUTH);
        glass.setVisible(true);
        SwingPresence toasts = new SwingPresence(column);

        JPanel page = new JPanel(new FlowLayout(FlowLayout.CENTER, 8, 24));
        for (String action : List.of("Save", "Share", "Archive")) {
            JButton button = new JButton(action);
            button.addActionListener(click -> toast(toasts, action + "d"));
            page.add(button);
        }
        window.add(page);

        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }

    private static void toast(SwingPresence toasts, String message) {
        JLabel label = new JLabel(message, JLabel.CENTER);
        label.setOpaque(true);
        label.setBackground(new Color(0x1c2024));
        label.setForeground(Color.WHITE);
        label.setPreferredSize(new Dimension(200, 38));
        MotionPanel pill = new MotionPanel(label);
        pill.setCornerRadius(12);
        JPanel toast = new JPanel(); // Its gaps keep the toasts apart.
        toast.setOpaque(false);
        toast.add(pill);

        Effect effect = Effect.COLLAPSE.and(Effect.FADE);
        Motion spring = Motion.spring(ofMillis(350), 0);
        toasts.enter(toast, effect, spring);
        SwingAnimator.of(toast).play(sequence(pause(ofSeconds(2)), call(() -> toasts.exit(toast, effect, spring))));
    }
}
