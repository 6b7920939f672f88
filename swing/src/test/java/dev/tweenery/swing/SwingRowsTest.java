package dev.tweenery.swing;

import static java.awt.Color.BLUE;
import static java.awt.Color.GREEN;
import static java.awt.Color.RED;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLightLaf;
import dev.tweenery.frame.Subscription;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.LookAndFeel;
import javax.swing.RowFilter;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.plaf.basic.BasicListUI;
import javax.swing.plaf.basic.BasicViewportUI;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableRowSorter;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import org.junit.jupiter.api.Test;

/** Rows are blocks of colour, 40 high, in a view of 400 by 300, and are read from the screen. */
final class SwingRowsTest extends WindowRig {
    private static final Color HALF_RED = new Color(255, 128, 128);

    private final DefaultListModel<Color> model = new DefaultListModel<>();
    private JList<Color> list;
    private JTable table;
    private TableRowSorter<DefaultTableModel> sorter;
    private JScrollPane pane;
    private JFrame window;
    private Subscription rows;
    private int keyCalls;
    private int rendererCalls;

    private Component render(Object value, boolean selected) {
        rendererCalls++;
        return block(selected ? Color.BLACK : value == null ? Color.GRAY : (Color) value, 100, 40);
    }

    private Object key(Object value) {
        keyCalls++;
        return value;
    }

    private void open(JComponent component) {
        window = show(get(() -> {
            pane = new JScrollPane(component);
            pane.setBorder(BorderFactory.createEmptyBorder());
            pane.getViewport().setBackground(WHITE);
            JPanel content = new JPanel(new BorderLayout());
            content.add(pane);
            return content;
        }));
    }

    private void openList(List<Color> colors) {
        open(get(() -> {
            model.addAll(colors);
            list = new JList<>(model);
            list.setFixedCellHeight(40);
            list.setFixedCellWidth(100);
            list.setCellRenderer((unused, value, index, selected, focused) -> render(value, selected));
            rows = SwingRows.install(list, this::key, SECOND);
            return list;
        }));
        awaitPixel(50, 20, colors.get(0));
    }

    private void openTable(List<Color> colors) {
        open(get(() -> {
            DefaultTableModel data = new DefaultTableModel(0, 1);
            colors.forEach(color -> data.addRow(new Object[] {color}));
            table = new JTable(data);
            table.setTableHeader(null);
            table.setRowHeight(40);
            table.setDefaultRenderer(
                    Object.class, (unused, value, selected, focused, row, column) -> render(value, selected));
            sorter = new TableRowSorter<>(data);
            sorter.setComparator(0, Comparator.comparingInt(Color::getRGB));
            table.setRowSorter(sorter);
            rows = SwingRows.install(table, row -> key(table.getModel().getValueAt(row, 0)), SECOND);
            return table;
        }));
        awaitPixel(50, 20, colors.get(0));
    }

    private static List<Color> many() {
        return IntStream.range(0, 100_000).mapToObj(i -> new Color(100_000 - i)).toList();
    }

    /** Makes a change, and lets it be painted, which is when rows set off. */
    private void change(Runnable change) {
        ui(change);
        drain();
    }

    private static void drain() {
        for (int i = 0; i < 4; i++) {
            ui(() -> {});
        }
    }

    private void awaitTop(int y, Color color, Color above) {
        awaitPixel(50, y, color);
        awaitPixel(50, y - 1, above);
    }

