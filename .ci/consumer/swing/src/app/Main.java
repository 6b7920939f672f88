package app;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import java.awt.EventQueue;
import java.time.Duration;
import javax.swing.JFrame;
import javax.swing.JProgressBar;

public final class Main {
    public static void main(String[] arguments) {
        EventQueue.invokeLater(() -> {
            JFrame window = new JFrame();
            JProgressBar bar = new JProgressBar();
            window.add(bar);
            window.pack();
            window.setVisible(true);
            SwingAnimator.animate(bar, SwingProperties.PROGRESS)
                    .to(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR))
                    .onEnd(reason -> {
                        System.out.println(bar.getValue());
                        window.dispose();
                    });
        });
    }
}
