package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import java.awt.Color;
import java.awt.ComponentOrientation;
import java.awt.FlowLayout;
import java.awt.Toolkit;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapTest extends WindowRig {
    private final JPanel upper = get(() -> block(Color.RED, 100, 100));
    private final JPanel lower = get(() -> block(Color.BLUE, 100, 100));

    private JPanel showRow(boolean ours) {
        JPanel row = get(() -> {
            JPanel made = ours ? new OverlapPanel() : new JPanel();
            made.setLayout(new FlowLayout(FlowLayout.LEFT, 0, 0));
            made.add(upper);
            made.add(lower);
            return made;
        });
        show(row);
        return row;
    }

    private void assertStaysRedWhenTheLowerRepaints(int x) {
        awaitPixel(x, 50, Color.RED);
        robot.waitForIdle();
        ui(() -> {
            lower.paintImmediately(0, 0, 100, 100);
            Toolkit.getDefaultToolkit().sync();
        });
        assertThat(robot.getPixelColor(ORIGIN.x + x, ORIGIN.y + 50)).isEqualTo(Color.RED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOpaqueSiblingDoesNotPaintOverAMovedPanel(boolean ours) {
        showRow(ours);
        ui(() -> MotionPanel.wrap(upper).setTranslateX(50));
        assertStaysRedWhenTheLowerRepaints(125);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void norOverAChildThatGlides(boolean ours) {
        JPanel row = showRow(ours);
        int layers = get(() -> row.getParent().getComponentCount());
        ui(() -> SwingLayoutTransition.install(row, SECOND));
        robot.waitForIdle();
        ui(() -> {
            row.setComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
            row.revalidate();
        });
        play(250); // They are changing places, and are at 25 and 75.
        assertStaysRedWhenTheLowerRepaints(100);
        step(1000);
        awaitValue(() -> row.getParent().getComponentCount(), layers);
    }

    @Test
    void aPlainPanelThatIsRemovedWhileItsChildrenOverlapLeavesNothingBehind() {
        JPanel row = showRow(false);
        JRootPane root = get(row::getRootPane);
        ui(() -> MotionPanel.wrap(upper).setTranslateX(50));
        awaitValue(() -> root.getLayeredPane().getComponentCount(), 2);
        ui(() -> root.setContentPane(new JPanel()));
        awaitValue(() -> root.getLayeredPane().getComponentCount(), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"entering", "leaving", "collapsing"})
    void aChildIsRemovedAtOnceWhileItMoves(String how) {
        JPanel row = showRow(true);
        ui(() -> {
            switch (how) {
                case "entering" -> new SwingPresence(row).enter(upper, Effect.FADE, SECOND);
                case "leaving" -> new SwingPresence(row).exit(upper, Effect.FADE, SECOND);
                default -> SwingCollapse.setExpanded(upper, false, Effect.COLLAPSE, SECOND);
            }
        });
        play(300);
        ui(() -> {
            assertThat(upper.getParent()).isNotSameAs(row);
            row.remove(upper);
            assertThat(row.getComponents()).containsExactly(lower);
            assertThat(upper.getParent()).isNull();
        });
        play(1000);
        ui(() -> assertThat(row.getComponents()).containsExactly(lower));
    }

    @Test
    void aCardPanelRemovesACardThatItHasWrapped() {
        ui(() -> {
            CardPanel cards = new CardPanel();
            cards.showCard(upper);
            cards.remove(upper);
            assertThat(cards.getComponents()).isEmpty();
            assertThat(cards.getCard()).isNull();
        });
    }
}
