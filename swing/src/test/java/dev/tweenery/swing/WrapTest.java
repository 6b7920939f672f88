package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Canvas;
import java.awt.CardLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleComponent;
import javax.accessibility.AccessibleContext;
import javax.swing.GroupLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.JTree;
import javax.swing.SpringLayout;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrapTest extends WindowRig {
    private final JButton first = get(() -> new JButton("First"));
    private final JButton part = get(() -> new JButton("Part"));
    private final JButton last = get(() -> new JButton("Last"));

    private JComponent container(String kind) {
        JPanel panel = new JPanel();
        switch (kind) {
            case "tabs" -> {
                JTabbedPane tabs = new JTabbedPane();
                tabs.addTab("One", first);
                tabs.addTab("Two", UIManager.getIcon("Tree.leafIcon"), part);
                tabs.addTab("Three", last);
                tabs.setSelectedIndex(1);
                return tabs;
            }
            case "split" -> {
                JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, part, last);
                split.setDividerLocation(230);
                return split;
            }
            case "toolBar" -> {
                JToolBar bar = new JToolBar();
                List.of(first, part, last).forEach(bar::add);
                return bar;
            }
            case "layers" -> {
                JLayeredPane layers = new JLayeredPane();
                layers.setOpaque(true);
                int x = 0;
                for (JButton button : List.of(first, part, last)) {
                    button.setBounds(x += 40, x, 100, 60);
                    layers.add(button, Integer.valueOf(button.equals(last) ? 1 : 7));
                }
                return layers;
            }
            case "group" -> {
                GroupLayout group = new GroupLayout(panel);
                panel.setLayout(group);
                group.setAutoCreateGaps(true);
                group.setHorizontalGroup(group.createSequentialGroup()
                        .addComponent(first)
                        .addComponent(part, 150, 150, 150)
                        .addComponent(last));
                group.setVerticalGroup(group.createParallelGroup(GroupLayout.Alignment.BASELINE)
                        .addComponent(first)
                        .addComponent(part)
                        .addComponent(last));
            }
            case "spring" -> {
                SpringLayout springs = new SpringLayout();
                panel.setLayout(springs);
                List.of(first, part, last).forEach(panel::add);
                springs.putConstraint(SpringLayout.WEST, part, 9, SpringLayout.EAST, first);
                springs.putConstraint(SpringLayout.WEST, last, 9, SpringLayout.EAST, part);
                springs.putConstraint(SpringLayout.NORTH, last, 9, SpringLayout.SOUTH, part);
            }
            case "gridBag" -> {
                panel.setLayout(new GridBagLayout());
                GridBagConstraints cell = new GridBagConstraints();
                cell.gridy = 3;
                cell.insets = new Insets(5, 6, 7, 8);
                panel.add(first);
                panel.add(part, cell);
                panel.add(last);
            }
            case "border" -> {
                panel.setLayout(new BorderLayout(4, 4));
                panel.add(first);
                panel.add(part, BorderLayout.LINE_END);
                panel.add(last, BorderLayout.SOUTH);
            }
            case "cards" -> {
                CardLayout cards = new CardLayout();
                panel.setLayout(cards);
                panel.add(first, "first");
                panel.add(part, "part");
                panel.add(last, "last");
                cards.show(panel, "part");
            }
            default -> List.of(first, part, last).forEach(panel::add);
        }
        return panel;
    }

    private static void describe(Accessible node, List<String> lines) {
        AccessibleContext context = node.getAccessibleContext();
        AccessibleComponent shape = context.getAccessibleComponent();
        boolean showing = shape != null && shape.isShowing();
        lines.add(context.getAccessibleRole() + " " + context.getAccessibleName() + " #"
                + context.getAccessibleIndexInParent()
                + " in " + System.identityHashCode(context.getAccessibleParent().getAccessibleContext())
                + (showing ? " " + shape.getBounds() + shape.getLocationOnScreen() : ""));
        for (int i = 0; i < context.getAccessibleChildrenCount(); i++) {
            describe(context.getAccessibleChild(i), lines);
        }
    }

    /** The accessible tree, and a digest of the pixels. */
    private static List<String> looks(JFrame window) {
        return get(() -> {
            window.validate();
            List<String> lines = new ArrayList<>();
            describe(window.getRootPane(), lines);
            BufferedImage image = new BufferedImage(400, 300, BufferedImage.TYPE_INT_RGB);
            window.getRootPane().paint(image.createGraphics());
            lines.add("pixels " + Arrays.hashCode(image.getRGB(0, 0, 400, 300, null, 0, 400)));
            return lines;
        });
    }

    private JFrame showFocused(JComponent container) {
        JFrame window = show(container);
        await(() -> part.isFocusOwner() || (part.requestFocusInWindow() && part.isFocusOwner()), focused -> focused);
        return window;
    }

    @ParameterizedTest
    @ValueSource(strings = {"flow", "tabs", "split", "layers", "group", "spring", "gridBag", "border", "cards"})
    void aBorrowedOrLastingWrapperChangesNothingAtRest(String kind) {
        JFrame window = showFocused(get(() -> container(kind)));
        ui(() -> window.getRootPane().setDefaultButton(part));
        List<String> before = looks(window);
        Container parent = get(part::getParent);

        ui(() -> SwingCollapse.setExpanded(part, false, Effect.COLLAPSE, SECOND));
        play(500);
        ui(() -> SwingCollapse.setExpanded(part, true, Effect.COLLAPSE, SECOND));
        ui(part::requestFocusInWindow);
        play(2000);
        assertThat(get(part::getParent)).isSameAs(parent);
        awaitValue(part::isFocusOwner, true);
        assertThat(looks(window)).isEqualTo(before);

        MotionPanel panel = get(() -> MotionPanel.wrap(part));
        robot.waitForIdle();
        awaitValue(part::isFocusOwner, true);
        assertThat(looks(window)).isEqualTo(before);
        assertThat(get(panel::getParent)).isSameAs(parent);
        assertThat(get(() -> MotionPanel.wrap(part))).isSameAs(panel);
    }

    @Test
    void cardsKeepTheirNamesAndSpringsFollowTheWrapper() {
        ui(() -> {
            JComponent deck = container("cards");
            MotionPanel hidden = MotionPanel.wrap(last);
            assertThat(List.of(first.isVisible(), part.isVisible(), last.isVisible()))
                    .containsExactly(false, true, false);
            ((CardLayout) deck.getLayout()).show(deck, "last");
            assertThat(List.of(part.isVisible(), hidden.isVisible(), last.isVisible()))
                    .containsExactly(false, true, true);

            JComponent form = container("spring");
            MotionPanel.wrap(part).setPreferredSize(new Dimension(200, 50));
            form.doLayout();
            assertThat(last.getLocation()).isEqualTo(new Point(first.getWidth() + 218, 59));
        });
    }

    /** Puts each child at the x that it was added with, or else at 100 times its index. */
    private static class Offsets extends FlowLayout {
        final Map<Component, String> offsets = new HashMap<>();

        @Override
        public void addLayoutComponent(String offset, Component child) {
            offsets.put(child, offset);
        }

        @Override
        public void removeLayoutComponent(Component child) {
            offsets.remove(child);
        }

        @Override
        public void layoutContainer(Container parent) {
            for (int i = 0; i < parent.getComponentCount(); i++) {
                Component child = parent.getComponent(i);
                child.setBounds(Integer.parseInt(offsets.getOrDefault(child, i + "00")), 0, 80, 20);
            }
        }
    }

    @Test
    void aLayoutThatWouldForgetThePlaceIsRefusedAndLeftAsItWas() {
        ui(() -> {
            JPanel panel = new JPanel(new Offsets());
            panel.add(first);
            panel.add(part, "250");
            part.setVisible(false);
            SwingPresence presence = new SwingPresence(panel);
            List<Runnable> calls = List.of(
                    () -> MotionPanel.wrap(part),
                    () -> presence.enter(part, Effect.FADE, SECOND),
                    () -> presence.exit(part, Effect.FADE, SECOND),
                    () -> SwingCollapse.setExpanded(part, true, Effect.COLLAPSE, SECOND),
                    () -> SharedElement.swap(first, part, SECOND));
            calls.forEach(call -> assertThatIllegalArgumentException()
                    .isThrownBy(call::run)
                    .withMessageContainingAll("Offsets", "new MotionPanel"));
            panel.doLayout();
            assertThat(panel.getComponents()).containsExactly(first, part);
            assertThat(part.getX()).isEqualTo(250);
            assertThat(part.isVisible()).isFalse();
        });
    }

    @Test
    void aLayoutThatNamesItsChildIsRefused() {
        ui(() -> {
            JPanel panel = new JPanel(new FlowLayout() {
                @Override
                public void layoutContainer(Container parent) {
                    part.setBounds(0, 0, parent.getWidth(), 20);
                }
            });
            panel.add(part);
            assertThatIllegalArgumentException().isThrownBy(() -> MotionPanel.wrap(part));
        });
    }

    @Test
    void aLayoutOfTheApplicationsKeepsAPlaceThatItGivesByIndexOrCanTell() {
        ui(() -> {
            JPanel byIndex = new JPanel(new Offsets());
            byIndex.add(first, "250");
            byIndex.add(part);
            JPanel telling = new JPanel(new Offsets() {
                @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"}) // It is found by its name.
                public String getConstraints(Component child) {
                    return offsets.getOrDefault(child, "0");
                }
            });
            telling.add(last, "70");
            List<MotionPanel> panels = List.of(MotionPanel.wrap(part), MotionPanel.wrap(last));
            byIndex.doLayout();
            telling.doLayout();
            assertThat(panels).extracting(MotionPanel::getX).containsExactly(100, 70);
        });
    }

    @Test
    void aChildThatIsPlacedByNameTakesItsPanelAlong() {
        JPanel page = get(() -> new JPanel(null) {
            @Override
            public void doLayout() {
                part.setBounds(getWidth() - 80, 10, 80, getHeight() / 10);
            }
        });
        ui(() -> page.add(part));
        JFrame window = show(page);
        MotionPanel panel = get(() -> MotionPanel.wrap(part));
        ui(() -> {
            window.setSize(500, 400);
            window.validate();
            assertThat(panel.getLayoutBounds()).isEqualTo(new Rectangle(420, 10, 80, 40));
            new SwingPresence(page).enter(last, Effect.FADE, SECOND);
            last.setBounds(100, 60, 30, 20);
        });
        awaitValue(() -> Wrappers.outermost(last).getBounds(), new Rectangle(100, 60, 30, 20));
        play(500);
        ui(() -> last.setLocation(120, 70));
        play(500);
        assertThat(get(last::getParent)).isSameAs(page);
        assertThat(get(() -> last.getBounds())).isEqualTo(new Rectangle(120, 70, 30, 20));
        assertThat(get(last::getComponentListeners)).isEmpty();
    }

    @Test
    void aScrollPanesOwnPartIsRefused() {
        ui(() -> {
            JScrollPane pane = new JScrollPane(first);
            pane.setCorner(JScrollPane.UPPER_RIGHT_CORNER, part);
            assertThatIllegalArgumentException().isThrownBy(() -> MotionPanel.wrap(part));
            assertThat(pane.getCorner(JScrollPane.UPPER_RIGHT_CORNER)).isSameAs(part);
        });
    }

    @Test
    void aToolBarsButtonKeepsItsSize() {
        ui(() -> {
            container("toolBar");
            Dimension before = part.getPreferredSize();
            assertThat(MotionPanel.wrap(part).getPreferredSize()).isEqualTo(before);
        });
    }

    @Test
    void aHeavyweightStaysOnTheScreenWhenItIsWrappedThere() {
        JPanel content = get(() -> block(Color.BLUE, 100, 100));
        JPanel page = get(() -> new JPanel(null));
        ui(() -> {
            Canvas canvas = new Canvas();
            canvas.setBackground(Color.RED);
            content.add(canvas).setBounds(0, 0, 50, 50);
            page.add(content);
        });
        show(page);
        ui(() -> MotionPanel.wrap(content).setTranslateX(100));
        awaitPixel(20, 20, Color.WHITE);
        awaitPixel(120, 20, Color.RED);
    }

    @Test
    void thePanelIsVisibleWhenItsContentIs() {
        ui(() -> {
            container("flow");
            part.setVisible(false);
            MotionPanel panel = MotionPanel.wrap(part);
            assertThat(panel.isVisible()).isFalse();
            part.setVisible(true);
            assertThat(panel.isVisible()).isTrue();
            part.setVisible(false);
            assertThat(panel.isVisible()).isFalse();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "shortTable", "list", "tree", "text", "html", "panel"})
    void aScrolledViewKeepsItsHeaderItsSizeAndItsSteps(String kind) {
        JComponent view = get(() -> switch (kind) {
            case "table" -> new JTable(100, 3);
            case "shortTable" -> {
                JTable table = new JTable(2, 3);
                table.setFillsViewportHeight(true);
                yield table;
            }
            case "list" -> new JList<>(new String[] {"a", "b"});
            case "tree" -> new JTree();
            case "text" -> new JTextArea("a");
            case "html" -> new JEditorPane("text/html", "word ".repeat(200));
            default -> block(Color.RED, 50, 900);
        });
        JScrollPane pane = get(() -> new JScrollPane(view));
        JFrame window = show(pane);
        Callable<List<Object>> facts = () -> {
            window.validate();
            JScrollBar bar = pane.getVerticalScrollBar();
            return List.of(
                    view.getSize(),
                    pane.getViewport().getBounds(),
                    bar.getValue(),
                    bar.getUnitIncrement(1),
                    bar.getBlockIncrement(1),
                    view instanceof JTable table && table.getTableHeader().isShowing());
        };
        ui(() -> pane.getVerticalScrollBar().setValue(48));
        List<Object> before = get(facts);
        ui(() -> MotionPanel.wrap(view).setScale(1.5));
        robot.waitForIdle();
        assertThat(get(facts)).isEqualTo(before);
    }

    @Test
    void aHeavyweightChildStaysOnTheScreen() {
        Canvas canvas = new Canvas();
        MotionPanel panel = get(() -> {
            canvas.setBackground(Color.RED);
            JPanel content = block(Color.BLUE, 100, 100);
            content.add(canvas).setBounds(0, 0, 50, 50);
            new JPanel(null).add(content).setLocation(20, 20);
            return MotionPanel.wrap(content);
        });
        JFrame window = show((JComponent) get(panel::getParent));
        ui(() -> {
            panel.setOpacity(0.5);
            panel.setCornerRadius(8);
            panel.setTranslateX(100);
            panel.setRaised(true);
            window.validate();
        });
        awaitPixel(200, 100, new Color(128, 128, 255));
        awaitPixel(140, 40, Color.RED);
        awaitPixel(40, 40, Color.WHITE);
    }

    @Test
    void aRaisedPanelCoversItsSiblingsAndKeepsItsIndex() {
        JPanel row = get(() -> new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0)));
        MotionPanel panel = get(() -> new MotionPanel(block(Color.RED, 100, 100)));
        ui(() -> {
            row.add(block(Color.BLUE, 100, 100));
            row.add(panel);
            panel.setTranslateX(-50);
        });
        JFrame window = show(row);
        ui(() -> panel.setRaised(true));
        awaitPixel(75, 50, Color.RED);
        ui(() -> row.getComponent(0).setBackground(Color.GREEN));
        awaitPixel(25, 50, Color.GREEN);
        awaitPixel(75, 50, Color.RED);
        assertThat(get(() -> row.getComponentZOrder(panel))).isOne();
        ui(() -> panel.setRaised(false));
        awaitPixel(75, 50, Color.GREEN);
        ui(() -> {
            panel.setRaised(true);
            row.remove(panel);
        });
        awaitValue(() -> window.getLayeredPane().getComponentCount(), 1);
    }

    @Test
    void textInsideRoundedCornersIsStillLcdText() {
        ui(() -> {
            JLabel label = new JLabel("Sharp words", SwingConstants.CENTER);
            label.putClientProperty(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_LCD_HRGB);
            label.setForeground(Color.BLACK);
            MotionPanel panel = new MotionPanel(label);
            panel.setSize(140, 24);
            int[] square = pixels(panel);
            assertThat(Arrays.stream(square).anyMatch(rgb -> (rgb & 255) != (rgb >> 16 & 255)))
                    .isTrue();
            panel.setCornerRadius(12);
            assertThat(pixels(panel)).isEqualTo(square);
        });
    }

    private static int[] pixels(JComponent component) {
        BufferedImage image = new BufferedImage(140, 24, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, 140, 24);
        component.paint(graphics);
        return image.getRGB(0, 0, 140, 24, null, 0, 140);
    }
}
