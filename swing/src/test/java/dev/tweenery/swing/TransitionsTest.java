package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransitionsTest extends WindowRig {
    private final JPanel red = get(() -> block(Color.RED, 100, 100));
    private final JPanel blue = get(() -> block(Color.BLUE, 100, 100));
    private final JPanel row = get(() -> new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0)));

    @ParameterizedTest
    @ValueSource(strings = {"flow", "box", "grid", "gridBag"})
    void reorderedChildrenGlideInAnyLayout(String kind) {
        ui(() -> {
            row.setLayout(
                    switch (kind) {
                        case "flow" -> new FlowLayout();
                        case "box" -> new BoxLayout(row, BoxLayout.X_AXIS);
                        case "grid" -> new GridLayout(1, 0);
                        default -> new GridBagLayout();
                    });
            SwingLayoutTransition.install(row, SECOND);
            row.add(red);
            row.add(blue);
        });
        show(row);
        assertThat(wantsFrames()).as("the first layout is not animated").isFalse();
        int left = get(red::getX);
        int right = get(blue::getX);
        ui(() -> {
            row.add(blue, 0);
            row.revalidate();
        });
        play(200);
        int fifth = (right - left) / 5;
        assertThat(get(() -> List.of(red.getX(), blue.getX()))).containsExactly(left + fifth, right - fifth);
        ui(row::revalidate);
        step(0);
        assertThat(get(red::getX)).as("another layout disturbs nothing").isEqualTo(left + fifth);
        step(800);
        assertThat(get(red::getX)).isEqualTo(right);
        step(16);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void anExpansionCanBeTurnedBackHalfWayAndClosingEndsIt() {
        ui(() -> List.of(red, blue).forEach(row::add));
        show(row);
        LayoutManager own = get(row::getLayout);
        SwingLayoutTransition transition = get(() -> SwingLayoutTransition.install(row, SECOND));
        resize(red, 300);
        play(500);
        awaitPixel(199, 50, Color.RED);
        awaitPixel(200, 50, Color.BLUE);
        resize(red, 100);
        step(500);
        assertThat(get(blue::getX)).isEqualTo(150);
        ui(transition::close);
        assertThat(get(blue::getX)).isEqualTo(100);
        assertThat(get(row::getLayout)).isSameAs(own);
    }

    private static void resize(JComponent child, int width) {
        ui(() -> {
            child.setPreferredSize(new Dimension(width, 100));
            child.revalidate();
        });
    }

    @Test
    void aLayoutThatCannotBeAnimatedIsRefusedWithAdvice() {
        ui(() -> assertThatIllegalArgumentException()
                .isThrownBy(() -> SwingLayoutTransition.install(new JPanel(new CardLayout())))
                .withMessageContaining("CardPanel"));
    }

    @Test
    void aLeavingChildStaysCanComeBackAndThenMakesRoom() {
        MotionPanel child = get(() -> new MotionPanel(red));
        SwingPresence presence = get(() -> new SwingPresence(row));
        ui(() -> {
            SwingLayoutTransition.install(row, SECOND);
            row.add(child);
            row.add(blue);
        });
        show(row);
        ui(() -> presence.exit(child, Effect.FADE, SECOND));
        play(500);
        awaitPixel(50, 50, new Color(255, 128, 128));
        assertThat(get(() -> child.contains(50, 50))).isFalse();
        ui(() -> presence.enter(child, Effect.FADE, SECOND));
        step(1000);
        awaitPixel(50, 50, Color.RED);
        assertThat(get(() -> child.contains(50, 50))).isTrue();

        ui(() -> presence.exit(child, Effect.FADE, SECOND));
        play(1000);
        assertThat(get(child::getParent)).isNull();
        play(500);
        awaitPixel(50, 50, Color.BLUE);
        awaitPixel(49, 50, Color.WHITE);
    }

    @Test
    void cardsSlidePastEachOtherAndFiftySwitchesLeaveOne() {
        CardPanel cards = get(CardPanel::new);
        ui(() -> cards.showCard(red));
        show(cards);
        ui(() -> cards.showCard(blue, Effect.slideBySize(1, 0), Effect.slideBySize(-1, 0), SECOND));
        play(250);
        awaitPixel(299, 50, Color.RED);
        awaitPixel(300, 50, Color.BLUE);
        for (int i = 0; i < 50; i++) {
            JComponent next = i % 3 == 1 ? red : get(JPanel::new);
            ui(() -> cards.showCard(next));
            step(10);
        }
        step(5000);
        assertThat(get(cards::getComponentCount)).isOne();
        assertThat(get(cards::getCard)).isSameAs(red);
        awaitPixel(399, 299, Color.RED);
    }

    @Test
    void switchingLeavesOnePanel() {
        MotionPanel first = get(() -> new MotionPanel(red));
        MotionPanel second = get(() -> new MotionPanel(blue));
        ui(() -> row.add(first));
        show(row);
        ui(() -> new SwingPresence(row).switchTo(second, Effect.FADE, Effect.FADE, SECOND));
        play(500);
        assertThat(get(row::getComponents)).containsExactly(first, second);
        step(500);
        assertThat(get(row::getComponents)).containsExactly(second);
    }

    @Test
    void aSharedElementFliesBetweenContainersAndCanTurnBack() {
        JPanel detail = get(() -> new JPanel(new BorderLayout()));
        show(get(() -> {
            JPanel halves = new JPanel(new GridLayout(1, 2));
            row.add(red);
            halves.add(row);
            halves.add(detail);
            return halves;
        }));
        ui(() -> SharedElement.move(red, detail, BorderLayout.CENTER, SECOND));
        play(500);
        assertThat(get(() -> red.getBounds())).isEqualTo(new Rectangle(100, 0, 150, 200));
        awaitPixel(245, 195, Color.RED);
        ui(() -> SharedElement.move(red, row, SECOND));
        play(500);
        assertThat(get(() -> red.getBounds())).isEqualTo(new Rectangle(50, 0, 125, 150));
        assertThat(get(detail::getComponentCount)).isZero();
        step(500);
        assertThat(get(row::getComponents)).containsExactly(red);

        ui(() -> SharedElement.move(red, detail, BorderLayout.CENTER, SECOND));
        play(1000);
        assertThat(get(() -> ((BorderLayout) detail.getLayout()).getLayoutComponent(BorderLayout.CENTER)))
                .isSameAs(red);
        awaitPixel(399, 299, Color.RED);
        step(16);
        assertThat(wantsFrames()).isFalse();
    }
}
