package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.GroupLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import javax.swing.plaf.synth.SynthButtonUI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedElementTest extends NavigationRig {
    private final JPanel red = get(() -> block(Color.RED, 40, 40));
    private final JComponent left = get(() -> bare());
    private final JComponent right = get(() -> bare());

    private JFrame showHalves(JComponent first, JComponent second) {
        return show(get(() -> {
            JComponent halves = bare(first, second);
            halves.setLayout(new GridLayout(1, 2));
            return halves;
        }));
    }

    @Test
    void itFliesBetweenWhereItIsDrawnInScaledParents() {
        JPanel from = get(() -> new JPanel(null));
        JPanel to = get(() -> new JPanel(null));
        List<MotionPanel> zooms = get(() -> List.of(new MotionPanel(from), new MotionPanel(to)));
        ui(() -> {
            from.add(red);
            zooms.forEach(zoom -> zoom.setScale(0.5));
        });
        showHalves(zooms.get(0), zooms.get(1));
        ui(() -> SharedElement.move(red, to, SECOND));
        assertThat(get(() -> red.getBounds())).isEqualTo(new Rectangle(50, 75, 20, 20));
        play(500);
        assertThat(get(() -> red.getBounds())).isEqualTo(new Rectangle(150, 75, 20, 20));
        play(1000);
        assertThat(get(() -> red.getBounds())).isEqualTo(new Rectangle(0, 0, 40, 40));
    }

    @Test
    void inFlightItInheritsFromItsDestinationAndFollowsTheTheme() {
        JButton button = get(() -> new JButton("Pay"));
        JComponent badge = get(() -> bare(button));
        ui(() -> {
            left.add(badge);
            right.setFont(LARGE);
            right.setForeground(Color.GREEN);
        });
        showHalves(left, right);
        ui(() -> SharedElement.move(badge, right, SECOND));
        play(500);
        ui(() -> {
            assertThat(badge.getX()).isEqualTo(100);
            assertThat(badge.getFont()).isEqualTo(LARGE);
            assertThat(badge.getForeground()).isEqualTo(Color.GREEN);
            theme(new NimbusLookAndFeel(), right);
            assertThat(button.getUI()).isInstanceOf(SynthButtonUI.class);
        });
        play(1000);
        assertThat(get(badge::getParent)).isSameAs(right);
        assertThat(get(badge::isFontSet)).isFalse();
    }

    @Test
    void itKeepsTheFocusIsReadOutAndLetsTheMouseReachWhatIsAroundIt() {
        JButton pay = get(() -> new JButton("Pay"));
        JButton help = get(() -> new JButton("Help"));
        ui(() -> List.of(help, pay).forEach(left::add));
        JFrame window = showHalves(left, right);
        focus(pay);
        ui(() -> SharedElement.move(pay, right, SECOND));
        play(500);
        robot.waitForIdle();
        awaitValue(pay::isFocusOwner, true);
        assertThat(get(() -> buttonsReadIn(window))).containsExactly("Pay");
        assertThat(get(() -> window.findComponentAt(10, 10))).isSameAs(help);
        assertThat(get(() -> window.findComponentAt(pay.getX() + 5, 10))).isSameAs(pay);
        step(500);
        robot.waitForIdle();
        awaitValue(pay::isFocusOwner, true);
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
    }

    @Test
    void constraintsAreThoseOfTheCallThoughTheApplicationReusesThem() {
        GridBagLayout grid = get(GridBagLayout::new);
        ui(() -> {
            left.add(red);
            right.setLayout(grid);
            right.add(new JLabel("other"));
        });
        showHalves(left, right);
        ui(() -> {
            GridBagConstraints cell = new GridBagConstraints();
            cell.gridy = 3;
            SharedElement.move(red, right, cell, 0, SECOND);
            cell.gridy = 7;
        });
        play(1000);
        assertThat(get(() -> grid.getConstraints(red).gridy)).isEqualTo(3);
        assertThat(get(() -> right.getComponentZOrder(red))).isZero();
    }

    @Test
    void anIndexInTheSameContainerCountsAsItDoesForAdd() {
        JPanel blue = get(() -> block(Color.BLUE, 40, 40));
        JPanel green = get(() -> block(Color.GREEN, 40, 40));
        ui(() -> List.of(red, blue, green).forEach(left::add));
        showHalves(left, right);
        ui(() -> SharedElement.move(red, left, null, 1, SECOND));
        play(500);
        ui(() -> SharedElement.move(red, left, null, 2, SECOND));
        play(1000);
        assertThat(get(left::getComponents)).containsExactly(blue, green, red);
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 1000})
    void swappingTwiceRestoresAGroupLayoutAndATab(int millisBetween) {
        JTabbedPane tabs = get(JTabbedPane::new);
        JPanel placeholder = get(JPanel::new);
        ui(() -> {
            GroupLayout group = new GroupLayout(left);
            left.setLayout(group);
            group.setHorizontalGroup(group.createSequentialGroup().addGap(30).addComponent(red, 50, 50, 50));
            group.setVerticalGroup(group.createSequentialGroup().addGap(70).addComponent(red, 60, 60, 60));
            tabs.addTab("Photo", null, placeholder, "A tip");
            tabs.addTab("Other", new JPanel());
        });
        showHalves(left, tabs);
        ui(() -> SharedElement.swap(red, placeholder, SECOND));
        play(millisBetween);
        ui(() -> {
            assertThat(placeholder.getBounds()).isEqualTo(new Rectangle(30, 70, 50, 60));
            assertThat(red.isShowing()).isTrue();
            assertThat(tabs.indexOfComponent(red)).isEqualTo(millisBetween == 1000 ? 0 : -1);
            SharedElement.swap(red, placeholder, SECOND);
        });
        play(1000);
        awaitPixel(30, 70, Color.RED);
        ui(() -> {
            assertThat(left.getComponents()).containsExactly(red);
            assertThat(red.getBounds()).isEqualTo(new Rectangle(30, 70, 50, 60));
            assertThat(tabs.getTabCount()).isEqualTo(2);
            assertThat(tabs.getSelectedComponent()).isSameAs(placeholder);
            assertThat(placeholder.isShowing()).isTrue();
            assertThat(tabs.getToolTipTextAt(0)).isEqualTo("A tip");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SharedElement.move(placeholder, left, SECOND))
                    .withMessageContaining("swap");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"lands", "hidden", "disposed", "reduced"})
    void aNewTabKeepsItsTitleHoweverTheFlightEnds(String end) {
        JTabbedPane tabs = get(JTabbedPane::new);
        ui(() -> left.add(red));
        JFrame window = showHalves(left, tabs);
        ui(() -> {
            SwingAnimator.of(window).setReducedMotion(end.equals("reduced"));
            SharedElement.move(red, tabs, "Photo", SECOND);
        });
        play(100);
        ui(() -> {
            switch (end) {
                case "hidden" -> tabs.setVisible(false);
                case "disposed" -> window.dispose();
                default -> {}
            }
        });
        step(end.equals("lands") ? 900 : 16);
        ui(() -> {
            assertThat(tabs.getTabCount()).isOne();
            assertThat(tabs.getTitleAt(0)).isEqualTo("Photo");
            assertThat(tabs.getComponentAt(0)).isSameAs(red);
        });
    }

    @Test
    void refusedConstraintsChangeNothing() {
        ui(() -> {
            left.add(red);
            right.setLayout(new BorderLayout());
        });
        showHalves(left, right);
        ui(() -> {
            assertThatIllegalArgumentException().isThrownBy(() -> SharedElement.move(red, right, "Middle", SECOND));
            assertThat(red.getParent()).isSameAs(left);
            assertThat(right.getComponents()).isEmpty();
        });
    }

    private void flyHalfWay() {
        ui(() -> left.add(red));
        showHalves(left, right);
        ui(() -> SharedElement.move(red, right, SECOND));
        play(500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit", "remove", "switchTo"})
    void thePresenceOfItsDestinationTakesItOutInMidFlight(String call) {
        flyHalfWay();
        ui(() -> {
            SwingPresence presence = new SwingPresence(right);
            switch (call) {
                case "exit" -> presence.exit(red, Effect.FADE, SECOND);
                case "remove" -> presence.remove(red);
                default -> presence.switchTo(new JLabel("next"), Effect.FADE, Effect.FADE, SECOND);
            }
        });
        play(1000);
        play(1000);
        assertThat(get(red::getParent)).isNull();
        assertThat(get(right::getComponentCount)).isEqualTo(call.equals("switchTo") ? 1 : 0);
    }

    @Test
    void anotherPresenceLeavesItFlying() {
        flyHalfWay();
        ui(() -> new SwingPresence(left).exit(red, Effect.FADE, SECOND));
        assertThat(get(red::getParent)).isInstanceOf(FlightLayer.class);
    }

    @Test
    void collapsedInMidFlightItStaysAtItsDestination() {
        flyHalfWay();
        ui(() -> SwingCollapse.setExpanded(red, false, Effect.COLLAPSE, SECOND));
        play(1000);
        play(1000);
        assertThat(get(red::getParent)).isSameAs(right);
        assertThat(get(red::isVisible)).isFalse();
    }

    @Test
    void itsPlaceFollowsAChangeOfItsSize() {
        ui(() -> right.setLayout(new FlowLayout()));
        flyHalfWay();
        ui(() -> {
            red.setPreferredSize(new Dimension(40, 90));
            red.revalidate();
        });
        play(100);
        robot.waitForIdle();
        assertThat(get(() -> right.getComponent(0).getHeight())).isEqualTo(90);
    }

    @Test
    void aDialogThatOpensInMidFlightCoversIt() {
        flyHalfWay();
        ui(() -> {
            SwingModal.dialog(right, new JLabel("Sure?"), new JButton(), SECOND).open();
            Component hit = right.getRootPane().getLayeredPane().findComponentAt(red.getX() + 5, red.getY() + 5);
            assertThat(hit).isInstanceOf(ModalLayer.class);
        });
    }
}
