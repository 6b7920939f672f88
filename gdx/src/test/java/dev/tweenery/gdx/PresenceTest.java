package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Window;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.sun.management.ThreadMXBean;
import dev.tweenery.transition.Effect;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class PresenceTest extends StageFixture {
    private static final Effect BELOW = Effect.slide(0, -40);

    private final Group hud = new Group();

    /** Checks the box's lower left corner, to the pixel. */
    private void assertDrawnAt(int x, int y) {
        assertThat(List.of(game.pixel(x, y), game.pixel(x - 1, y), game.pixel(x, y - 1)))
                .containsExactly(Color.RED, Color.BLACK, Color.BLACK);
    }

    private void assertOwnPosition(float x, float y) {
        assertThat(game.get(() -> List.of(box.getX(), box.getY()))).containsExactly(x, y);
    }

    /** Leaves the box at (100, 100), half-way in. */
    private GdxPresence enterHalfWay(Group group, Effect from) {
        return game.get(() -> {
            if (group.getStage() == null) {
                stage.addActor(group);
            }
            box.setPosition(100, 100);
            GdxPresence presence = new GdxPresence(group);
            presence.enter(box, from, SECOND);
            act(0, 0.5f);
            return presence;
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"relative", "fixed", "action", "run", "binding"})
    void theGameMovesAChildWhileItEnters(String how) {
        enterHalfWay(hud, BELOW);
        assertDrawnAt(100, 80);
        game.run(() -> {
            switch (how) {
                case "relative" -> box.setPosition(box.getX(), box.getY() + 40);
                case "fixed" -> box.setPosition(100, 140);
                case "action" -> box.addAction(Actions.moveBy(0, 40, 0.25f));
                case "run" -> GdxAnimator.animate(box, Y).by(40, SECOND).setSpeed(4);
                default -> GdxAnimator.value(box, 140).bind(box, Y);
            }
            act(0, 0.25f);
        });
        assertDrawnAt(100, 130);
        assertOwnPosition(100, 140);
        game.run(() -> act(1));
        assertDrawnAt(100, 140);
    }

    @Test
    void aTableMovesAChildToJustWhereItsEntranceWasShowingIt() {
        game.run(() -> {
            Table table = new Table().left().bottom().pad(50);
            table.setFillParent(true);
            stage.addActor(table);
            table.add(box).size(20).row();
            Cell<Actor> below = table.add(new Actor()).size(20);
            table.validate();
            new GdxPresence(table).enter(box, Effect.slideBySize(0, -1), SECOND);
            stage.draw();
            below.clearActor().size(0);
            table.invalidate();
        });
        assertDrawnAt(50, 30);
        assertOwnPosition(50, 50);
        game.run(() -> act(0, 1));
        assertDrawnAt(50, 50);
    }

    @Test
    void runsDuringAnEntranceCountFromTheGamesValues() {
        enterHalfWay(hud, Effect.FADE.and(Effect.slide(-80, 0)));
        game.run(() -> {
            GdxAnimator.animate(box, X).by(40, SECOND);
            GdxAnimator.animate(box, ALPHA).from(0, SECOND);
            act(0, 0.25f);
        });
        assertThat(game.pixel(89, 100)).isEqualTo(Color.BLACK);
        assertThat(game.pixel(90, 100).r).isCloseTo(0.25f * 0.75f, within(0.01f));
        game.run(() -> act(1));
        assertDrawnAt(140, 100);
    }

    @Test
    void aChildIsHitAndClickedWhereItIsShown() {
        AtomicInteger clicks = new AtomicInteger();
        enterHalfWay(hud, BELOW);
        game.run(() -> {
            assertThat(stage.hit(110, 90, true)).isSameAs(box);
            assertThat(box.getY()).isEqualTo(100);
            assertThat(stage.hit(110, 110, true)).isNull();
            assertThat(box.getY()).isEqualTo(100);
            box.addListener(new ClickListener() {
                @Override
                public void clicked(InputEvent event, float x, float y) {
                    clicks.incrementAndGet();
                }
            });
        });
        game.movePointer(110, 85);
        game.setPressed(true);
        game.setPressed(false);
        assertThat(clicks).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"raised", "sorted up", "sorted down", "culled"})
    void anEntranceShowsWhateverIsDoneToTheRootBeforeItIsDrawn(String what) {
        enterHalfWay(stage.getRoot(), BELOW);
        game.run(() -> {
            switch (what) {
                case "raised" -> box.toFront();
                case "sorted up" -> stage.getActors().sort(Comparator.comparingDouble(Actor::getY));
                case "sorted down" -> stage.getActors().sort(Comparator.comparingDouble(each -> -each.getY()));
                default -> stage.getRoot().setCullingArea(new Rectangle(90, 70, 40, 20));
            }
        });
        assertDrawnAt(100, 80);
        assertOwnPosition(100, 100);
    }

    @Test
    void aScrollPaneShowsAChildWhoseOwnPlaceIsOutOfView() {
        game.run(() -> {
            WidgetGroup content = new WidgetGroup();
            ScrollPane pane = new ScrollPane(content);
            pane.setSize(200, 95);
            stage.addActor(pane);
            box.setPosition(100, 100);
            new GdxPresence(content).enter(box, BELOW, SECOND);
        });
        assertDrawnAt(100, 60);
    }

    @Test
    void aWindowThatKeepsWithinTheStageRestsWhereTheGamePutIt() {
        game.run(() -> {
            Window window = new Window("", new Window.WindowStyle(new BitmapFont(), Color.WHITE, null));
            window.setBounds(50, 50, 80, 60);
            new GdxPresence(stage.getRoot()).enter(window, Effect.slide(0, -300), SECOND);
            stage.draw();
            act(0, 1);
            assertThat(window.getY()).isEqualTo(50);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWindowSlidesInFromBeyondTheStageAndKeepsItsSetting(boolean keepsWithin) {
        game.run(() -> {
            Window window = new Window("", new Window.WindowStyle(new BitmapFont(), Color.WHITE, null));
            float[] drawnAt = {0};
            window.addActor(new Actor() {
                @Override
                public void draw(Batch batch, float parentAlpha) {
                    drawnAt[0] = window.getY();
                }
            });
            window.setClip(false);
            window.setTransform(true);
            window.setKeepWithinStage(keepsWithin);
            window.setBounds(50, 50, 80, 60);
            new GdxPresence(stage.getRoot()).enter(window, Effect.slide(0, -200), SECOND);
            act(0, 0.5f);
            stage.draw();
            assertThat(drawnAt[0]).isEqualTo(-50);
            act(1);
            window.setY(-20);
            stage.draw();
            assertThat(drawnAt[0]).isEqualTo(keepsWithin ? 0 : -20);
        });
    }

    @Test
    void aDelayedEntranceFromBeforeTheStageIsSeenFromItsFirstFrame() {
        game.run(() -> {
            box.setPosition(100, 100);
            new GdxPresence(hud).enter(box, BELOW, SECOND.delayed(ofSeconds(1)));
            act(5);
            stage.addActor(hud);
            act(0);
        });
        assertDrawnAt(100, 60);
    }

    @Test
    void aGroupThatAnEndCallbackFillsAndAddsDoesNotFlash() {
        game.run(() -> {
            box.setPosition(100, 100);
            GdxAnimator.of(stage).value(0).animateTo(1, SECOND).onEnd(reason -> {
                new GdxPresence(hud).enter(box, BELOW, SECOND);
                stage.addActor(hud);
                hud.toBack();
            });
            act(0, 1);
        });
        assertDrawnAt(100, 60);
    }

    @Test
    void aChildThatAnEndCallbackLetsInBehindTheOthersDoesNotFlash() {
        game.run(() -> {
            box.setPosition(100, 100);
            GdxAnimator.of(stage).value(0).animateTo(1, SECOND).onEnd(reason -> {
                new GdxPresence(stage.getRoot()).enter(box, BELOW, SECOND);
                box.toBack();
            });
            act(0, 1);
        });
        assertDrawnAt(100, 60);
    }

    @Test
    void aChildWhoseStageWasClearedInMidEntranceComesBackWhole() {
        GdxPresence presence = enterHalfWay(hud, Effect.FADE.and(BELOW));
        game.run(() -> {
            stage.clear();
            stage.addActor(hud);
        });
        assertDrawnAt(100, 100);
        game.run(() -> {
            box.remove();
            presence.enter(box, BELOW, SECOND);
            act(0, 0.5f);
        });
        assertDrawnAt(100, 80);
    }

    @Test
    void aChildThatHasEnteredStaysAndLeavesNothingBehind() {
        GdxPresence presence = enterHalfWay(hud, BELOW);
        game.run(() -> {
            act(1);
            presence.switchTo(box, BELOW, BELOW, SECOND);
            assertThat(stage.getActors().size).isEqualTo(2);
        });
        assertDrawnAt(100, 100);
        awaitCollected(game.get(() -> {
            Image other = newBox();
            presence.enter(other, BELOW, SECOND);
            act(0, 1);
            other.remove();
            return new WeakReference<>(other);
        }));
        assertThat(presence.isLeaving(box)).isFalse();
    }

    @Test
    void aSteadyFrameOfAnEntranceMakesNoGarbage() {
        enterHalfWay(hud, Effect.FADE.and(BELOW).and(Effect.scale(0)));
        game.run(() -> {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 8; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 40; frame++) {
                    stage.act(0.001f);
                    stage.hit(0, 0, true);
                    stage.draw();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        });
    }

    @Test
    void anEntranceAndACollapseTogetherLeaveTheActorsOwnNumbersAlone() {
        enterHalfWay(hud, Effect.FADE.and(BELOW));
        game.run(() -> {
            GdxCollapse.setExpanded(box, false, Effect.FADE.and(BELOW), SECOND);
            act(0, 0.25f);
            stage.draw();
        });
        assertOwnPosition(100, 100);
        assertThat(game.get(() -> box.getColor().a)).isOne();
    }
}
