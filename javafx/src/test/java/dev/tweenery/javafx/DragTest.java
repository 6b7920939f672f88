package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DragTest extends WindowFixture {
    private static final Motion SPRING = Motion.spring(Duration.ofMillis(400), 0.2);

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
        Playback run = get(() -> FxAnimator.animate(box, TRANSLATE_X).to(200, SECOND));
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
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(clicks).hasValue(0);
    }

    @Test
    void aPressCatchesANodeInMidSpring() {
        Playback run = get(() -> FxAnimator.animate(box, TRANSLATE_X).to(280, SPRING));
        run(() -> step(0, 50, 50));
        double caught = get(box::getTranslateX);
        assertThat(caught).isBetween(60.0, 220.0);
        int x = (int) caught + 10;
        movePointer(x, 10);
        press();
        run(() -> step(16, 500));
        assertThat(get(box::getTranslateX)).isCloseTo(caught, within(1e-9));
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        movePointer(x - 40, 10);
        run(() -> step(16));
        assertThat(get(box::getTranslateX)).isCloseTo(caught - 40, within(1e-9));
        release();
    }

    @Test
    void aSpringAfterAThrowKeepsItsSpeedAndCountsFromWhereTheThrowWouldRest() {
        movePointer(10, 10);
        press();
        movePointer(170, 10);
        release();
        run(() -> {
            step(0, 16, 16);
            double x = box.getTranslateX();
            double velocity = animator.velocity(box, TRANSLATE_X);
            assertThat(velocity).isGreaterThan(100);
            FxAnimator.animate(box, TRANSLATE_X).by(120, SPRING);
            assertThat(animator.velocity(box, TRANSLATE_X)).isCloseTo(velocity, within(1e-6));
            step(1);
            assertThat(box.getTranslateX()).isCloseTo(x + velocity / 1000, within(0.1));
            step(5000, 16);
            assertThat(box.getTranslateX()).isEqualTo(400);
        });
    }

    @Test
    void aDragIsCancelledWhenItsWindowCloses() {
        movePointer(10, 10);
        press();
        movePointer(170, 10);
        run(() -> {
            step(16);
            stage.hide();
            new Robot().mouseRelease(MouseButton.PRIMARY);
            step(250, 5000);
            assertThat(box.getTranslateX()).isZero();
        });
        assertThat(releases).singleElement().matches(Release::cancelled);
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
