package dev.tweenery.swing;

import static dev.tweenery.swing.SwingProperties.PREFERRED_HEIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page holds a list of four rows of 40, with a footer below it. */
class SwingLayoutTransitionTest extends WindowRig {
    private final List<JPanel> rows =
            get(() -> Stream.generate(() -> block(Color.BLUE, 100, 40)).limit(4).toList());
    private final JPanel footer = get(() -> block(Color.RED, 100, 40));
    private final JPanel list = get(JPanel::new);
    private final JPanel page = get(() -> new JPanel(new BorderLayout()));
    private SwingLayoutTransition transition;

    @BeforeEach
    void build() {
        ui(() -> {
            list.setLayout(new BoxLayout(list, BoxLayout.Y_AXIS));
            rows.forEach(list::add);
            page.add(list, BorderLayout.NORTH);
            page.add(footer);
            transition = SwingLayoutTransition.install(list, SECOND);
        });
    }

    /** Where components are in the window, once Swing has done the layouts that it has queued. */
    private static List<Integer> tops(Component... components) {
        ui(() -> {});
        return get(() -> Arrays.stream(components)
                .map(each -> SwingUtilities.convertPoint(each, 0, 0, SwingUtilities.getRootPane(each)).y)
                .toList());
    }

    private void remove(int row) {
        ui(() -> {
            list.remove(rows.get(row));
            list.revalidate();
        });
    }

