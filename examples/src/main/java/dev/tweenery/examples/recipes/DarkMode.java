package dev.tweenery.examples.recipes;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.swing.SwingThemeFade;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;

public final class DarkMode {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(DarkMode::show);
    }

    private static void show() {
        JFrame window = new JFrame("Settings");
        JCheckBox dark = new JCheckBox("Dark mode");
        dark.addActionListener(click -> SwingThemeFade.run(() -> {
            FlatLaf.setup(dark.isSelected() ? new FlatDarkLaf() : new FlatLightLaf());
            FlatLaf.updateUI();
        }));

        JPanel form = new JPanel(new GridLayout(4, 1, 0, 14));
        form.setBorder(BorderFactory.createEmptyBorder(44, 90, 44, 90));
        form.add(dark);
        form.add(new JTextField("Ada Lovelace"));
        form.add(new JSlider());
        form.add(new JButton("Save"));
        window.add(form);

        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
