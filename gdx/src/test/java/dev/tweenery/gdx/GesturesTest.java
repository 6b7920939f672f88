package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.transition.Effect;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GesturesTest extends StubStageFixture {
    private final List<String> moves = new ArrayList<>();
    private final List<String> drawn = new ArrayList<>();
    private final List<Group> rows = new ArrayList<>();

    /** It notes how far below the top of the stage it is drawn. */
    private Group row(String name) {
        Group row = new Group() {
            @Override
            public void draw(Batch batch, float parentAlpha) {
                drawn.add(name + Math.round(400 - getTop()));
            }
        };
        row.setSize(400, 40);
        rows.add(row);
        return row;
    }

    private VerticalGroup column() {
        VerticalGroup column = new VerticalGroup();
        column.setSize(400, 400);
        List.of("a", "b", "c").forEach(name -> column.addActor(row(name)));
        stage.addActor(column);
        return column;
    }

    private ScrollPane scrolling(Table table) {
        for (int i = 0; i < 30; i++) {
            table.add(row("row")).row();
        }
        ScrollPane pane = new ScrollPane(table);
        pane.setSize(400, 400);
        stage.addActor(pane);
        pane.validate();
        return pane;
    }

    private void reorderable(WidgetGroup group) {
        GdxReorder.install(group, SECOND, (from, to) -> moves.add(from + ">" + to));
        play(0);
    }

    /** On the screen, where y points down. The touch stays down. */
    private void drag(int... points) {
        stage.touchDown(points[0], points[1], 0, Input.Buttons.LEFT);
        for (int i = 2; i < points.length; i += 2) {
            eventNanos += 100_000_000;
            stage.touchDragged(points[i], points[i + 1], 0);
        }
    }

    private void drop(int x, int y) {
        stage.touchUp(x, y, 0, Input.Buttons.LEFT);
    }

    private List<String> picture() {
        drawn.clear();
        stage.draw();
        return drawn;
    }

    @Test
    void anActorStaysUnderThePointerInNestedParentsThatAreScaledTurnedAndMoving() {
        Group board = new Group();
        Group desk = new Group();
        board.addActor(actor);
        board.setRotation(90);
        desk.addActor(board);
        desk.setScale(2);
        desk.setX(200);
        stage.addActor(desk);
        GdxDrag.both(actor, DragAxis.FREE, DragAxis.FREE).slop(0);
        drag(180, 380, 250, 200);
        Vector2 pointer = stage.screenToStageCoordinates(new Vector2(180, 380));
        GdxAnimator.animate(desk, GdxProperties.Y).to(100, SECOND);
        play(0, 0.5f);
        desk.moveBy(30, 0);
        play(0);
        assertThat(desk.getY()).isEqualTo(50);
        Vector2 grabbed = actor.localToStageCoordinates(new Vector2(pointer.y / 2, 10));
        assertThat(grabbed.dst(pointer.add(70, 180))).isCloseTo(0, within(0.01f));
        drop(250, 200);
        play(0, 60);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void aSwipeAndAPaneShareGesturesByDirectionWhicheverIsInside() {
        for (boolean outside : new boolean[] {false, true}) {
            rows.clear();
            ScrollPane pane = scrolling(new Table());
            Actor swiped = outside ? pane : rows.get(5);
            GdxDrag.horizontal(swiped, DragAxis.FREE.withoutMomentum()).slop(30);
            drag(100, 220, 112, 218, 125, 216, 150, 100);
            drop(150, 100);
            play(0, 5);
            assertThat(swiped.getX()).isCloseTo(20, within(0.01f));
            assertThat(pane.getScrollY()).isZero();

            drag(100, 220, 102, 210, 160, 180, 200, 120);
            assertThat(swiped.getX()).isCloseTo(20, within(0.01f));
            assertThat(pane.getScrollY()).isGreaterThanOrEqualTo(60);
            drop(200, 120);
        }
    }

    @Test
    void nestedDragsShareThemToo() {
        VerticalGroup column = column();
        GdxDrag.vertical(column, DragAxis.FREE);
        GdxDrag.horizontal(rows.get(0), DragAxis.FREE);
        play(0);
        drag(100, 20, 106, 30, 200, 44);
        assertThat(List.of(rows.get(0).getX(), column.getY())).containsExactly(0f, -20f);
    }

    @Test
    void aRowIsDrawnLastWhileTheOthersGlideAndTheGroupsOrderWaitsForTheDrop() {
        VerticalGroup column = column();
        GdxLayoutTransition.install(column, SECOND);
        reorderable(column);
        drag(100, 20, 100, 90);
        play(0, 0.25f);
        assertThat(picture()).containsExactly("b30", "c70", "a70");
        assertThat(column.getChild(0)).isSameAs(rows.get(0));
        drop(100, 90);
        assertThat(picture()).containsExactly("b30", "c70", "a70");
        assertThat(moves).containsExactly("0>2");
        play(0, 2, 0.01f);
        assertThat(picture()).containsExactly("b0", "c40", "a80");
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void escapeCancelsAndAButtonKeepsItsTouch() {
        reorderable(column());
        drag(100, 20, 100, 90);
        stage.keyDown(Keys.ESCAPE);
        drop(100, 90);
        play(0, 2, 0.01f);
        assertThat(picture()).containsExactly("a0", "b40", "c80");

        Button button = new Button(new Button.ButtonStyle());
        button.setSize(50, 40);
        rows.get(0).addActor(button);
        drag(20, 5, 20, 35);
        drop(20, 35);
        assertThat(button.isChecked()).isTrue();
        assertThat(moves).isEmpty();
    }

    @Test
    void altWithAnArrowMovesTheFocusedActorOfATableWithItsSize() {
        Table table = new Table().top();
        table.setSize(400, 400);
        table.add(row("a")).height(100).row();
        table.add(row("b")).row();
        stage.addActor(table);
        reorderable(table);
        stage.setKeyboardFocus(rows.get(0));
        assertThat(stage.keyDown(Keys.DOWN)).isFalse();
        Gdx.input = (Input) Proxy.newProxyInstance(
                Input.class.getClassLoader(),
                new Class<?>[] {Input.class},
                (self, method, args) -> args[0].equals(Keys.ALT_LEFT));
        assertThat(stage.keyDown(Keys.DOWN)).isTrue();
        play(0, 0.5f);
        assertThat(picture()).containsExactly("b50", "a20");
        assertThat(moves).containsExactly("0>1");
        assertThat(stage.getKeyboardFocus()).isSameAs(rows.get(0));
    }

    @Test
    void thePaneScrollsAtItsEdgeWhileRowsGo() {
        Table table = new Table();
        ScrollPane pane = scrolling(table);
        reorderable(table);
        drag(100, 60, 100, 376);
        play(0, 0.1f, 0.01f, 0.39f);
        assertThat(pane.getScrollY()).isCloseTo(200, within(10f));
        rows.get(0).remove();
        play(0);
        drop(100, 376);
        assertThat(moves).containsExactly("0>14");
    }

    @Test
    void aGroupThatLeavesInMidDragLeavesNothingOnTheStage() {
        VerticalGroup column = column();
        reorderable(column);
        drag(100, 20, 100, 90);
        column.remove();
        play(0, 2); // The glides of a removed view play to their end.
        assertThat(asksForFrames()).isFalse();
        assertThat(stage.getRoot().getCaptureListeners().size).isZero();
        stage.addActor(column);
        play(0, 0, 2, 0.01f);
        assertThat(picture()).containsExactly("a0", "b40", "c80");
        assertThat(moves).isEmpty();
    }

    @Test
    void aLeavingRowHasNoIndex() {
        for (WidgetGroup group : List.of(new VerticalGroup(), new Table().top())) {
            rows.clear();
            group.setSize(400, 400);
            for (String name : List.of("a", "b", "c")) {
                if (group instanceof Table table) {
                    table.add(row(name)).row();
                } else {
                    group.addActor(row(name));
                }
            }
            stage.addActor(group);
            reorderable(group);
            new GdxPresence(group).exit(rows.get(1), Effect.COLLAPSE, SECOND);
            play(0, 0.25f);
            drag(100, 20, 100, 110);
            drop(100, 110);
            play(0, 1, 1, 1, 1, 1);
            assertThat(picture()).containsExactly("c0", "a40");
            group.remove();
        }
        assertThat(moves).containsExactly("0>1", "0>1");
    }

    @Test
    void aCollapsedRowHasOneIndex() {
        VerticalGroup column = column();
        GdxCollapse.setExpanded(rows.get(1), false);
        reorderable(column);
        play(0, 2);
        drag(100, 20, 100, 70);
        drop(100, 70);
        play(0, 2, 0.01f);
        assertThat(moves).containsExactly("0>2");
        assertThat(picture()).containsExactly("c0", "a40");
    }

    @Test
    void rowsStayStillWhenTheGroupGrowsBelowThemInMidDrag() {
        VerticalGroup column = column();
        Table page = new Table().top();
        page.setSize(400, 400);
        page.add(column);
        stage.addActor(page);
        reorderable(column);
        drag(100, 20, 100, 30);
        play(0);
        column.addActor(row("d"));
        play(0, 0.25f);
        assertThat(picture()).containsExactly("b40", "c80", "d120", "a10");
    }
}
