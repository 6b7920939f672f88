package dev.tweenery.examples.recipes;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.OverlapPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;

public final class WrongPassword {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(WrongPassword::show);
    }

    private static void show() {
        JFrame window = new JFrame("Sign in");
        JLabel message = new JLabel("Enter your password", JLabel.CENTER);
        JPasswordField password = new JPasswordField(16);
        JButton signIn = new JButton("Sign in");
        JPanel fields = new JPanel(new GridLayout(3, 1, 0, 10));
        fields.setBackground(Color.WHITE);
        fields.setBorder(BorderFactory.createEmptyBorder(16, 24, 24, 24));
        fields.add(message);
        fields.add(password);
        fields.add(signIn);
        MotionPanel form = new MotionPanel(fields);
        form.setCornerRadius(14);

        Keyframes<Double> shake = Keyframes.at(0.15, -16.0)
                .then(0.35, 13.0)
                .then(0.55, -9.0)
                .then(0.75, 5.0)
                .then(1, 0.0);
        Motion fade = Motion.timed(ofMillis(900), Curves.EASE_IN);
        signIn.addActionListener(click -> {
            if (new String(password.getPassword()).equals("swordfish")) {
                message.setText("Welcome back");
            } else {
                message.setText("Wrong password");
                SwingAnimator.animate(form, TRANSLATE_X).through(shake, Motion.timed(ofMillis(450), Curves.LINEAR));
                SwingAnimator.animate(password, BACKGROUND).from(Color.PINK, fade);
            }
        });

        window.setContentPane(new OverlapPanel(new GridBagLayout()));
        window.add(form);
        window.getRootPane().setDefaultButton(signIn);
        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
