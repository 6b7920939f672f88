package dev.tweenery.benchmarks.swing;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.Timer;

/** The ways to move the scene. In each, every component swings to the right and back on one curve, at its own pace. */
enum Mover {
    TWEENERY("Tweenery, `X`"),
    /** As one would write it by hand, with the sync that X11 needs to show each frame. */
    TIMER("One `javax.swing.Timer`"),
    /** More than the timer does: each component also fades. */
    FADING("Tweenery, `MotionPanel` with `TRANSLATE_X` and `OPACITY`");

    static final int TRAVEL = 120;
    private static final Curve CURVE = Curves.EASE_IN_OUT;

    final String label;

    Mover(String label) {
        this.label = label;
    }

    JComponent wrap(JComponent component) {
        return this == FADING ? new MotionPanel(component) : component;
    }

    /** Sets the components going, and gives what stops them if closing their window does not. */
    Runnable start(List<JComponent> components) {
        if (this == TIMER) {
            return onTimer(components);
        }
        for (int i = 0; i < components.size(); i++) {
            Motion swing = Motion.timed(Duration.ofMillis(millisOf(i)), CURVE)
                    .repeatForever()
                    .alternate()
                    .essential();
            if (components.get(i) instanceof MotionPanel panel) {
                SwingAnimator.animate(panel, SwingProperties.TRANSLATE_X).to(TRAVEL, swing);
                SwingAnimator.animate(panel, SwingProperties.OPACITY).to(0.3, swing);
            } else {
                SwingAnimator.animate(components.get(i), SwingProperties.X).by(TRAVEL, swing);
            }
        }
        return () -> {};
    }

    private static Runnable onTimer(List<JComponent> components) {
        int[] homes = components.stream().mapToInt(JComponent::getX).toArray();
        long start = System.nanoTime();
        Timer timer = new Timer(16, event -> {
            double millis = (System.nanoTime() - start) / 1e6;
            for (int i = 0; i < homes.length; i++) {
                double progress = 1 - Math.abs(1 - millis / millisOf(i) % 2);
                JComponent component = components.get(i);
                component.setLocation(
                        homes[i] + (int) Math.round(TRAVEL * CURVE.transform(progress)), component.getY());
            }
            EventQueue.invokeLater(Toolkit.getDefaultToolkit()::sync);
        });
        timer.start();
        return timer::stop;
    }

    private static int millisOf(int index) {
        return 700 + index * 37 % 600;
    }
}
