package dev.tweenery.examples.tutorials;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.PROGRESS;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.color.Rgba;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;

public final class Board {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(Board::show);
    }

    private static void show() {
        List<JButton> columns = List.of(new JButton("To do"), new JButton("Doing"), new JButton("Done"));
        JPanel headings = new JPanel(new GridLayout(1, 3, 20, 0));
        headings.setBorder(BorderFactory.createEmptyBorder(20, 20, 0, 20));
        columns.forEach(headings::add);

        JLabel task = new JLabel("Water the plants", JLabel.CENTER);
        task.setOpaque(true);
        task.setBackground(new Color(0x3e63dd));
        task.setForeground(Color.WHITE);
        task.setPreferredSize(new Dimension(140, 110));
        MotionPanel card = new MotionPanel(task);
        card.setCornerRadius(14);
        JPanel lane = new OverlapPanel(new FlowLayout(FlowLayout.LEFT, 20, 30));
        lane.add(card);

        JProgressBar progress = new JProgressBar(0, 320);

        JFrame window = new JFrame("Board");
        window.add(headings, BorderLayout.NORTH);
        window.add(lane, BorderLayout.CENTER);
        window.add(progress, BorderLayout.SOUTH);
        window.getContentPane().setPreferredSize(new Dimension(500, 220));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setResizable(false);
        window.pack();
        window.setVisible(true);

        Motion spring = Motion.spring(ofMillis(600), 0.2);
        SwingAnimator.animate(card, OPACITY).from(0, spring);
        SwingAnimator.animate(card, SCALE).from(0.5, spring);

        for (JButton column : columns) {
            int x = 160 * columns.indexOf(column);
            column.addActionListener(
                    click -> SwingAnimator.animate(card, TRANSLATE_X).to(x, spring));
        }

        SwingDrag.horizontal(card, DragAxis.between(0, 320).snappingEvery(160));

        NumberNode position = SwingAnimator.of(card).node(card, TRANSLATE_X);
        position.bind(progress, PROGRESS);
        position.interpolateColor(InputRange.of(0, 320).clamped(), Rgba.ofArgb(0xff3e63dd), Rgba.ofArgb(0xff218358))
                .bindColor(task, BACKGROUND);

        // Each step adds its lines above this one.
    }
}
