package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class SwingReorderTest extends GestureRig {
    private final List<String> moves = new CopyOnWriteArrayList<>();
    private final List<JPanel> rows = new ArrayList<>();
    private JPanel list;
    private JScrollPane pane;
    private Subscription reordering;

    /** A column of rows that are 40 high. The last one is red. */
    private void showRows(int count, Consumer<JPanel> change) {
        window = show(get(() -> {
            list = new JPanel(new GridLayout(0, 1));
            for (int i = 0; i < count; i++) {
                rows.add(block(i == count - 1 ? Color.RED : Color.BLUE, 200, 40));
                list.add(rows.get(i));
            }
            change.accept(list);
            reordering = SwingReorder.install(list, SECOND, (from, to) -> moves.add(from + ">" + to));
            JPanel page = new JPanel(new BorderLayout());
            page.add(list, BorderLayout.NORTH);
            pane = new JScrollPane(page);
            pane.setBorder(null);
            return pane;
        }));
    }

    private List<Integer> tops() {
        return get(() -> rows.stream().map(Component::getY).toList());
    }

    private void settle() {
        play(2000);
        step(16);
        step(16);
    }

    private void type(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
        }
        for (int key : keys) {
            robot.keyRelease(key);
        }
        robot.waitForIdle();
    }

    @Test
    void aRowThatIsLeavingHasNoIndex() {
        showRows(3, unused -> {});
        ui(() -> new SwingPresence(list)
                .exit(rows.get(0), Effect.FADE, Motion.timed(Duration.ofMinutes(1), Curves.LINEAR)));
        play(16);
        press(100, 100);
        point(100, 90);
        point(100, 45);
        release();
        awaitValue(() -> moves, List.of("1>0"));
    }

    @Test
    void aRealPointerDragsARowOverTheOthersWhichGlideAside() {
        showRows(3, unused -> rows.get(2).setToolTipText("has listeners of its own"));
        LayoutManager layout = get(list::getLayout);
        press(100, 100);
        point(100, 90);
        point(100, 30);
        awaitValue(rows.get(2)::getY, 10);
        play(250);
        ui(list::revalidate);
        assertThat(tops()).containsExactly(10, 50, 10);
        awaitPixel(100, 30, Color.RED);
        assertThat(get(list::getComponents)).containsExactlyElementsOf(rows);

        release();
        awaitValue(() -> moves, List.of("2>0"));
        assertThat(tops()).containsExactly(10, 50, 10);
        settle();
        assertThat(tops()).containsExactly(40, 80, 0);
        assertThat(get(list::getLayout)).isSameAs(layout);
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void controlsKeepTheirPressesAndAltWithAnArrowMovesTheFocusedRow() {
        AtomicInteger clicks = new AtomicInteger();
        JTextField field = get(() -> new JTextField("some text"));
        showRows(3, unused -> {
            JButton button = new JButton();
            button.addActionListener(event -> clicks.incrementAndGet());
            rows.get(0).add(button).setBounds(0, 0, 50, 40);
            rows.get(0).add(field).setBounds(100, 0, 100, 40);
        });
        down(20, 5);
        dragTo(20, 35);
        up(20, 35);
        assertThat(clicks).hasValue(1);
        click(150, 20);
        awaitValue(field::isFocusOwner, true);
        down(101, 20);
        dragTo(195, 35);
        assertThat(get(field::getSelectedText)).isEqualTo("some text");
        assertThat(tops()).containsExactly(0, 40, 80);
        up(195, 35);

        type(KeyEvent.VK_ALT, KeyEvent.VK_DOWN);
        awaitValue(() -> moves, List.of("0>1"));
        play(500);
        assertThat(tops()).containsExactly(20, 20, 80);
        settle();
        assertThat(get(field::isFocusOwner)).isTrue();

        down(300, 100);
        dragTo(300, 20);
        play(1000);
        assertThat(tops()).containsExactly(80, 40, 0);
        type(KeyEvent.VK_ESCAPE);
        up(300, 20);
        settle();
        assertThat(tops()).containsExactly(40, 0, 80);
        assertThat(moves).hasSize(1);
    }

    @Test
    void thePaneScrollsAtItsEdgeAndTheRowStaysUnderThePointer() {
        showRows(50, unused -> {});
        down(100, 20);
        dragTo(100, 276);
        for (int i = 0; i < 100; i++) {
            step(1);
        }
        step(400);
        assertThat(get(() -> pane.getViewport().getViewPosition().y)).isEqualTo(200);
        assertThat(get(rows.get(0)::getY)).isEqualTo(456);
        up(100, 276);
        assertThat(moves).containsExactly("0>11");
    }

    @Test
    void rowsComeAndGoInMidDragBesideALayoutTransition() {
        showRows(4, panel -> SwingLayoutTransition.install(panel, SECOND));
        down(100, 60);
        dragTo(100, 140);
        ui(() -> {
            list.add(block(Color.GREEN, 200, 40), 0);
            list.add(block(Color.GREEN, 200, 40), 0);
            list.remove(rows.get(3));
            list.revalidate();
        });
        step(0);
        assertThat(get(rows.get(1)::getY)).isEqualTo(120);
        dragTo(100, 180);
        up(100, 180);
        assertThat(moves).containsExactly("3>4");
        settle();
        assertThat(tops()).startsWith(80, 160, 120);
        assertThat(get(list::getLayout)).isInstanceOf(SwingLayoutTransition.class);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void strutsStayBetweenTheRows() {
        showRows(3, panel -> {
            panel.setLayout(new BoxLayout(panel, BoxLayout.Y_AXIS));
            panel.add(Box.createVerticalStrut(10), 2);
            panel.add(Box.createVerticalStrut(10), 1);
        });
        down(100, 20);
        dragTo(100, 120);
        up(100, 120);
        settle();
        assertThat(moves).containsExactly("0>2");
        assertThat(tops()).containsExactly(100, 0, 50);
    }

    @Test
    void aGridBagsCellsStayWhereTheyAre() {
        showRows(3, panel -> {
            panel.setLayout(new GridBagLayout());
            GridBagConstraints cell = new GridBagConstraints();
            for (cell.gridy = 0; cell.gridy < 3; cell.gridy++) {
                panel.add(rows.get(cell.gridy), cell);
            }
        });
        down(200, 20);
        dragTo(200, 60);
        up(200, 60);
        settle();
        assertThat(tops()).containsExactly(40, 0, 80);
    }

    @Test
    void aRowCanBeSwipedSidewaysAndReorderedUpright() {
        showRows(3, unused -> SwingDrag.horizontal(MotionPanel.wrap(rows.get(0)), DragAxis.FREE.snappingTo(0)));
        MotionPanel first = get(() -> MotionPanel.wrap(rows.get(0)));
        down(100, 20);
        dragTo(124, 22);
        dragTo(124, 100);
        assertThat(get(() -> List.of(first.getX(), first.getY()))).containsExactly(20, 0);
        up(124, 100);
        settle();
        down(100, 20);
        dragTo(102, 40);
        dragTo(200, 100);
        assertThat(get(first::isRaised)).isTrue();
        up(200, 100);
        settle();
        assertThat(moves).containsExactly("0>2");
        assertThat(get(() -> List.of(first.getX(), first.getY()))).containsExactly(0, 80);
        assertThat(get(first::isRaised)).isFalse();
    }

    @Test
    void closingOrHidingInMidDragPutsEverythingBack() {
        showRows(3, unused -> {});
        for (Runnable interruption : List.<Runnable>of(() -> list.setVisible(false), reordering::close)) {
            down(100, 20);
            dragTo(100, 100);
            play(500);
            assertThat(tops()).containsExactly(80, 20, 60);
            ui(interruption);
            ui(() -> list.setVisible(true));
            up(100, 100);
            assertThat(tops()).containsExactly(0, 40, 80);
            assertThat(get(list::getLayout)).isInstanceOf(GridLayout.class);
        }
        assertThat(moves).isEmpty();
        assertThat(get(list::getMouseListeners)).isEmpty();
    }

    @Test
    void aLongListsCellsAreReorderedInItsModelWhileElementsComeAndGo() {
        DefaultListModel<Integer> model = new DefaultListModel<>();
        model.addAll(IntStream.range(0, 100_000).boxed().toList());
        JList<Integer> cells = get(() -> new JList<>(model));
        window = show(get(() -> {
            cells.setFixedCellHeight(20);
            cells.setFixedCellWidth(100);
            cells.setSelectionBackground(Color.RED);
            SwingReorder.install(cells, SECOND, (from, to) -> moves.add(from + ">" + to));
            pane = new JScrollPane(cells);
            pane.setBorder(null);
            return pane;
        }));
        ui(() -> pane.getVerticalScrollBar().setValue(20_000));
        press(200, 70);
        point(200, 100);
        point(200, 155);
        awaitPixel(200, 163, Color.RED);
        awaitPixel(200, 70, Color.WHITE);
        ui(() -> model.remove(1000));
        step(0);
        release();
        awaitValue(() -> moves, List.of("1002>1007"));
        assertThat(get(() -> model.get(1007))).isEqualTo(1003);
        assertThat(get(cells::getSelectedIndices)).containsExactly(1007);

        awaitValue(cells::isFocusOwner, true);
        type(KeyEvent.VK_ALT, KeyEvent.VK_UP);
        awaitValue(() -> moves, List.of("1002>1007", "1007>1006"));
        settle();
        assertThat(get(cells::getSelectedValuesList)).containsExactly(1003);
        assertThat(get(cells::getComponentCount)).as("only the renderer pane").isOne();
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aLayoutThatIgnoresTheOrderIsRefused() {
        ui(() -> assertThatIllegalArgumentException()
                .isThrownBy(() -> SwingReorder.install(new JPanel(new BorderLayout()), (from, to) -> {}))
                .withMessageContaining("BorderLayout; use a BoxLayout"));
    }
}
