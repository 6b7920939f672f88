package dev.tweenery.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Rig;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ReorderTest {
    private final Rig rig = new Rig();
    private final List<String> moves = new ArrayList<>();

    /** Each row is named by its height. They are 100 wide, with gaps of 10, and in a grid every cell is 100 high. */
    private final class Rows implements Reorderable<Integer> {
        final List<Integer> order;
        final int columns;
        final Map<Integer, Point> shifts = new HashMap<>();
        final Set<Integer> raised = new HashSet<>();
        final Reorder<Integer> reorder = new Reorder<>(
                this, Motion.timed(Duration.ofSeconds(1), Curves.LINEAR), (from, to) -> moves.add(from + ">" + to));
        double scroll;
        boolean active;

        Rows(int columns, Integer... heights) {
            this.columns = columns;
            order = new ArrayList<>(List.of(heights));
        }

        GestureArena press(int row, double x, double y) {
            GestureArena arena = new GestureArena(x, y, 0);
            arena.add(reorder.recognizer(row, false), 0);
            return arena;
        }

        Point drawn(int row) {
            Point shift = shifts.getOrDefault(row, Point.ZERO);
            return new Point(slot(row).left() + shift.x(), slot(row).top() + shift.y());
        }

        @Override
        public Rect slot(Integer row) {
            int index = order.indexOf(row);
            int line = index / columns;
            double top = columns > 1
                    ? line * 110
                    : order.subList(0, index).stream()
                            .mapToInt(each -> each + 10)
                            .sum();
            double left = index % columns * 110;
            return new Rect(left, top, left + 100, top + (columns > 1 ? 100 : row));
        }

        @Override
        public Animator animator() {
            return rig.animator;
        }

        @Override
        public Point locate(double x, double y) {
            return new Point(x, y + scroll);
        }

        @Override
        public List<Integer> rows() {
            return new ArrayList<>(order);
        }

        @Override
        public void arrange(List<Integer> rows) {
            order.clear();
            order.addAll(rows);
        }

        @Override
        public void begin() {
            active = true;
        }

        @Override
        public void displace(Integer row, double dx, double dy) {
            shifts.put(row, new Point(dx, dy));
        }

        @Override
        public void raise(Integer row, boolean up) {
            assertThat(up ? raised.add(row) : raised.remove(row)).isTrue();
        }

        @Override
        public void end() {
            active = false;
        }

        @Override
        public Rect viewport() {
            return new Rect(0, scroll, 400, scroll + 400);
        }

        @Override
        public void scrollBy(double dx, double dy) {
            scroll += dy;
        }
    }

    private void play(int millis) {
        rig.step(0);
        rig.step(millis);
    }

    private void assertAtRest(Rows rows) {
        play(2000);
        play(16);
        assertThat(rows.active).isFalse();
        assertThat(rows.raised).isEmpty();
        assertThat(rows.shifts.values()).containsOnly(Point.ZERO);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void rowsOfDifferentHeightsCloseUpAndNothingJumpsAtTheDrop() {
        Rows rows = new Rows(1, 20, 90, 50);
        GestureArena arena = rows.press(20, 50, 10);
        arena.move(80, 100, 0);
        play(500);
        assertThat(rows.drawn(20)).isEqualTo(new Point(0, 90));
        assertThat(rows.drawn(90).y()).isEqualTo(15);
        arena.release(80, 100, 0);
        assertThat(rows.order).containsExactly(90, 20, 50);
        assertThat(List.of(
                        rows.drawn(90).y(), rows.drawn(20).y(), rows.drawn(50).y()))
                .containsExactly(15.0, 90.0, 130.0);
        assertThat(rows.raised).containsExactly(20);
        assertAtRest(rows);
        assertThat(moves).containsExactly("0>1");
    }

    @Test
    void inAGridRowsTakeTheNextCellAndKeysGoByLines() {
        Rows rows = new Rows(3, 0, 1, 2, 3, 4, 5);
        GestureArena arena = rows.press(4, 160, 160);
        arena.move(55, 60, 0);
        play(1000);
        assertThat(rows.drawn(2)).isEqualTo(new Point(0, 110));
        arena.release(55, 60, 0);
        assertThat(rows.reorder.step(4, 0, -1)).isFalse();
        assertThat(rows.reorder.step(4, 0, 1)).isTrue();
        assertThat(rows.reorder.step(4, 1, 0)).isTrue();
        assertThat(moves).containsExactly("4>0", "0>3", "3>4");
        assertAtRest(rows);
    }

    @Test
    void edgeScrollingDoesNotDependOnTheFrameRateAndStopsAtTheLastRow() {
        for (int millis : new int[] {4, 10, 50}) {
            Rows rows = new Rows(1, 50, 500, 501, 502);
            GestureArena arena = rows.press(50, 50, 25);
            arena.move(50, 376, 0);
            rig.step(0);
            for (int time = 0; time < 1000; time += millis) {
                rig.step(millis);
            }
            assertThat(rows.scroll).isCloseTo(400, within(1e-6));
            assertThat(rows.drawn(50).y()).isCloseTo(751, within(1e-6));
            play(60_000);
            assertThat(rows.scroll).isCloseTo(1183, within(1e-6));
            arena.cancel();
            assertAtRest(rows);
        }
    }

    @Test
    void removingTheDraggedRowEndsTheDrag() {
        Rows rows = new Rows(1, 20, 90, 50);
        GestureArena arena = rows.press(20, 50, 10);
        arena.move(50, 170, 0);
        play(500);
        rows.order.remove(0);
        arena.release(50, 170, 0);
        assertAtRest(rows);
        assertThat(moves).isEmpty();
    }

    @Test
    void aRowIsCaughtWhereItIsGliding() {
        Rows rows = new Rows(1, 20, 90, 50);
        rows.reorder.step(20, 0, 1);
        play(500);
        rows.press(20, 50, 55).move(50, 65, 0);
        play(100);
        assertThat(rows.drawn(20).y()).isEqualTo(60);
    }

    @Test
    void underReducedMotionTheRowStillFollowsAndTheOthersJump() {
        rig.animator.setReducedMotion(true);
        Rows rows = new Rows(1, 20, 90, 50);
        GestureArena arena = rows.press(20, 50, 10);
        arena.move(50, 100, 0);
        play(16);
        assertThat(List.of(rows.drawn(90).y(), rows.drawn(20).y())).containsExactly(0.0, 90.0);
        arena.release(50, 100, 0);
        assertAtRest(rows);
    }

    @Test
    void aFingerScrollsUnlessItWasHeldFirst() {
        Recognizer scroller = new Recognizer() {
            @Override
            public @Nullable Point locate(double x, double y) {
                return new Point(x, y);
            }

            @Override
            public boolean isHorizontal() {
                return false;
            }

            @Override
            public boolean isVertical() {
                return true;
            }
        };
        Rows rows = new Rows(1, 20, 90, 50);
        for (long millis : new long[] {100, 500}) {
            GestureArena arena = new GestureArena(50, 10, 0);
            arena.add(scroller, 0);
            arena.add(rows.reorder.recognizer(20, true), 1);
            arena.move(50, 30, millis * 1_000_000);
            arena.move(50, 60, 900_000_000);
            assertThat(arena.isDrag()).isEqualTo(millis == 500);
        }
    }
}
