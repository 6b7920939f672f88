package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DragTest extends WindowFixture {
    private final List<Release> releases = new CopyOnWriteArrayList<>();
    private final AtomicInteger clicks = new AtomicInteger();

    @BeforeEach
    void makeDraggable() {
        run(() -> {
            FxDrag.horizontal(box, DragAxis.between(0, 280).snappingTo(0, 280))
                    .slop(0)
                    .onRelease(releases::add);
            box.setOnMouseClicked(event -> clicks.incrementAndGet());
        });
    }

    @Test
    void aNodeFollowsThePointerFromWhereARunLeftItAndSnaps() {
        Playback run =
                get(() -> FxAnimator.animate(box, FxProperties.TRANSLATE_X).to(200, SECOND));
        run(() -> step(0, 500));
        awaitEdge(100, 10);
        movePointer(110, 10);
        press();
        movePointer(190, 10);
        run(() -> step(16));
        awaitEdge(180, 10);
        release();
        run(() -> step(0, 5000));
        awaitEdge(280, 10);
        assertThat(run.endReason()).contains(EndReason.CANCELLED);
        assertThat(clicks).hasValue(0);
    }

    @Test
    void aFlickCarriesItPastTheMiddle() {
        // A stall of the machine in mid-flick reads as a pointer that has stopped, so it may take several.
        for (int attempt = 0; attempt < 20 && get(box::getTranslateX) == 0; attempt++) {
            int before = releases.size();
            movePointer(10, 10);
            press();
            for (int x : new int[] {35, 60, 85, 110}) {
                run(() -> new Robot().mouseMove(root.localToScreen(x, 10)));
                sleep(15);
            }
            run(() -> new Robot().mouseRelease(MouseButton.PRIMARY));
            await("it is let go", () -> releases.size() > before);
            run(() -> step(0, 5000));
        }
        assertThat(get(box::getTranslateX)).isEqualTo(280);
    }

    @Test
    void aPressThatDoesNotMoveIsAClick() {
        movePointer(10, 10);
        press();
        release();
        await("it is clicked", () -> clicks.get() == 1);
        assertThat(releases).isEmpty();
    }
}