    private static void setHeight(JComponent row, int height) {
        ui(() -> {
            row.setPreferredSize(new Dimension(100, height));
            row.revalidate();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "grid", "gridBag"})
    void whatFollowsTheContainerGlidesAndNoChildIsCutOffOrSqueezed(String kind) {
        GridBagConstraints column = new GridBagConstraints();
        column.gridx = 0;
        ui(() -> {
            if (!kind.equals("box")) {
                list.removeAll();
                list.setLayout(kind.equals("grid") ? new GridLayout(0, 1) : new GridBagLayout());
                rows.forEach(row -> list.add(row, column));
                SwingLayoutTransition.install(list, SECOND);
            }
        });
        show(page);
        remove(0);
        play(250);
        assertThat(tops(rows.get(3), footer)).containsExactly(110, 150);
        step(750);
        assertThat(tops(rows.get(3), footer)).containsExactly(80, 120);
        ui(() -> {
            list.add(rows.get(0), column, 0);
            list.revalidate();
        });
        play(250);
        assertThat(tops(rows.get(0), rows.get(3), footer)).containsExactly(0, 90, 130);
        assertThat(get(() -> rows.stream().map(Component::getHeight).toList())).containsOnly(40);
        step(750);
        step(16);
        assertThat(tops(footer)).containsExactly(160);
        assertThat(wantsFrames()).isFalse();
        assertThat(get(page::isValid)).isTrue();
    }

    @Test
    void aRowWithNoReasonToMoveStaysStillWithinAnotherTransition() {
        ui(() -> {
            page.add(list, BorderLayout.SOUTH);
            SwingLayoutTransition.install(page, Motion.timed(Duration.ofMillis(300), Curves.EASE_OUT));
        });
        show(page);
        remove(0);
        step(0);
        for (int i = 1; i <= 10; i++) {
            step(100);
            assertThat(tops(rows.get(3), list)).containsExactly(260, 140 + 4 * i);
        }
    }

    @Test
    void childrenRideWithAContainerThatGlides() {
        ui(() -> SwingLayoutTransition.install(page, SECOND));
        show(page);
        ui(() -> {
            page.add(list, BorderLayout.SOUTH);
            page.revalidate();
        });
        play(500);
        assertThat(tops(list, rows.get(1))).containsExactly(70, 110);
    }

    private JScrollPane showScrolled() {
        JScrollPane scroller = get(() -> new JScrollPane(list));
        ui(() -> {
            scroller.setBorder(null);
            scroller.setPreferredSize(new Dimension(100, 100));
            page.add(scroller, BorderLayout.NORTH);
        });
        show(page);
        ui(() -> scroller.getViewport().setViewPosition(new Point(0, 60)));
        return scroller;
    }

    @Test
    void shrinkingAtTheEndOfAScrollPaneMovesOnlyTheRowsAbove() {
        showScrolled();
        assertThat(tops(rows.get(3))).as("scrolling is not animated").containsExactly(60);
        remove(2);
        step(0);
        for (int i = 1; i <= 4; i++) {
            step(250);
            assertThat(tops(rows.get(1), rows.get(3))).containsExactly(-20 + 10 * i, 60);
        }
    }

    @Test
    void theApplicationCanScrollToARowThatItHasJustAdded() {
        showScrolled();
        ui(() -> {
            list.add(footer);
            list.revalidate();
        });
        ui(() -> footer.scrollRectToVisible(new Rectangle(footer.getSize())));
        assertThat(tops(footer)).containsExactly(60);
    }

    @Test
    void packingFitsTheWindowToTheNewLayout() {
        JFrame window = show(page);
        ui(() -> {
            list.add(block(Color.GREEN, 100, 40), 0);
            window.pack();
            assertThat(window.getHeight()).isEqualTo(240);
        });
    }

    @Test
    void aResizeOfTheWindowCarriesAGlideAlongAndIsNotAnimated() {
        ui(() -> {
            page.add(footer, BorderLayout.SOUTH);
            SwingLayoutTransition.install(page, SECOND);
        });
        JFrame window = show(page);
        remove(0);
        play(500);
        ui(() -> {
            window.setSize(500, 400);
            window.validate();
        });
        assertThat(tops(footer, rows.get(1))).containsExactly(360, 20);
        assertThat(get(rows.get(1)::getWidth)).isEqualTo(500);
    }

    @Test
    void aDragOfADividerIsNotAnimated() {
        JSplitPane split = get(() -> new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, page, new JPanel()));
        show(split);
        ui(() -> split.setDividerLocation(250));
        step(0);
        assertThat(get(rows.get(0)::getWidth)).isEqualTo(get(page::getWidth)).isGreaterThan(240);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aSizeThatIsBeingAnimatedIsFollowedWithoutLag() {
        ui(() -> SwingLayoutTransition.install(page, SECOND));
        show(page);
        ui(() -> SwingAnimator.animate(rows.get(0), PREFERRED_HEIGHT).to(140, SECOND));
        step(0);
        for (int i = 1; i <= 4; i++) {
            step(250);
            assertThat(tops(rows.get(1), footer)).containsExactly(40 + 25 * i, 160 + 25 * i);
        }
    }

    @Test
    void soIsOneThatTheApplicationChangesInEachFrame() {
        show(page);
        for (int i = 1; i <= 20; i++) {
            setHeight(rows.get(0), 40 + 5 * i);
            step(16);
            if (i > 3) {
                assertThat(tops(rows.get(1), footer)).containsExactly(40 + 5 * i, 160 + 5 * i);
            }
        }
        step(100);
        setHeight(rows.get(0), 40);
        play(500);
        assertThat(tops(footer)).as("a later change glides again").containsExactly(210);
    }

    @Test
    void neighboursKeepUpWithACollapsingExit() {
        MotionPanel first = get(() -> MotionPanel.wrap(rows.get(0)));
        show(page);
        ui(() -> new SwingPresence(list).exit(first, Effect.COLLAPSE, SECOND));
        step(0);
        for (int i = 1; i <= 3; i++) {
            step(250);
            assertThat(tops(rows.get(1), footer)).containsExactly(40 - 10 * i, 160 - 10 * i);
        }
        step(250);
        play(1000);
        assertThat(tops(footer)).containsExactly(120);
    }

    @Test
    void changesWhileHiddenOrUnderReducedMotionAreNotAnimated() {
        JFrame window = show(page);
        ui(() -> list.setVisible(false));
        remove(0);
        ui(() -> list.setVisible(true));
        assertThat(tops(rows.get(3), footer)).containsExactly(80, 120);
        ui(() -> window.setVisible(false));
        remove(1);
        ui(() -> window.setVisible(true));
        assertThat(tops(rows.get(3), footer)).containsExactly(40, 80);
        ui(() -> SwingAnimator.of(window).setReducedMotion(true));
        remove(2);
        play(16);
        assertThat(tops(rows.get(3), footer)).containsExactly(0, 40);
    }

    @Test
    void aChangeAfterAnUneventfulHidingGlides() {
        show(page);
        ui(() -> page.setVisible(false));
        ui(() -> page.setVisible(true));
        step(0);
        remove(0);
        play(250);
        assertThat(tops(rows.get(3), footer)).containsExactly(110, 150);
    }

    @Test
    void aSkippedChildJumpsAndADroppedOneGlidesHome() {
        show(page);
        JPanel dragged = rows.get(3);
        ui(() -> {
            transition.skip(dragged);
            list.add(dragged, 0);
            list.revalidate();
        });
        play(250);
        assertThat(tops(dragged, rows.get(0))).containsExactly(0, 10);
        ui(() -> transition.glideFrom(dragged, 0, 100));
        assertThat(tops(dragged)).containsExactly(100);
        play(250);
        assertThat(tops(dragged)).containsExactly(75);
    }

    @Test
    void closingInMidFlightPutsEverythingInItsPlace() {
        show(page);
        remove(0);
        play(250);
        ui(transition::close);
        assertThat(tops(rows.get(3), footer)).containsExactly(80, 120);
        assertThat(get(list::isPreferredSizeSet)).isFalse();
    }

    @Test
    void aContainerThatKeepsItsOwnLayoutIsRefusedWithAdvice() {
        ui(() -> List.of(Box.createVerticalBox(), new JToolBar())
                .forEach(container -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> SwingLayoutTransition.install(container))
                        .withMessageContaining("a JPanel with a BoxLayout")));
    }
}
