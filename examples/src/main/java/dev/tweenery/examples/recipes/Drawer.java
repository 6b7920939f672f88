package dev.tweenery.examples.recipes;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.swing.SwingModal;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

public final class Drawer {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(Drawer::show);
    }

    private static void show() {
        JFrame window = new JFrame("Drawer");
        JLabel page = new JLabel("Showing Inbox", JLabel.CENTER);
        JPanel folders = new JPanel(new FlowLayout(FlowLayout.CENTER, 0, 14));
        folders.setBackground(Color.WHITE);
        folders.setPreferredSize(new Dimension(170, 0));
        Modal drawer = SwingModal.sheet(window, folders, Edge.LEFT);

        for (String name : List.of("Inbox", "Starred", "Sent", "Drafts")) {
            JButton folder = new JButton(name);
            folder.setPreferredSize(new Dimension(140, 32));
            folder.addActionListener(click -> {
                page.setText("Showing " + name);
                drawer.close();
            });
            folders.add(folder);
        }

        JButton menu = new JButton("Menu");
        menu.addActionListener(click -> drawer.open());
        JPanel bar = new JPanel(new FlowLayout(FlowLayout.LEFT, 12, 12));
        bar.add(menu);
        window.add(bar, BorderLayout.NORTH);
        window.add(page, BorderLayout.CENTER);

        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
