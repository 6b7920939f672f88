package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.SplitPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.sun.management.ThreadMXBean;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page that fills the stage holds a list of four rows of 40, with a footer below it. */
class GdxLayoutTransitionTest extends StubStageFixture {
    private final VerticalGroup list = new VerticalGroup();
    private final List<Row> rows = Stream.generate(Row::new).limit(4).toList();
    private final Row footer = new Row();
    private Table page;
    private GdxLayoutTransition transition;

    private static final class Row extends Widget {
        float tall = 40;

        @Override
        public float getPrefWidth() {
            return 100;
        }

        @Override
        public float getPrefHeight() {
            return tall;
        }

        void setTall(double height) {
            tall = (float) height;
            invalidateHierarchy();
        }
    }

    @BeforeEach
    void build() {
        stage.getViewport().update(400, 400, true);
        page = new Table();
        page.setFillParent(true);
        page.top().left();
        rows.forEach(list::addActor);
        page.add(list).row();
        page.add(footer);
        transition = GdxLayoutTransition.install(list, SECOND);
        stage.addActor(page);
        play(0, 0);
    }

    /** How far from the top of the stage an actor is first hit. */
    private int top(Actor wanted) {
        for (int y = 0; y < stage.getHeight(); y++) {
            if (stage.hit(50, stage.getHeight() - y - 0.5f, true) == wanted) {
                return y;
            }
        }
        return -1;
    }

    /** Draws the change, and then plays this long. */
    private void after(float seconds) {
        stage.draw();
        play(0, seconds);
    }

