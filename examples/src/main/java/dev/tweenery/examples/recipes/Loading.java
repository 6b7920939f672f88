package dev.tweenery.examples.recipes;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.vector.swing.LottieView;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;

public final class Loading {
    public static void main(String[] args) {
        FlatLightLaf.setup();
        EventQueue.invokeLater(Loading::show);
    }

    private static void show() {
        JFrame window = new JFrame("Loading");
        LottieView view = new LottieView(Lottie.read(Loading.class, "/loading.json"));
        LottiePlayer player = view.player();
        player.loop("busy");

        JButton start = new JButton("Start");
        start.addActionListener(click -> player.loop("busy"));
        JButton finish = new JButton("Finish");
        finish.addActionListener(click -> player.play("done"));

        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.CENTER, 8, 16));
        buttons.add(start);
        buttons.add(finish);
        window.add(view, BorderLayout.CENTER);
        window.add(buttons, BorderLayout.SOUTH);

        window.getContentPane().setPreferredSize(new Dimension(400, 260));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
