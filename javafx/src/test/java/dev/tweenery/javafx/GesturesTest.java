package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.gesture.DragAxis;
import dev.tweenery.transition.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;

class GesturesTest extends WindowFixture {
    private final List<String> moves = new CopyOnWriteArrayList<>();
    private final List<Pane> rows = new ArrayList<>();
    private VBox list;
    private ScrollPane pane;

    /** Rows of 300 by 40 in a pane of 300 by 200. The first is red. */
    private void showRows(int count) {
        run(() -> {
            for (int i = 0; i < count; i++) {
                rows.add(row(i == 0 ? "red" : "blue"));
            }
            list = new VBox(rows.toArray(Node[]::new));
            pane = new ScrollPane(list);
            pane.setStyle("-fx-padding: 0");
            pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            pane.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            pane.setPrefSize(300, 200);
            root.getChildren().setAll(pane);
        });
        awaitLayout();
    }

    private static Pane row(String color) {
        Pane row = new Pane();
        row.setPrefSize(300, 40);
        row.setStyle("-fx-background-color: " + color);
        return row;
    }

    private void reorderable(Pane parent) {
        run(() -> FxReorder.install(parent, SECOND, (from, to) -> moves.add(from + ">" + to)));
    }

    private List<Double> tops() {
        return get(
                () -> rows.stream().map(row -> row.localToParent(0, 0).getY()).toList());
    }

    private double scrolled() {
        return get(() -> -list.localToScene(0, 0).getY());
    }

    private void drag(int... points) {
        movePointer(points[0], points[1]);
        press();
        for (int i = 2; i < points.length; i += 2) {
            movePointer(points[i], points[i + 1]);
        }
    }

    @Test
    void aNodeStaysUnderThePointerInNestedParentsThatAreScaledTurnedAndMoving() {
        Group desk = get(() -> {
            Group board = new Group(box);
            board.getTransforms().add(new Rotate(90));
            Group outer = new Group(board);
            outer.getTransforms().add(new Scale(2, 2));
            outer.setTranslateX(100);
            root.getChildren().add(outer);
            FxDrag.both(box, DragAxis.FREE, DragAxis.FREE).slop(0);
            return outer;
        });
        drag(80, 20, 120, 100);
        run(() -> {
            FxAnimator.animate(desk, FxProperties.TRANSLATE_Y).to(100, SECOND);
            step(0, 500);
            assertThat(desk.getTranslateY()).isEqualTo(50);
            assertThat(box.localToScene(10, 10).distance(120, 100)).isCloseTo(0, within(1e-3));
        });
        release();
    }

    @Test
    void aSwipeAndAPannablePaneShareGesturesByDirection() {
        showRows(20);
        run(() -> {
            pane.setPannable(true);
            FxDrag.horizontal(rows.get(3), DragAxis.FREE.withoutMomentum());
        });
        drag(100, 140, 110, 138, 124, 60);
        release();
        assertThat(get(rows.get(3)::getTranslateX)).isEqualTo(20);
        assertThat(scrolled()).isZero();
        run(() -> step(0, 5000));

        drag(100, 140, 102, 130, 200, 90);
        release();
        assertThat(get(rows.get(3)::getTranslateX)).isEqualTo(20);
        assertThat(scrolled()).isEqualTo(50);
    }

    @Test
    void soDoADrawerAndThePaneInsideIt() {
        showRows(20);
        run(() -> {
            pane.setPannable(true);
            FxDrag.horizontal(pane, DragAxis.FREE.withoutMomentum());
        });
        drag(100, 140, 102, 130, 200, 90);
        release();
        drag(100, 140, 110, 138, 124, 60);
        release();
        assertThat(get(pane::getTranslateX)).isEqualTo(20);
        assertThat(scrolled()).isEqualTo(50);
    }

