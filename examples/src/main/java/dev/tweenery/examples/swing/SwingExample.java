package dev.tweenery.examples.swing;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.PROGRESS;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;

import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.Interaction;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SmoothScroll;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingLayoutTransition;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.time.Duration;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTextField;

/** A to-do list of stock components, in whichever look and feel is the default. */
public final class SwingExample extends JPanel {
    private static final Motion SPRING = Motion.spring(Spring.SNAPPY);
    private static final Effect POP = Effect.FADE.and(Effect.scale(0.8));

    private final JPanel list = new JPanel();
    private final SwingPresence presence = new SwingPresence(list);
    private final JProgressBar progress = new JProgressBar(0, 1000);
    private int added;
    private int done;

    private SwingExample() {
        super(new BorderLayout(0, 8));
        setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
        list.setLayout(new BoxLayout(list, BoxLayout.Y_AXIS));
        SwingLayoutTransition.install(list);
        JScrollPane pane = new JScrollPane(list);
        SmoothScroll.install(pane);

        JTextField field = new JTextField();
        MotionPanel shaken = new MotionPanel(field);
        JButton add = new JButton("Add");
        MotionPanel pressed = new MotionPanel(add);
        Interaction.of(add).press().interpolate(InputRange.UNIT, 1, 0.88).bind(pressed, SCALE);
        field.addActionListener(event -> add.doClick());
        add.addActionListener(event -> {
            if (field.getText().isBlank()) {
                SwingAnimator.animate(shaken, TRANSLATE_X)
                        .withVelocity(500)
                        .to(0, Motion.spring(Duration.ofMillis(180), 0.8));
            } else {
                addTask(field.getText());
                field.setText("");
            }
        });

        JPanel entry = new JPanel(new BorderLayout(8, 0));
        entry.add(shaken);
        entry.add(pressed, BorderLayout.EAST);
        add(entry, BorderLayout.NORTH);
        add(pane);
        add(progress, BorderLayout.SOUTH);
        List.of("Scroll once the list is long", "Add a task, or an empty one", "Tick a task")
                .forEach(this::addTask);
    }

    /** Opens the window. */
    public static void main(String[] args) {
        EventQueue.invokeLater(() -> {
            MotionPanel content = new MotionPanel(new SwingExample());
            JFrame window = new JFrame("Tasks");
            window.add(content);
            window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            window.setSize(400, 360);
            window.setLocationRelativeTo(null);
            SwingAnimator.animate(content, OPACITY).from(0, Motion.spring(Spring.SMOOTH));
            SwingAnimator.animate(content, TRANSLATE_Y).from(24, Motion.spring(Spring.SMOOTH));
            window.setVisible(true);
        });
    }

    private void addTask(String text) {
        JCheckBox box = new JCheckBox();
        box.putClientProperty("html.disable", true);
        box.setText(text);
        box.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
        MotionPanel row = new MotionPanel(box);
        box.addActionListener(event -> {
            box.setEnabled(false);
            presence.exit(row, Effect.FADE.and(Effect.slide(80, 0)), SPRING);
            done++;
            showProgress();
        });
        list.add(row, 0);
        presence.enter(row, POP, SPRING);
        added++;
        showProgress();
    }

    private void showProgress() {
        SwingAnimator.animate(progress, PROGRESS).to(1000.0 * done / added, SPRING);
    }
}
