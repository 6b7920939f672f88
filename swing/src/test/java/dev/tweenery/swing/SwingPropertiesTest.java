package dev.tweenery.swing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.Motion;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.time.Duration;
import javax.swing.JPanel;
import javax.swing.plaf.ColorUIResource;
import org.junit.jupiter.api.Test;

class SwingPropertiesTest {
    private static final Motion SECOND = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final JPanel panel = new JPanel();

    private void play(long millis) {
        frames.step(Duration.ZERO);
        frames.step(ofMillis(millis));
    }

    @Test
    void aColourFadesInWithoutGreyAndRestsOnTheThemesOwnObject() {
        Color theme = new ColorUIResource(Color.WHITE);
        animator.animate(panel, SwingProperties.BACKGROUND)
                .from(new Color(0, true))
                .to(theme, SECOND);
        play(400);
        assertThat(panel.getBackground()).isEqualTo(new Color(255, 255, 255, 102));
        play(600);
        assertThat(panel.getBackground()).isSameAs(theme);
    }

    @Test
    void boundsAreRoundedAndAnOvershootGivesNoNegativeSize() {
        panel.setBounds(0, 0, 100, 100);
        animator.animate(panel, SwingProperties.BOUNDS)
                .to(new Rectangle(7, -7, 0, 200), Motion.timed(Duration.ofSeconds(1), t -> 2.5 * t));
        play(500);
        assertThat(panel.getBounds()).isEqualTo(new Rectangle(9, -9, 0, 225));
    }

    @Test
    void thePositionOfAMotionPanelIsItsPlaceHoweverItIsDrawn() {
        MotionPanel turned = new MotionPanel(panel);
        turned.setBounds(10, 20, 30, 40);
        turned.setRotation(45);
        animator.animate(turned, SwingProperties.X).by(100, SECOND);
        animator.animate(turned, SwingProperties.HEIGHT).to(60, SECOND);
        play(500);
        assertThat(turned.getLayoutBounds()).isEqualTo(new Rectangle(60, 20, 30, 50));
        assertThat(panel.getSize()).isEqualTo(new Dimension(30, 50));
    }
}
