package dev.tweenery.examples.docs;

import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.testing.AnimationTester;
import java.awt.EventQueue;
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
        DoubleProperty<JProgressBar> value =
                DoubleProperty.ofInt("value", JProgressBar::getValue, JProgressBar::setValue);
        swing.run(() -> swing.animator().animate(bar, value).to(100, Motion.spring(Spring.SMOOTH)));

        swing.pumpUntilSettled();
        swing.run(() -> assertEquals(100, bar.getValue()));
    }
}
