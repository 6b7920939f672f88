package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import dev.tweenery.transition.Effect;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollapseTest extends StageFixture {
    private Container<Image> part;
    private Container<Image> next;
    private WidgetGroup parent;

    /** Two tiles of 60 by 60 with a gap of 20, from the corner at (10, 190). */
    private void show(String kind) {
        game.run(() -> {
            part = new Container<>(box).size(60);
            next = new Container<>(newBox()).size(60);
            next.getActor().setColor(Color.BLUE);
            if (kind.startsWith("table")) {
                Table table = new Table().top().left();
                table.defaults().space(20);
                table.add(part);
                if (!kind.endsWith("Row")) {
                    table.row();
                }
                table.add(next);
                parent = table;
            } else {
                parent = kind.endsWith("Row")
                        ? new HorizontalGroup().space(20).top().left()
                        : new VerticalGroup().space(20).top().left();
                parent.addActor(part);
                parent.addActor(next);
            }
            parent.setBounds(10, 10, 300, 180);
            stage.addActor(parent);
        });
    }

    private void advance(float... seconds) {
        game.run(() -> {
            act(seconds);
            stage.draw();
        });
    }

    private float left() {
        return game.get(next::getX);
    }

    private float top() {
        return game.get(() -> 180 - next.getTop());
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "group"})
    void aPartIsClippedAndFollowsItsNaturalSizeOnTheWayAndAfterwards(String kind) {
        show(kind);
        game.run(() -> GdxCollapse.setExpanded(part, false, Effect.COLLAPSE, SECOND));
        advance(0, 1);
        assertThat(top()).isZero();
        assertThat(game.<Boolean>get(part::isVisible)).isFalse();
        game.run(() -> GdxCollapse.setExpanded(part, true, Effect.COLLAPSE, SECOND));
        advance(0, 0.5f);
        assertThat(List.of(
                        game.pixel(20, 189),
                        game.pixel(20, 170),
                        game.pixel(20, 169),
                        game.pixel(20, 150),
                        game.pixel(20, 149)))
                .containsExactly(Color.RED, Color.RED, Color.BLACK, Color.BLACK, Color.BLUE);
        assertThat(game.get(() -> stage.hit(20, 180, true))).isSameAs(box);
        assertThat(game.get(() -> stage.hit(20, 160, true))).isNull();
        game.run(() -> part.height(100).invalidateHierarchy());
        advance(0);
        assertThat(top()).isEqualTo(60);
        advance(0.5f);
        assertThat(top()).isEqualTo(120);
        assertThat(game.get(() -> parent.getChildren().size)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "group"})
    void whatHappensUnseenEndsTheSameAndShowingAPartByHandOpensIt(String kind) {
        show(kind);
        game.run(() -> {
            parent.setVisible(false);
            GdxCollapse.setExpanded(part, false);
            parent.validate();
        });
        assertThat(top()).isZero();
        game.run(() -> {
            part.setVisible(true);
            act(0);
            parent.validate();
        });
        assertThat(top()).isEqualTo(80);
        game.run(() -> {
            new GdxPresence(parent).exit(part, Effect.COLLAPSE, SECOND);
            parent.validate();
        });
        assertThat(top()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tableRow", "groupRow"})
    void aNeighbourClosesUpEvenlyWithTheGap(String kind) {
        show(kind);
        game.run(() -> new GdxPresence(parent).exit(part, Effect.COLLAPSE_WIDTH, SECOND));
        advance(0, 0.5f);
        assertThat(left()).isEqualTo(40);
        advance(0.499f);
        assertThat(left()).isLessThanOrEqualTo(1);
        advance(0.1f);
        assertThat(left()).isZero();
        assertThat(game.get(() -> List.of(parent.getChildren().size, part.hasParent())))
                .containsExactly(1, false);
    }
}
