package dev.tweenery.benchmarks.swing;

import dev.tweenery.swing.SwingProperties;
import java.awt.Color;
import java.awt.Dimension;
import javax.swing.JLabel;
import javax.swing.SwingConstants;

/** Labels that move to the right and back. */
final class MovingLabels {
    private static final Dimension SIZE = new Dimension(600, 440);
    private static final int TRAVEL = 120;

    private MovingLabels() {}

    static void animated(Stage stage, int count) {
        JLabel[] labels = addLabels(stage, count);
        stage.showAnimated(SIZE);
        for (int i = 0; i < count; i++) {
            Legs.play(labels[i], SwingProperties.X, i, home(i), home(i) + TRAVEL);
        }
    }

    static void onTimer(Stage stage, int count) {
        JLabel[] labels = addLabels(stage, count);
        stage.showOnTimer(SIZE, millis -> {
            for (int i = 0; i < count; i++) {
                labels[i].setLocation(home(i) + (int) Math.round(TRAVEL * Legs.progress(i, millis)), labels[i].getY());
            }
        });
    }

    private static JLabel[] addLabels(Stage stage, int count) {
        JLabel[] labels = new JLabel[count];
        for (int i = 0; i < count; i++) {
            labels[i] = new JLabel(Integer.toString(i), SwingConstants.CENTER);
            labels[i].setOpaque(true);
            labels[i].setBackground(Color.getHSBColor((float) i / count, 0.5f, 1));
            labels[i].setBounds(home(i), i / 10 % 20 * 22, 40, 20);
            stage.add(labels[i]);
        }
        return labels;
    }

    private static int home(int item) {
        return item % 10 * 48;
    }
}
