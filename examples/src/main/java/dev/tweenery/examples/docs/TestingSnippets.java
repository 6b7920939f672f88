package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.PROGRESS;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.testing.AnimationTester;
import java.awt.EventQueue;
import java.time.Duration;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The code in the page on testing. */
class TestingSnippets {
    @RegisterExtension
    final AnimationTester tester = new AnimationTester();

    @Test
    void fadesIn() {
        AnimatedDouble opacity = tester.animator().value(0);
        opacity.animateTo(1, Motion.timed(ofMillis(200), Curves.LINEAR));

        tester.pump(ofMillis(50));
        assertEquals(0.25, opacity.get(), 1e-9);

        tester.pumpUntilSettled();
        assertEquals(1, opacity.get());
    }

    @RegisterExtension
    final AnimationTester swing = new AnimationTester(EventQueue::invokeLater, EventQueue::isDispatchThread);

    @Test
    void fillsUp() {
        JProgressBar bar = swing.call(JProgressBar::new);
        swing.run(() -> swing.animator().animate(bar, PROGRESS).to(100, Motion.spring(Spring.SMOOTH)));

        swing.pumpUntilSettled();
        swing.run(() -> assertEquals(100, bar.getValue()));
    }

    @Test
    void aScreenFollowsItsOwnClock() {
        swing.run(() -> {
            JPanel screen = new JPanel();
            MotionPanel card = new MotionPanel(new JPanel());
            screen.add(card);
            screen(screen, card);
        });
    }

    private static void screen(JPanel screen, MotionPanel card) {
        ManualFrameSource frames = new ManualFrameSource();
        SwingAnimator.drive(screen, frames);

        SwingAnimator.animate(card, OPACITY).to(0, Motion.timed(ofMillis(200), Curves.LINEAR));
        frames.step(Duration.ZERO); // the run's time starts at its first frame
        frames.step(ofMillis(50));
        assertEquals(0.75, card.getOpacity(), 1e-9);
    }
}
