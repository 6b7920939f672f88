package dev.tweenery.gdx;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.motion.Motion;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DragTest extends StageFixture {
    private final List<Release> releases = new CopyOnWriteArrayList<>();
    private final AtomicInteger clicks = new AtomicInteger();

    @BeforeEach
    void makeDraggable() {
        game.run(() -> {
            GdxDrag.horizontal(box, DragAxis.between(0, 280).snappingTo(0, 280))
                    .slop(0)
                    .onRelease(releases::add);
            box.addListener(new ClickListener() {
                @Override
                public void clicked(InputEvent event, float x, float y) {
                    clicks.incrementAndGet();
                }
            });
            stage.addActor(box);
        });
    }

    @Test
    void anActorFollowsThePointerFromWhereTheGamePutItAndSnaps() {
        game.run(() -> box.setX(100));
        game.movePointer(110, 10);
        game.setPressed(true);
        game.movePointer(190, 30);
        game.run(() -> act(0, 0));
        assertThat(game.pixel(179, 10)).isEqualTo(Color.BLACK);
        assertThat(game.pixel(180, 10)).isEqualTo(Color.RED);

        game.setPressed(false);
        game.run(() -> act(0, 5));
        assertThat(game.pixel(280, 10)).isEqualTo(Color.RED);
        assertThat(clicks).hasValue(0);
    }

    @Test
    void aFlickCarriesItPastTheMiddle() {
        // A stall of the machine in mid-flick reads as a pointer that has stopped, so it may take several.
        for (int attempt = 0; attempt < 20 && box.getX() == 0; attempt++) {
            int before = releases.size();
            game.movePointer(10, 10);
            game.setPressed(true);
            TestGame.xdotool(("mousemove_relative 25 0 sleep 0.02 ".repeat(4) + "mouseup 1").split(" "));
            game.await("it is let go", () -> releases.size() > before);
            game.run(() -> act(0, 0, 5));
        }
        assertThat(box.getX()).isEqualTo(280);
    }

    @Test
    void aRunTakesTheActorFromAFling() {
        game.movePointer(10, 10);
        game.setPressed(true);
        game.movePointer(200, 10);
        game.setPressed(false);
        game.run(() -> {
            act(0, 0.02f);
            GdxAnimator.animate(box, GdxProperties.X).to(40, Motion.timed(ofMillis(50), Curves.LINEAR));
            act(0.02f, 0.02f, 0.02f, 0.02f, 5);
            assertThat(box.getX()).isEqualTo(40);
        });
    }

    @Test
    void aPressThatDoesNotMoveIsAClick() {
        game.movePointer(10, 10);
        game.setPressed(true);
        game.setPressed(false);
        assertThat(clicks).hasValue(1);
        assertThat(releases).isEmpty();
    }
}
