package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.UIManager;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import org.junit.jupiter.api.Test;

class ThemeFadeTest extends NavigationRig {
    private final JPanel page = get(JPanel::new);

    private static int layers(JFrame window) {
        return get(() -> window.getLayeredPane().getComponentCount());
    }

    @Test
    void theOldLookFadesWhileTheNewTakesInputAndAnotherChangeCarriesOn() {
        JFrame window = show(page);
        ui(() -> SwingThemeFade.run(SECOND, () -> page.setBackground(Color.BLACK)));
        step(5000); // However long the change took, the fade is still to come.
        awaitPixel(50, 50, Color.WHITE);
        step(500);
        awaitPixel(50, 50, new Color(128, 128, 128));
        assertThat(get(() -> window.findComponentAt(50, 50))).isSameAs(page);
        ui(() -> SwingThemeFade.run(SECOND, () -> page.setBackground(Color.RED)));
        play(500);
        awaitPixel(50, 50, new Color(191, 64, 64));
        step(500);
        awaitPixel(50, 50, Color.RED);
        assertThat(layers(window)).isOne();
        step(16);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void everyWindowFadesUnlessItsMotionIsReducedOrItIsDisposedOf() {
        JFrame first = show(page);
        JFrame second = get(() -> {
            JFrame other = bareWindow(new JPanel());
            other.setVisible(true);
            return other;
        });
        ui(() -> {
            SwingAnimator.of(first).setReducedMotion(true);
            SwingThemeFade.run(SECOND, () -> theme(new NimbusLookAndFeel(), first, second));
            assertThat(second.getLayeredPane().getComponentCount()).isEqualTo(2);
            second.dispose();
        });
        play(16);
        assertThat(layers(first)).isOne();
        assertThat(layers(second)).isOne();
    }

    @Test
    void aChangeThatThrowsLeavesNoPictureAndAnEndlessMotionMakesNoChange() {
        JFrame window = show(page);
        ui(() -> {
            assertThatThrownBy(() -> SwingThemeFade.run(() -> UIManager.setLookAndFeel("no.such.Look")))
                    .isInstanceOf(ClassNotFoundException.class);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SwingThemeFade.run(ENDLESS, () -> page.setBackground(Color.RED)));
            assertThat(page.getBackground()).isEqualTo(Color.WHITE);
        });
        assertThat(layers(window)).isOne();
    }
}
