package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import java.awt.Color;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.junit.jupiter.api.Test;

class SwingDragTest extends GestureRig {
    private final List<Release> releases = new ArrayList<>();
    private MotionPanel card;
    private MotionPanel board;
    private MotionPanel desk;

    /** A card of 80 by 80 in the middle of a board, which fills a desk, which fills the window. */
    private void showCard() {
        window = show(get(() -> {
            card = new MotionPanel(block(Color.RED, 80, 80));
            board = new MotionPanel(block(Color.BLUE, 400, 300));
            desk = new MotionPanel(block(Color.GRAY, 400, 300));
            JPanel page = new JPanel(null);
            board.getContent().add(card).setBounds(160, 110, 80, 80);
            desk.getContent().add(board).setBounds(0, 0, 400, 300);
            page.add(desk).setBounds(0, 0, 400, 300);
            return page;
        }));
    }

    private Drag dragBothWays() {
        return get(
                () -> SwingDrag.both(card, DragAxis.FREE, DragAxis.FREE).slop(0).onRelease(releases::add));
    }

    private void assertCardAt(double x, double y) {
        assertThat(get(card::getTranslateX)).isCloseTo(x, within(1e-6));
        assertThat(get(card::getTranslateY)).isCloseTo(y, within(1e-6));
    }

    @Test
    void aCardStaysUnderThePointerInNestedScaledAndTurnedParents() {
        showCard();
        dragBothWays();
        ui(() -> {
            desk.setScale(0.5);
            board.setRotation(90);
            board.setScale(0.8);
        });
        down(200, 150);
        dragTo(210, 150);
        dragTo(240, 170);
        assertCardAt(50, -100);
    }

    @Test
    void aCardStaysUnderARestingPointerWhileItsParentMovesAndIsNotThrownByThat() {
        showCard();
        dragBothWays();
        down(200, 150);
        dragTo(210, 150);
        ui(() -> SwingAnimator.animate(board, SwingProperties.TRANSLATE_Y).to(100, SECOND));
        play(500);
        assertCardAt(10, -50);
        up(210, 150);
        assertThat(releases.get(0).velocity().y()).isZero();
    }

    @Test
    void aCardStaysUnderARestingPointerWhileItsPaneScrolls() {
        JScrollPane pane = get(() -> {
            card = new MotionPanel(block(Color.RED, 80, 80));
            JPanel page = block(Color.BLUE, 300, 2000);
            page.add(card).setBounds(160, 110, 80, 80);
            return new JScrollPane(page);
        });
        window = show(pane);
        dragBothWays();
        down(200, 150);
        dragTo(210, 150);
        ui(() -> pane.getViewport().setViewPosition(new Point(0, 300)));
        step(0);
        assertCardAt(10, 300);
    }

    @Test
    void nestedDragsShareGesturesByDirectionAndKeepThem() {
        showCard();
        ui(() -> {
            SwingDrag.horizontal(card, DragAxis.FREE.withoutMomentum());
            SwingDrag.vertical(board, DragAxis.FREE.withoutMomentum());
        });
        down(200, 150);
        dragTo(203, 160);
        dragTo(300, 174);
        up(300, 174);
        assertCardAt(0, 0);
        assertThat(get(board::getTranslateY)).isEqualTo(20);
        play(5000);

        down(200, 150);
        dragTo(210, 153);
        dragTo(224, 250);
        assertCardAt(20, 0);
        assertThat(get(board::getTranslateY)).isEqualTo(20);
    }

    @Test
    void aLoneDragTakesAGestureThatSetsOffAcrossIt() {
        showCard();
        ui(() -> SwingDrag.horizontal(card, DragAxis.FREE));
        down(200, 150);
        dragTo(200, 200);
        dragTo(224, 200);
        assertCardAt(20, 0);
    }

    @Test
    void eventsThatAProgramDispatchesAreTimedByTheirOwnStamps() {
        showCard();
        dragBothWays();
        down(200, 150);
        for (int x = 216; x <= 264; x += 16) {
            dragTo(x, 150);
        }
        up(280, 150);
        assertThat(releases.get(0).velocity().x()).isCloseTo(1000, within(1e-6));
    }
}
