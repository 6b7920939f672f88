package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of owner takes over from each other kind. All of them move at 100 a second. */
class EveryOwnerTest {
    private static final Motion SPRING = Motion.spring(ofMillis(400), 0);

    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final AnimatedDouble source = animator.value(0);
    private final List<Object> told = new ArrayList<>();
    private final Drag drag =
            new Drag().horizontal(animator.animate(box, Box.X), DragAxis.FREE).slop(0);

    private void start(String kind) {
        switch (kind) {
            case "run" -> animator.animate(box, Box.X).to(1000, linear(10_000)).onEnd(told::add);
            case "timeline" ->
                animator.play(Timeline.animate(box, Box.X).to(1000, linear(10_000)))
                        .onEnd(told::add);
            case "binding" -> {
                source.bind(box, Box.X);
                source.animateTo(1000, linear(10_000));
            }
            default -> {
                drag.press(0, 0, 0);
                for (int i = 1; i <= 10; i++) {
                    drag.move(i, 0, i * 10_000_000L);
                }
                if (kind.equals("fling")) {
                    drag.release(10, 0, 100_000_000);
                    return;
                }
                drag.onRelease(release -> told.add(release.cancelled()));
            }
        }
        rig.step(0, 50, 50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "timeline", "binding", "drag", "fling"})
    void aSpringTakesOverWithPositionAndVelocity(String kind) {
        start(kind);
        animator.animate(box, Box.X).to(500, SPRING);
        rig.step(0);
        assertThat(box.x).isCloseTo(10, within(1e-6));
        assertThat(animator.velocity(box, Box.X)).isCloseTo(100, within(1e-3));
        assertThat(drag.isDragging()).isFalse();
        assertThat(drag.move(300, 0, 110_000_000)).isFalse();
        assertThat(told)
                .isEqualTo(
                        switch (kind) {
                            case "run", "timeline" -> List.of(EndReason.INTERRUPTED);
                            case "drag" -> List.of(true);
                            default -> List.of();
                        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "timeline", "binding", "fling"})
    void aPressCatchesWhatIsMoving(String kind) {
        start(kind);
        assertThat(drag.press(50, 0, 200_000_000)).isTrue();
        rig.step(100, 100);
        assertThat(box.x).isCloseTo(10, within(1e-6));
        drag.move(43, 0, 300_000_000);
        assertThat(box.x).isCloseTo(3, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "timeline", "binding", "drag", "fling"})
    void aBindingTakesOver(String kind) {
        start(kind);
        animator.value(7).bind(box, Box.X);
        drag.move(300, 0, 110_000_000);
        rig.step(100, 100);
        assertThat(box.x).isEqualTo(7);
    }

    @Test
    void aBindingHasThePropertyAgainAtItsFirstChangeAfterTheRun() {
        source.bind(box, Box.X);
        animator.animate(box, Box.X).to(100, linear(100));
        rig.step(0, 50);
        source.set(5);
        rig.step(25);
        assertThat(box.x).isEqualTo(75);
        source.set(6);
        rig.step(25, 100);
        assertThat(box.x).as("the last frame of the run is shown").isEqualTo(100);
        source.set(7);
        rig.step(1);
        assertThat(box.x).isEqualTo(7);
    }

    @Test
    void ofTwoBindingsTheLaterHasThePropertyUntilItIsClosed() {
        AnimatedDouble later = animator.value(1);
        source.bind(box, Box.X);
        Subscription second = later.bind(box, Box.X);
        animator.animate(box, Box.X).snapTo(9);
        source.set(2);
        rig.step(1);
        later.set(3);
        rig.step(1);
        source.set(4);
        rig.step(1);
        assertThat(box.x).isEqualTo(3);
        second.close();
        source.set(5);
        rig.step(1);
        assertThat(box.x).isEqualTo(5);
    }

    @Test
    void aBindingThatHasStoppedHandsOverNoVelocity() {
        source.bind(box, Box.X);
        source.animateTo(10, linear(100));
        rig.settle();
        assertThat(animator.velocity(box, Box.X)).isZero();
    }

    @Test
    void aBoundColourIsSuspendedToo() {
        Rgba blue = Rgba.ofArgb(0xFF0000FF);
        source.interpolateColor(InputRange.UNIT, Rgba.ofArgb(0xFF000000), Rgba.ofArgb(0xFFFFFFFF))
                .bind(box, Box.FILL);
        source.animateTo(1, linear(100));
        animator.animate(box, Box.FILL).to(blue, linear(200));
        rig.settle();
        assertThat(box.fill).isEqualTo(0xFF0000FF);
    }

    @Test
    void aDragKeepsTheAxisThatNothingHasTaken() {
        drag.vertical(animator.animate(box, Box.Y), DragAxis.FREE.snappingTo(0)).onSettle(told::add);
        drag.press(0, 0, 0);
        drag.move(5, 5, 1);
        animator.animate(box, Box.X).to(100, linear(100));
        assertThat(drag.move(20, 20, 2)).isTrue();
        assertThat(box.y).isEqualTo(20);
        drag.release(20, 20, 500_000_000);
        rig.settle();
        assertThat(List.of(box.x, box.y)).containsExactly(100.0, 0.0);
        assertThat(told).isEmpty();
    }

    @Test
    void aFollowerTakesAndHandsOverVelocityAndEndsWhenItIsTakenOver() {
        AnimatedDouble value = animator.value(0);
        value.animateTo(1000, linear(10_000)).onEnd(told::add);
        rig.step(0, 100);
        value.follow(source, SPRING);
        rig.step(0);
        assertThat(told).containsExactly(EndReason.INTERRUPTED);
        assertThat(new double[] {value.get(), value.velocity()}).containsExactly(new double[] {10, 100}, within(1e-3));

        rig.step(30);
        double velocity = value.velocity();
        value.animate().by(50, SPRING);
        assertThat(value.velocity()).isEqualTo(velocity);
        source.set(999);
        rig.settle();
        assertThat(value.get()).isEqualTo(50);
    }
}
