package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A blue card that clips, at the top of the stage, holds three red rows of 40 within a padding of 10. */
class BoxGlideTest extends StageFixture {
    private final VerticalGroup list = new VerticalGroup();
    private WidgetGroup card;

    private void build(boolean table) {
        game.run(() -> {
            IntStream.range(0, 3).forEach(i -> addRow());
            Drawable blue = new TextureRegionDrawable(white).tint(Color.BLUE);
            card = table
                    ? new Table().background(blue).pad(10).clip().add(list).getTable()
                    : new Container<>(list).background(blue).pad(10).clip();
            Table page = new Table().top().left();
            page.setFillParent(true);
            page.add(card);
            stage.addActor(page);
            GdxLayoutTransition.install(list, SECOND);
            act(0);
            stage.draw();
        });
    }

    private void addRow() {
        Image row = newBox();
        list.addActor(new Container<>(row).size(40));
    }

    private void halfWayAfter(Runnable change) {
        game.run(() -> {
            change.run();
            stage.draw();
            act(0, 0.5f);
        });
    }

    private void assertRowsAndCardEndAt(int rows, int bottom) {
        assertThat(IntStream.of(rows - 1, rows, bottom - 1).mapToObj(y -> game.pixel(30, 199 - y)))
                .containsExactly(Color.RED, Color.BLUE, Color.BLUE);
        assertThat(game.pixel(30, 199 - bottom)).isNotIn(Color.RED, Color.BLUE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCardThatShrinksKeepsItsBackgroundAndItsClipAroundItsRows(boolean table) {
        build(table);
        halfWayAfter(() -> list.getChild(0).remove());
        assertRowsAndCardEndAt(110, 120);
        assertThat(game.get(() -> List.of(card.getHeight(), card.getPrefHeight())))
                .containsExactly(100f, 100f);
        game.run(() -> act(0.5f));
        assertRowsAndCardEndAt(90, 100);
    }

    @Test
    void aCardThatIsTurnedRoundGoesOnFromWhereItIs() {
        build(true);
        halfWayAfter(() -> list.getChild(0).remove());
        halfWayAfter(this::addRow);
        assertRowsAndCardEndAt(120, 130);
    }

    @Test
    void closingTheTransitionGivesTheCardItsOwnSizeAtOnce() {
        build(true);
        halfWayAfter(() -> list.getChild(0).remove());
        game.run(() -> GdxLayoutTransition.of(list).orElseThrow().close());
        assertRowsAndCardEndAt(90, 100);
    }

    @Test
    void aCardThatIsPackedKeepsItsLastRowStillWhileItsTopGlidesDown() {
        build(true);
        game.run(() -> {
            stage.addActor(card);
            card.setPosition(0, 60);
            stage.draw();
        });
        halfWayAfter(() -> {
            list.getChild(0).remove();
            card.pack();
        });
        assertRowsAndCardEndAt(130, 140);
        assertThat(game.pixel(30, 199 - 20)).isEqualTo(Color.BLUE);
        assertThat(game.pixel(30, 199 - 19)).isNotIn(Color.RED, Color.BLUE);
    }
}
