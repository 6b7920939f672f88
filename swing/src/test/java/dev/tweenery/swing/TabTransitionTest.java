package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.ComponentOrientation;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.UIManager;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TabTransitionTest extends NavigationRig {
    private static final Color HALF_RED = new Color(128, 0, 0);
    private static final Color HALF_BLUE = new Color(0, 0, 128);

    private final JPanel red = get(() -> block(Color.RED, 10, 10));
    private final JPanel blue = get(() -> block(Color.BLUE, 10, 10));
    private JTabbedPane tabs;
    private Rectangle area;

    /** Two tabs with black behind them. */
    private JFrame showTabs(int placement) {
        tabs = get(() -> {
            UIManager.put("TabbedPane.contentOpaque", false);
            UIManager.put("TabbedPane.opaque", false);
            JTabbedPane made = new JTabbedPane(placement);
            UIManager.put("TabbedPane.contentOpaque", null);
            UIManager.put("TabbedPane.opaque", null);
            made.addTab("<html>Red", red);
            made.addTab("Blue", blue);
            SwingTabTransition.install(made);
            SwingTabTransition.install(made, SECOND);
            return made;
        });
        JFrame window = show(get(() -> {
            JPanel painted = new JPanel(new BorderLayout()) {
                @Override
                protected void paintComponent(Graphics graphics) {
                    graphics.setColor(Color.BLACK);
                    graphics.fillRect(0, 0, getWidth(), getHeight());
                }
            };
            painted.add(tabs);
            return painted;
        }));
        area = get(red::getBounds);
        return window;
    }

    /** Half-way, each page is 24 pixels off, so each is alone at one edge. */
    private void awaitEdges(Color first, Color last) {
        awaitPixel(area.x + 23, area.y + 23, first);
        awaitPixel(area.x + area.width - 24, area.y + area.height - 24, last);
    }

    @ParameterizedTest
    @ValueSource(ints = {JTabbedPane.TOP, JTabbedPane.LEFT})
    void aClickSlidesForwardsAndAKeySlidesBack(int placement) {
        JFrame window = showTabs(placement);
        int children = get(tabs::getComponentCount);
        Rectangle tab = get(() -> tabs.getBoundsAt(1));
        click(tab.x + 10, tab.y + 10);
        play(500);
        awaitEdges(HALF_RED, HALF_BLUE);
        awaitPixel(
                placement == JTabbedPane.TOP ? area.x + 23 : 200,
                placement == JTabbedPane.TOP ? 150 : area.y + 23,
                HALF_RED);
        assertThat(get(() -> window.findComponentAt(200, 150))).isSameAs(blue);
        ui(() -> blue.paintImmediately(0, 0, 400, 300));
        robot.waitForIdle();
        awaitEdges(HALF_RED, HALF_BLUE);
        step(500);
        awaitEdges(Color.BLUE, Color.BLUE);

        focus(tabs);
        type(placement == JTabbedPane.TOP ? KeyEvent.VK_LEFT : KeyEvent.VK_UP);
        awaitValue(tabs::getSelectedIndex, 0);
        play(500);
        awaitEdges(HALF_RED, HALF_BLUE);
        play(500);
        assertThat(get(tabs::getComponentCount)).isEqualTo(children);
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
        step(16);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void fromRightToLeftAChangeIsMirroredAndTurnsBackFromWhereItIs() {
        showTabs(JTabbedPane.TOP);
        ui(() -> {
            tabs.applyComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
            tabs.setSelectedIndex(1);
        });
        play(500);
        awaitEdges(HALF_BLUE, HALF_RED);
        ui(() -> tabs.setSelectedIndex(0));
        step(500);
        awaitPixel(area.x + area.width - 13, 150, new Color(191, 0, 0));
        step(500);
        awaitEdges(Color.RED, Color.RED);
    }

    @Test
    void aClosedTabLeavesAsAPictureAndAnAddedOneEnters() {
        showTabs(JTabbedPane.TOP);
        ui(() -> tabs.removeTabAt(0));
        assertThat(get(red::getParent)).isNull();
        play(500);
        awaitEdges(HALF_RED, HALF_BLUE);
        step(500);
        JPanel added = get(() -> block(Color.RED, 0, 0));
        ui(() -> {
            tabs.insertTab("New", null, added, null, 0);
            assertThat(tabs.getComponentCount()).as("a new index is no change").isEqualTo(2);
            tabs.setSelectedComponent(added);
        });
        play(500);
        awaitEdges(HALF_RED, HALF_BLUE);
        ui(tabs::removeAll);
        assertThat(get(tabs::getComponentCount)).isZero();
    }

    @Test
    void aTabThatIsFilledOnDemandEntersWithItsContent() {
        showTabs(JTabbedPane.TOP);
        ui(() -> {
            tabs.addChangeListener(event -> tabs.setComponentAt(1, block(Color.GREEN, 0, 0)));
            tabs.setSelectedIndex(1);
        });
        play(500);
        awaitEdges(HALF_RED, new Color(0, 128, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reduced", "theme", "closed", "disposed", "removed"})
    void nothingIsLeftWhenAChangeIsCutShort(String how) {
        JFrame window = showTabs(JTabbedPane.TOP);
        ui(() -> {
            SwingAnimator.of(window).setReducedMotion(how.equals("reduced"));
            tabs.setSelectedIndex(1);
        });
        play(100);
        ui(() -> {
            switch (how) {
                case "theme" -> theme(new NimbusLookAndFeel(), window);
                case "closed" -> SwingTabTransition.install(tabs).close();
                case "disposed" -> window.dispose();
                case "removed" -> tabs.getParent().remove(tabs);
                default -> {}
            }
        });
        play(how.equals("removed") ? 1000 : 16);
        assertThat(get(tabs::getComponents)).containsExactly(red, blue);
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
    }
}