    @Test
    void aRemovedRowFadesAsASnapshotWhileTheNextClosesUp() {
        openList(List.of(RED, GREEN, BLUE));
        change(() -> model.remove(0));
        play(500);
        awaitTop(20, GREEN, HALF_RED);
        awaitTop(100, WHITE, BLUE);
        step(500);
        awaitPixel(50, 0, GREEN);
        step(0);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aClearListInAMotionPanelShowsWhatIsBehindIt() {
        openList(List.of(RED, GREEN));
        change(() -> {
            list.setOpaque(false);
            pane.getViewport().setBackground(BLUE);
            MotionPanel.wrap(pane);
        });
        change(() -> model.remove(0));
        play(500);
        awaitTop(20, GREEN, new Color(128, 0, 128));
        awaitTop(60, BLUE, GREEN);
    }

    @Test
    void aSecondChangeTakesOverFromWhereRowsAreDrawn() {
        openList(List.of(RED, GREEN));
        change(() -> model.remove(0));
        play(500);
        change(() -> model.add(0, RED));
        awaitTop(20, GREEN, HALF_RED);
        play(500);
        awaitTop(30, GREEN, new Color(255, 64, 64));
    }

    @Test
    void aClickSelectsTheRowThatIsDrawnAndKeysGoOnFromIt() {
        openList(List.of(RED, GREEN, BLUE));
        change(() -> model.remove(0));
        play(250);
        click(50, 10);
        assertThat(get(list::getSelectedIndex)).as("on the leaving row").isEqualTo(-1);
        click(50, 60);
        awaitValue(list::getSelectedValue, GREEN);
        awaitPixel(50, 30, Color.BLACK);
        ui(() -> SwingUtilities.processKeyBindings(
                new KeyEvent(list, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_DOWN, KeyEvent.CHAR_UNDEFINED)));
        awaitTop(70, Color.BLACK, GREEN);
    }

    @Test
    void theWheelScrollsInMidFlightAndTakesRowsAlong() {
        List<Color> colors = new ArrayList<>(many().subList(0, 30));
        colors.set(6, GREEN);
        colors.set(7, RED);
        openList(colors);
        change(() -> model.remove(0));
        play(500);
        point(50, 100);
        robot.mouseWheel(1);
        await(() -> pane.getViewport().getViewPosition().y, y -> y > 0);
        awaitTop(260 - get(() -> pane.getViewport().getViewPosition().y), RED, GREEN);
    }

    @Test
    void aListScrolledToItsEndGlidesOnTheScreen() {
        List<Color> colors = new ArrayList<>(many().subList(0, 20));
        colors.addAll(List.of(BLUE, GREEN, RED));
        openList(colors);
        change(() -> list.ensureIndexIsVisible(22));
        awaitTop(220, GREEN, BLUE);
        change(() -> model.remove(22));
        play(500);
        awaitTop(240, GREEN, BLUE);
        awaitPixel(50, 290, HALF_RED);
    }

    @Test
    void aFilteredTableShowsRowsBelowItsNewEnd() {
        openTable(List.of(RED, GREEN, BLUE));
        change(() -> sorter.setRowFilter(RowFilter.regexFilter("b=255")));
        play(500);
        awaitTop(40, BLUE, halfOverWhite(get(table::getGridColor)));
        awaitPixel(50, 20, halfOverWhite(GREEN));
        step(500);
        awaitValue(table::getHeight, 40);
        assertThat(get(table::getFillsViewportHeight)).isFalse();
    }

    @Test
    void theRoomBelowATableKeepsTheLookThatItsThemeGivesIt() {
        openTable(List.of(RED, GREEN, BLUE));
        change(() -> ((JViewport) table.getParent()).setUI(new BasicViewportUI() {
            @Override
            public void paint(Graphics graphics, JComponent viewport) {
                graphics.setColor(Color.ORANGE);
                graphics.fillRect(0, 0, viewport.getWidth(), viewport.getHeight());
            }
        }));
        change(() -> sorter.setRowFilter(RowFilter.regexFilter("b=255")));
        play(500);
        awaitPixel(50, 250, Color.ORANGE);
        assertThat(get(table::getFillsViewportHeight)).isTrue();
    }

    @Test
    void anEmptiedListShowsItsPlaceholderWhileItsRowsLeave() {
        openList(List.of(RED));
        change(() -> list.setUI(new BasicListUI() {
            @Override
            public void paint(Graphics graphics, JComponent component) {
                super.paint(graphics, component);
                if (model.isEmpty()) {
                    graphics.setColor(Color.ORANGE);
                    graphics.fillRect(0, 100, 100, 20);
                }
            }
        }));
        change(model::clear);
        play(500);
        awaitPixel(50, 20, HALF_RED);
        awaitPixel(50, 110, Color.ORANGE);
    }

    private static Color halfOverWhite(Color color) {
        return new Color((color.getRed() + 255) / 2, (color.getGreen() + 255) / 2, (color.getBlue() + 255) / 2);
    }

    @Test
    void aTableFadesToNoRowsAndBack() {
        openTable(List.of(RED));
        change(() -> sorter.setRowFilter(RowFilter.regexFilter("nothing")));
        play(500);
        awaitPixel(50, 20, HALF_RED);
        step(500);
        awaitValue(table::getHeight, 0);
        change(() -> sorter.setRowFilter(null));
        play(500);
        awaitPixel(50, 20, HALF_RED);
    }

    @Test
    void sortedRowsKeepTheirHeightsAndAnEditorEndsTheGlide() {
        openTable(List.of(RED, BLUE));
        change(() -> table.setRowHeight(0, 80));
        change(() -> sorter.toggleSortOrder(0));
        play(250);
        awaitPixel(50, 9, WHITE);
        awaitPixel(50, 10, RED);
        awaitPixel(50, 88, RED);
        change(() -> table.editCellAt(1, 0));
        awaitPixel(50, 0, BLUE);
        step(0);
        assertThat(wantsFrames()).isFalse();
        assertThat(get(table::isEditing)).isTrue();
    }

    @Test
    void aTreeOpensAndCloses() {
        JTree tree = get(() -> {
            DefaultMutableTreeNode root = new DefaultMutableTreeNode(WHITE);
            DefaultMutableTreeNode folder = new DefaultMutableTreeNode(GREEN);
            folder.add(new DefaultMutableTreeNode(RED));
            root.add(folder);
            root.add(new DefaultMutableTreeNode(BLUE));
            JTree made = new JTree(root);
            made.setRootVisible(false);
            made.setRowHeight(40);
            made.setCellRenderer((unused, node, selected, open, leaf, row, focused) ->
                    render(((DefaultMutableTreeNode) node).getUserObject(), selected));
            SwingRows.install(made, path -> path, SECOND);
            return made;
        });
        open(tree);
        awaitPixel(50, 40, BLUE);
        change(() -> tree.expandRow(0));
        play(500);
        awaitTop(60, BLUE, HALF_RED);
        step(500);
        change(() -> tree.collapseRow(0));
        play(750);
        awaitTop(50, BLUE, new Color(255, 191, 191));
    }

    @Test
    void aTableOfAHundredThousandRowsCostsItsVisibleOnes() {
        openTable(many());
        assertCost(() -> sorter.toggleSortOrder(0));
    }

    @Test
    void aListOfAHundredThousandRowsCostsItsVisibleOnes() {
        openList(many());
        assertCost(() -> model.removeRange(1, 50_000));
    }

    /** Eight rows are visible, and a change is painted up to three times, each time also into the pictures. */
    private void assertCost(Runnable change) {
        drain();
        change(() -> {
            keyCalls = 0;
            rendererCalls = 0;
            change.run();
        });
        assertThat(get(() -> keyCalls)).isBetween(8, 24);
        assertThat(get(() -> rendererCalls)).isBetween(8, 24);
        ui(() -> keyCalls = rendererCalls = 0);
        play(100);
        for (int frame = 0; frame < 5; frame++) {
            step(100);
        }
        drain();
        assertThat(wantsFrames()).isTrue();
        assertThat(get(() -> keyCalls + rendererCalls)).isZero();
    }

    @Test
    void aChangeOutOfViewDoesNotMakeTheNextScrollGlide() {
        openTable(many().subList(0, 100));
        change(() -> table.setValueAt(RED, 90, 0));
        change(() -> pane.getViewport().setViewPosition(new Point(0, 60)));
        step(0);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aNewModelIsMatchedByKeyAndTheOldOneIsLetGo() {
        openList(List.of(RED, GREEN));
        change(() -> list.setListData(new Color[] {GREEN, null, null, GREEN}));
        play(500);
        awaitTop(20, GREEN, HALF_RED);
        assertThat(get(model::getListDataListeners)).isEmpty();
    }

    @Test
    void hiddenOrUnderReducedMotionAChangeIsSimplyApplied() {
        openList(List.of(RED, GREEN, BLUE, Color.CYAN));
        change(() -> model.remove(0));
        play(500);
        change(() -> pane.setVisible(false));
        change(() -> model.remove(0));
        change(() -> pane.setVisible(true));
        awaitPixel(50, 0, BLUE);
        ui(() -> SwingAnimator.of(window).setReducedMotion(true));
        change(() -> model.remove(0));
        awaitPixel(50, 0, Color.CYAN);
        step(0);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aListRemovedInMidFlightIsCollected() {
        openList(List.of(RED, GREEN));
        change(() -> list.setListData(new Color[] {GREEN}));
        play(500);
        WeakReference<?> reference = new WeakReference<>(list);
        change(() -> pane.setViewportView(new JPanel()));
        list = null;
        rows = null;
        step(0);
        ui(window::dispose);
        awaitCollected(reference);
    }

    @Test
    void closingInMidFlightLeavesNothingBehind() {
        openTable(List.of(RED, GREEN, BLUE));
        change(() -> sorter.setRowFilter(RowFilter.regexFilter("b=255")));
        play(500);
        change(rows::close);
        awaitPixel(50, 0, BLUE);
        assertThat(get(table::getFillsViewportHeight)).isFalse();
        assertThat(get(table::getComponents)).noneMatch(RowLayer.class::isInstance);
        change(() -> sorter.setRowFilter(null));
        awaitPixel(50, 0, RED);
    }

    @Test
    void atRestEveryLookAndFeelHasTheSamePixelsAndAccessibleTree() {
        JPanel plain = get(() -> stock(false));
        JPanel animated = get(() -> stock(true));
        window = show(get(() -> {
            JPanel both = new JPanel(new GridLayout(2, 1));
            both.add(plain);
            both.add(animated);
            return both;
        }));
        try {
            for (LookAndFeel look : List.of(new NimbusLookAndFeel(), new FlatLightLaf(), new MetalLookAndFeel())) {
                change(() -> edit(plain, animated));
                play(500);
                assertThat(get(() -> pixels(animated))).isNotEqualTo(get(() -> pixels(plain)));
                change(() -> use(look));
                assertThat(get(() -> pixels(animated))).isEqualTo(get(() -> pixels(plain)));
                change(() -> edit(plain, animated));
                play(1000);
                drain();
                assertThat(get(() -> pixels(animated))).isEqualTo(get(() -> pixels(plain)));
                assertThat(get(() -> describe(animated))).isEqualTo(get(() -> describe(plain)));
            }
        } finally {
            ui(() -> use(new MetalLookAndFeel()));
        }
    }

    private static JPanel stock(boolean animated) {
        JList<String> names = new JList<>(new String[] {"one", "two", "three"});
        JTable grid = new JTable(new Object[][] {{"b"}, {"a"}, {"c"}}, new Object[] {"Name"});
        grid.setAutoCreateRowSorter(true);
        JTree tree = new JTree();
        tree.setCellRenderer(new DefaultTreeCellRenderer());
        if (animated) {
            SwingRows.install(names, name -> name, SECOND);
            SwingRows.install(grid, row -> row, SECOND);
            SwingRows.install(tree, path -> path, SECOND);
        }
        JPanel panel = new JPanel(new GridLayout(1, 3));
        for (JComponent component : List.of(names, grid, tree)) {
            component.setFocusable(false);
            panel.add(new JScrollPane(component));
        }
        return panel;
    }

    @SuppressWarnings("unchecked")
    private static void edit(JPanel... panels) {
        for (JPanel panel : panels) {
            JList<String> names = (JList<String>) viewIn(panel, 0);
            var old = names.getModel();
            names.setListData(new String[] {old.getElementAt(1), old.getElementAt(2), old.getElementAt(0)});
            ((JTable) viewIn(panel, 1)).getRowSorter().toggleSortOrder(0);
            JTree tree = (JTree) viewIn(panel, 2);
            if (tree.isExpanded(1)) {
                tree.collapseRow(1);
            } else {
                tree.expandRow(1);
            }
        }
    }

    private static Component viewIn(JPanel panel, int index) {
        return ((JScrollPane) panel.getComponent(index)).getViewport().getView();
    }

    private void use(LookAndFeel look) {
        try {
            UIManager.setLookAndFeel(look);
        } catch (UnsupportedLookAndFeelException error) {
            throw new AssertionError(error);
        }
        SwingUtilities.updateComponentTreeUI(window);
    }

    private static int[] pixels(JComponent component) {
        BufferedImage image = new BufferedImage(400, 150, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        component.paint(graphics);
        graphics.dispose();
        return image.getRGB(0, 0, 400, 150, null, 0, 400);
    }

    private static String describe(Accessible accessible) {
        AccessibleContext context = accessible.getAccessibleContext();
        StringBuilder text = new StringBuilder(context.getAccessibleRole() + " " + context.getAccessibleName() + "(");
        for (int i = 0; i < context.getAccessibleChildrenCount(); i++) {
            text.append(describe(context.getAccessibleChild(i)));
        }
        return text + ")";
    }
}