    @Test
    void theFirstLayoutIsNotAnimatedAndRestAsksForNoFrames() {
        assertThat(top(footer)).isEqualTo(160);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void rowsAndWhatFollowsThemGlideWhileTheirOwnPlacesAreTheLayouts() {
        rows.get(0).remove();
        after(0.25f);
        assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(30, 150);
        assertThat(footer.getY()).isEqualTo(240);
        play(0.75f);
        assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(0, 120);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void aChangeIsDrawnFromTheOldPlaceEvenBeforeTheStageActs() {
        float[] drawnAt = new float[1];
        Actor probe = new Actor() {
            @Override
            public void draw(Batch batch, float parentAlpha) {
                drawnAt[0] = getY();
            }
        };
        page.row();
        page.add(probe).size(10);
        play(0);
        rows.get(0).remove();
        stage.draw();
        assertThat(drawnAt[0]).isEqualTo(190);
        assertThat(probe.getY()).isEqualTo(230);
    }

    @Test
    void aTableThatIsClearedAndFilledAgainGlides() {
        transition.close();
        GdxLayoutTransition own = GdxLayoutTransition.install(page, SECOND);
        play(0);
        page.clear();
        page.add(footer).row();
        page.add(list);
        after(0.25f);
        assertThat(top(rows.get(0))).isEqualTo(10);
        assertThat(GdxLayoutTransition.of(page)).containsSame(own);
    }

    @Test
    void aRowWithNoReasonToMoveStaysStillWithinAnotherTransition() {
        GdxLayoutTransition.install(page, Motion.timed(Duration.ofMillis(300), Curves.EASE_OUT));
        page.bottom().invalidate();
        after(2);
        rows.get(0).remove();
        for (int i = 0; i < 12; i++) {
            play(0.1f);
            assertThat(top(rows.get(3))).isEqualTo(320);
        }
        assertThat(top(rows.get(1))).isEqualTo(240);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shrinkingAtTheEndOfAScrollPaneMovesOnlyTheRowsAbove(boolean hitFirst) {
        page.clearChildren();
        ScrollPane scroller = new ScrollPane(list);
        page.add(scroller).size(100);
        play(0, 0);
        scroller.setScrollY(60);
        scroller.updateVisualScroll();
        play(0);
        assertThat(top(rows.get(3))).as("scrolling is not animated").isEqualTo(60);
        rows.get(2).remove();
        if (hitFirst) {
            stage.hit(50, 350, true); // As the stage does for the mouse whenever it acts.
        }
        stage.draw();
        assertThat(scroller.getVisualScrollY()).isEqualTo(20);
        after(0.75f);
        assertThat(List.of(top(rows.get(3)), top(rows.get(1)))).containsExactly(60, 10);
    }

    @Test
    void aResizeOfTheStageIsNotAnimated() {
        GdxLayoutTransition.install(page, SECOND);
        page.bottom().invalidate();
        after(2);
        stage.getViewport().update(400, 300, true);
        stage.draw();
        assertThat(top(footer)).isEqualTo(260);
        assertThat(asksForFrames()).isFalse();
    }

    @Test
    void aDragOfADividerIsNotAnimated() {
        page.setFillParent(false);
        page.bottom();
        SplitPane split = new SplitPane(page, new Table(), true, new SplitPane.SplitPaneStyle(new BaseDrawable()));
        split.setSize(400, 400);
        stage.addActor(split);
        GdxLayoutTransition.install(page, SECOND);
        play(0, 0);
        split.setSplitAmount(0.75f);
        stage.draw();
        assertThat(top(footer)).isEqualTo(260);
    }

    @Test
    void aSizeThatIsBeingAnimatedIsFollowedWithoutLag() {
        DoubleProperty<Row> tall = DoubleProperty.of("tall", row -> row.tall, Row::setTall);
        GdxAnimator.animate(rows.get(0), tall).to(140, SECOND);
        play(0);
        for (int i = 1; i <= 4; i++) {
            play(0.25f);
            assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(40 + 25 * i, 160 + 25 * i);
        }
    }

    @Test
    void soIsOneThatTheGameChangesInEachFrame() {
        for (int i = 1; i <= 20; i++) {
            rows.get(0).setTall(40 + 5 * i);
            play(0.016f);
            if (i > 3) {
                assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(40 + 5 * i, 160 + 5 * i);
            }
        }
        play(0.1f);
        rows.get(0).setTall(40);
        after(0.5f);
        assertThat(top(footer)).as("a later change glides again").isEqualTo(210);
    }

    @Test
    void neighboursKeepUpWithACollapsingExit() {
        new GdxPresence(list).exit(rows.get(0), Effect.COLLAPSE, SECOND);
        after(0);
        for (int i = 1; i <= 3; i++) {
            play(0.25f);
            assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(40 - 10 * i, 160 - 10 * i);
        }
        play(0.25f, 1, 1);
        assertThat(top(footer)).isEqualTo(120);
    }

    @Test
    void changesWhileHiddenOrUnderReducedMotionAreNotAnimated() {
        page.setVisible(false);
        play(0);
        rows.get(0).remove();
        page.setVisible(true);
        stage.draw();
        assertThat(top(footer)).isEqualTo(120);
        GdxAnimator.setReducedMotion(true);
        rows.get(1).remove();
        after(0.01f);
        assertThat(top(footer)).isEqualTo(80);
    }

    @Test
    void aSkippedChildJumpsAndADroppedOneGlidesHome() {
        Row dragged = rows.get(3);
        transition.skip(dragged);
        dragged.remove();
        list.addActorAt(0, dragged);
        after(0);
        assertThat(stage.hit(50, 399, true)).isSameAs(rows.get(0));
        play(1);
        assertThat(top(dragged)).isZero();
        transition.glideFrom(dragged, 200, dragged.getY());
        after(0.25f);
        assertThat(stage.hit(151, 380, true)).isSameAs(dragged);
        assertThat(stage.hit(149, 380, true)).isNotSameAs(dragged);
    }

    @Test
    void anEntranceAndAGlideAddUpAndLeaveNoTrace() {
        Row row = rows.get(3);
        new GdxPresence(list).enter(row, Effect.slide(200, 0), SECOND);
        rows.get(0).remove();
        after(0.5f);
        assertThat(stage.hit(101, 299, true)).isSameAs(row);
        assertThat(stage.hit(101, 301, true)).isNotSameAs(row);
        assertThat(row.localToStageCoordinates(new Vector2()).dst(0, 280)).isCloseTo(0, within(1e-3f));
    }

    @Test
    void closingInMidFlightPutsEverythingInItsPlaceAndTakesTheUnseenActorsAway() {
        rows.get(0).remove();
        after(0.25f);
        transition.close();
        assertThat(List.of(top(rows.get(1)), top(footer))).containsExactly(0, 120);
        assertThat(stage.getActors()).noneMatch(StageOverlays::isHook);
        assertThat(GdxLayoutTransition.of(list)).isEmpty();
    }

    @Test
    void itWorksAgainAfterTheStageHasBeenCleared() {
        stage.clear();
        stage.addActor(page);
        play(0, 0, 0);
        rows.get(0).remove();
        after(0.25f);
        assertThat(top(footer)).isEqualTo(150);
    }

    @Test
    void aGroupThatIsRemovedInMidFlightIsCollected() {
        WeakReference<Table> gone = removedInMidFlight();
        play(0.1f, 0.1f, 2, 0.1f);
        assertCollected(gone);
    }

    private WeakReference<Table> removedInMidFlight() {
        Table table = new Table();
        table.add(new Row(), new Row());
        stage.addActor(table);
        GdxLayoutTransition.install(table, SECOND);
        for (int i = 0; i < 40; i++) {
            play(0.01f);
        }
        table.add(new Row());
        after(0.1f);
        table.remove();
        return new WeakReference<>(table);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        long resting = allocatedInFrames();
        transition.close();
        long without = allocatedInFrames();
        GdxLayoutTransition.install(list, SECOND);
        play(0);
        rows.get(0).remove();
        long gliding = allocatedInFrames();
        assertThat(top(footer)).isBetween(121, 159);
        // The stubs allocate, and that varies a little. One object in each frame would be 16,000 bytes.
        assertThat(List.of(resting - without, gliding - without)).allMatch(bytes -> bytes < 8000);
    }

    private long allocatedInFrames() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Batch batch = stage.getBatch();
        long before = 0;
        for (int i = 0; i < 1100; i++) {
            before = i == 100 ? threads.getCurrentThreadAllocatedBytes() : before;
            stage.act(0.0005f);
            stage.getRoot().draw(batch, 1);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void aScrollPaneIsRefusedWithAdvice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GdxLayoutTransition.install(new ScrollPane(null)))
                .withMessageContaining("a table inside it");
    }
}