    @Test
    void aRowIsDraggedOverTheOthersAndTheyGlideOnceBesideALayoutTransition() {
        showRows(3);
        reorderable(list);
        run(() -> FxLayoutTransition.install(list, SECOND));
        drag(100, 20, 100, 90);
        run(() -> step(0, 250));
        assertThat(tops()).containsExactly(70.0, 30.0, 70.0);
        awaitPixel(100, 90, Color.RED);
        release();
        awaitLayout();
        assertThat(tops()).containsExactly(70.0, 30.0, 70.0);
        assertThat(moves).containsExactly("0>2");
        run(() -> step(0, 2000, 16, 16));
        awaitLayout();
        assertThat(tops()).containsExactly(80.0, 0.0, 40.0);
        assertThat(get(rows.get(0)::getViewOrder)).isZero();
        assertThat(get(rows.get(0)::getTransforms)).isEmpty();

        run(() -> list.getChildren().remove(0));
        awaitLayout();
        run(() -> step(0, 500));
        assertThat(tops().get(0)).isEqualTo(60);
        run(() -> step(2000, 16, 16, 16));
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    @Test
    void thePaneScrollsAtItsEdgeWhileRowsComeAndGo() {
        showRows(30);
        reorderable(list);
        drag(100, 60, 100, 176);
        run(() -> step(0, 100, 10, 10, 380));
        assertThat(scrolled()).isCloseTo(200, within(1.0));
        assertThat(get(() -> rows.get(1).localToScene(0, 20).getY())).isCloseTo(176, within(1.0));
        movePointer(100, 100);
        run(() -> {
            list.getChildren().add(0, row("green"));
            list.getChildren().remove(rows.get(29));
            step(16);
        });
        release();
        assertThat(moves).containsExactly("2>7");
    }

    @Test
    void controlsWorkAltWithAnArrowMovesAndEscapeCancels() {
        showRows(3);
        reorderable(list);
        AtomicInteger clicks = new AtomicInteger();
        TextField field = get(TextField::new);
        run(() -> {
            Button button = new Button();
            button.setPrefSize(50, 40);
            button.setOnAction(event -> clicks.incrementAndGet());
            field.setLayoutX(100);
            rows.get(0).getChildren().addAll(button, field);
            stage.requestFocus();
        });
        awaitLayout();
        drag(20, 5, 20, 35);
        release();
        assertThat(clicks).hasValue(1);
        drag(120, 10);
        release();
        await("the field has the focus", field::isFocused);
        run(() -> {
            Robot robot = new Robot();
            robot.keyPress(KeyCode.ALT);
            robot.keyType(KeyCode.DOWN);
            robot.keyRelease(KeyCode.ALT);
        });
        await("the row moves", () -> moves.contains("0>1"));
        run(() -> step(0, 2000, 16));
        assertThat(get(field::isFocused)).isTrue();

        drag(80, 100, 80, 20);
        run(() -> new Robot().keyType(KeyCode.ESCAPE));
        await("the row goes back", () -> {
            step(500);
            return rows.get(2).getTransforms().isEmpty();
        });
        release();
        assertThat(moves).hasSize(1);
    }

    @Test
    void aGridsCellsStayWhereTheyAre() {
        GridPane grid = get(GridPane::new);
        run(() -> {
            for (int i = 0; i < 4; i++) {
                rows.add(row("blue"));
                rows.get(i).setPrefWidth(100);
                grid.add(rows.get(i), i % 2, i / 2);
            }
            root.getChildren().setAll(grid);
        });
        awaitLayout();
        reorderable(grid);
        drag(50, 20, 150, 60);
        release();
        run(() -> step(0, 2000, 16));
        assertThat(moves).containsExactly("0>3");
        assertThat(tops()).containsExactly(40.0, 0.0, 0.0, 40.0);
    }

    @Test
    void aLeavingRowHasNoIndexButACollapsingOneHas() {
        showRows(4);
        reorderable(list);
        run(() -> {
            new FxPresence(list).exit(rows.get(0), Effect.COLLAPSE, SECOND);
            FxCollapse.setExpanded(rows.get(1), false, Effect.COLLAPSE, SECOND);
            step(0, 250);
            rows.get(2).fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, true, false));
            assertThat(list.getChildren()).containsExactly(rows.get(0), rows.get(1), rows.get(3), rows.get(2));
        });
        assertThat(moves).containsExactly("1>2");
    }
}
