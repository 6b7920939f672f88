package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.BoxLayout;
import javax.swing.GroupLayout;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollapseTest extends WindowRig {
    private final JPanel part = get(() -> block(Color.RED, 100, 100));
    private final JPanel next = get(() -> block(Color.BLUE, 100, 100));
    private final JPanel parent = get(JPanel::new);

    private void showColumn() {
        ui(() -> {
            parent.setLayout(new BorderLayout(0, 20));
            parent.add(part, BorderLayout.NORTH);
            parent.add(next);
        });
        show(parent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flow", "border", "gridBag", "group", "box"})
    void aNeighbourClosesUpEvenlyWithTheGap(String kind) {
        ui(() -> {
            switch (kind) {
                case "flow" -> {
                    parent.setLayout(new FlowLayout(FlowLayout.LEFT, 20, 0));
                    List.of(part, next).forEach(parent::add);
                }
                case "border" -> {
                    parent.setLayout(new BorderLayout(20, 0));
                    parent.add(part, BorderLayout.WEST);
                    parent.add(next);
                }
                case "gridBag" -> {
                    parent.setLayout(new GridBagLayout());
                    GridBagConstraints cell = new GridBagConstraints();
                    cell.insets = new Insets(0, 0, 0, 20);
                    parent.add(part, cell);
                    cell.weightx = 1;
                    cell.anchor = GridBagConstraints.WEST;
                    parent.add(next, cell);
                }
                case "group" -> {
                    GroupLayout group = new GroupLayout(parent);
                    parent.setLayout(group);
                    group.setAutoCreateGaps(true);
                    int own = GroupLayout.PREFERRED_SIZE;
                    group.setHorizontalGroup(group.createSequentialGroup()
                            .addComponent(part, own, GroupLayout.DEFAULT_SIZE, own)
                            .addComponent(next));
                    group.setVerticalGroup(
                            group.createParallelGroup().addComponent(part).addComponent(next));
                }
                default -> {
                    parent.setLayout(new BoxLayout(parent, BoxLayout.X_AXIS));
                    part.setMaximumSize(new Dimension(100, 100));
                    List.of(part, next).forEach(parent::add);
                }
            }
        });
        show(parent);
        int start = get(next::getX);
        int distance = kind.equals("group") ? 106 : kind.equals("box") ? 100 : 120;
        ui(() -> new SwingPresence(parent).exit(part, Effect.COLLAPSE_WIDTH, SECOND));
        play(500);
        awaitValue(next::getX, start - distance / 2);
        assertThat(get(part::getWidth)).isEqualTo(100);
        step(499);
        awaitValue(next::getX, start - distance);
        step(1);
        robot.waitForIdle();
        assertThat(get(part::getParent)).isNull();
        assertThat(get(next::getX)).isEqualTo(start - distance);
    }

    @Test
    void aPartIsClippedAndFollowsItsNaturalSizeOnTheWayAndAfterwards() {
        ui(() -> SwingCollapse.setExpanded(part, false));
        showColumn();
        assertThat(get(next::getY)).isZero();
        ui(() -> SwingCollapse.setExpanded(part, true, Effect.COLLAPSE, SECOND));
        play(500);
        awaitPixel(50, 39, Color.RED);
        awaitPixel(50, 40, Color.WHITE);
        awaitValue(next::getY, 60);
        resize(180);
        awaitValue(next::getY, 100);
        step(500);
        awaitValue(next::getY, 200);
        resize(30);
        awaitValue(next::getY, 50);
        step(16);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    @Tag("slow")
    void aLayoutTransitionFollowsItWithoutLag() {
        showColumn();
        ui(() -> SwingLayoutTransition.install(parent, SECOND));
        for (boolean expanded : new boolean[] {false, true}) {
            ui(() -> SwingCollapse.setExpanded(part, expanded, Effect.COLLAPSE, SECOND));
            robot.waitForIdle();
            step(0);
            for (int tenth = 1; tenth <= 10; tenth++) {
                step(100);
                robot.waitForIdle();
                assertThat(get(next::getY)).isEqualTo(expanded ? 12 * tenth : 120 - 12 * tenth);
            }
        }
        assertThat(get(() -> part.getBounds())).isEqualTo(new Rectangle(0, 0, 400, 100));
    }

    @Test
    void aChildGlidesOnWhileItIsWrapped() {
        showColumn();
        ui(() -> SwingLayoutTransition.install(parent, SECOND));
        robot.waitForIdle();
        resize(200);
        robot.waitForIdle();
        play(500);
        MotionPanel panel = get(() -> MotionPanel.wrap(next));
        step(250);
        awaitValue(panel::getY, 195);
    }

    private void resize(int height) {
        ui(() -> {
            part.setPreferredSize(new Dimension(100, height));
            part.revalidate();
        });
    }

    @Test
    void underReducedMotionItEndsHiddenAndUnwrapped() {
        showColumn();
        ui(() -> {
            SwingAnimator.of(SwingUtilities.getWindowAncestor(parent)).setReducedMotion(true);
            SwingCollapse.toggle(part);
            assertThat(SwingCollapse.isExpanded(part)).isFalse();
        });
        play(16);
        awaitValue(next::getY, 0);
        assertThat(get(part::isVisible)).isFalse();
        assertThat(get(parent::getComponents)).containsExactly(part, next);
    }
}
