package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.frame.Subscription;
import java.awt.Color;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Panes whose unit is 10 pixels, and events of one unit, as macOS sends them. */
class SmoothScrollTest extends WindowRig {
    private JScrollPane outer;
    private JScrollPane inner;
    private JPanel page;
    private Subscription smoothing;
    private long when;

    private static JScrollPane pane(JPanel view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(null);
        pane.getVerticalScrollBar().setUnitIncrement(10);
        return pane;
    }

    @BeforeEach
    void nest() {
        page = get(() -> block(Color.WHITE, 300, 2000));
        outer = get(() -> pane(page));
        JFrame window = show(outer);
        ui(() -> {
            smoothing = SmoothScroll.install(window, SECOND);
            inner = pane(block(Color.RED, 100, 130));
            inner.setBounds(0, 0, 200, 100);
            page.add(inner);
            inner.validate();
        });
    }

    private void wheel(JScrollPane pane, int rotation, double precise) {
        when += 50;
        ui(() -> pane.dispatchEvent(new MouseWheelEvent(
                pane, MouseEvent.MOUSE_WHEEL, when, 0, 5, 5, 5, 5, 0, false, 0, 1, rotation, precise)));
    }

    private static int offset(JScrollPane pane) {
        return get(() -> pane.getVerticalScrollBar().getValue());
    }

    @Test
    void anInnerPaneKeepsItsGestureAndPassesTheNextOn() {
        for (int i = 0; i < 5; i++) {
            wheel(inner, 1, 1);
            play(1000);
        }
        assertThat(offset(inner)).isEqualTo(30);
        assertThat(offset(outer)).isZero();
        when += 1000;
        wheel(inner, 2, 2);
        play(500);
        assertThat(offset(outer)).isEqualTo(10);
    }

    @Test
    void aPaneThatPassesUnderThePointerDoesNotSteal() {
        wheel(outer, 1, 1);
        wheel(inner, 1, 1);
        play(1000);
        assertThat(offset(outer)).isEqualTo(20);
        assertThat(offset(inner)).isZero();
    }

    @Test
    void aMacWheelGlidesAsFarAsSwingJumps() {
        Runnable turn = () -> {
            wheel(outer, 1, 0.100006);
            wheel(outer, 1, 0.7);
            wheel(outer, 3, 2.6);
        };
        turn.run();
        assertThat(offset(outer)).isZero();
        play(1000);
        assertThat(offset(outer)).isEqualTo(50);
        ui(smoothing::close);
        turn.run();
        assertThat(offset(outer)).isEqualTo(100);
    }

    @Test
    void aTrackpadsRoundedEventsCountForTheirFractions() {
        for (int rotation : new int[] {0, 1, 0, 0}) {
            wheel(outer, rotation, 0.3);
        }
        assertThat(offset(outer)).isEqualTo(12);
    }

    @Test
    void aPaneThatLeavesTheWindowIsAsItWas() {
        assertThat(get(inner::isWheelScrollingEnabled)).isFalse();
        ui(() -> page.remove(inner));
        assertThat(get(inner::isWheelScrollingEnabled)).isTrue();
        assertThat(get(inner::getContainerListeners)).noneMatch(WindowScroll.class::isInstance);
    }
}
