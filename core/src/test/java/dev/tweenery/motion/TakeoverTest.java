package dev.tweenery.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TakeoverTest {
    private static final Motion SPRING = Motion.spring(Spring.SMOOTH);

    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final AnimatedDouble x = animator.value(0);

    @Test
    void aShortSpringDoesNotRestByTheMeasureOfALongOneThatItReplaced() {
        Box box = new Box();
        x.animateTo(10_000, SPRING);
        x.animateTo(1, SPRING);
        animator.animate(box, Box.CENTER).to(new Point(10_000, 0), SPRING);
        animator.animate(box, Box.CENTER).to(new Point(1, 0), SPRING);

        rig.step(0, 100);

        double expected = new SpringSimulation(Spring.SMOOTH, 0, 1, 0).x(0.1);
        assertThat(x.get()).isCloseTo(expected, within(1e-9));
        assertThat(box.center.x()).isCloseTo(expected, within(1e-9));
    }

    @Test
    void aCurveThatIsAboutToGiveNaNHandsOverNoVelocity() {
        x.animateTo(1, Motion.timed(Duration.ofMillis(100), t -> t > 0.5 ? Double.NaN : t));
        rig.step(0, 50);

        x.animateTo(0, SPRING);
        rig.settle();

        assertThat(x.get()).isZero();
    }

    @Test
    void aRunStartedAsItsViewIsShownAgainPlaysInFull() {
        x.animateTo(1, Rig.linear(100).repeatForever());
        animator.scheduler().setVisible(false);
        rig.step(0);
        animator.scheduler().setVisible(true);

        x.animateTo(100, Rig.linear(100));
        rig.step(60_000, 30);

        assertThat(x.get()).isCloseTo(30, within(1e-9));
    }

    @Test
    void aSeekInAHiddenViewIsNotOvertakenByTheTimeBeforeIt() {
        Playback run = x.animateTo(100, Rig.linear(10_000));
        animator.scheduler().setVisible(false);
        rig.step(0);

        run.seek(Duration.ofSeconds(1));
        rig.step(9_000);

        assertThat(x.get()).isCloseTo(10, within(1e-9));
    }

    @Test
    void aMoveThatNamesItsStartNeedsNoPresentValue() {
        Property<List<Point>, Point> last = Property.of(
                "last", Converters.POINT, list -> list.isEmpty() ? null : list.get(list.size() - 1), List::add);
        Point start = new Point(1, 2);
        Point end = new Point(3, 4);
        List<Point> snapped = new ArrayList<>();
        List<Point> moved = new ArrayList<>();
        List<Point> keyed = new ArrayList<>();

        animator.animate(snapped, last).snapTo(end);
        animator.animate(moved, last).from(start).to(end, SPRING);
        animator.animate(keyed, last).through(Keyframes.at(0, start).then(1, end), SPRING);
        rig.settle();

        assertThat(snapped).containsExactly(end);
        assertThat(moved).startsWith(start).endsWith(end);
        assertThat(keyed).startsWith(start).endsWith(end);
        assertThatThrownBy(() -> animator.animate(new ArrayList<Point>(), last).to(end, SPRING))
                .hasMessageStartingWith("last is null");
        assertThatThrownBy(() -> animator.animate(new ArrayList<Point>(), last).from(start, SPRING))
                .hasMessageStartingWith("last is null");
    }

    @Test
    void everyMoveFromNaNIsRefusedWithThePropertysName() {
        Box box = new Box();
        box.y = Double.NaN;
        DoubleMove<Playback> move = animator.animate(box, Box.Y);
        List<Runnable> moves = List.of(
                () -> move.to(1, SPRING),
                () -> move.by(1, SPRING),
                () -> move.from(1, SPRING),
                () -> move.decay(Decay.FAST),
                () -> move.through(Keyframes.at(1, 1.0), SPRING));

        for (Runnable start : moves) {
            assertThatThrownBy(start::run).hasMessage("y is NaN, so there is nothing to animate from; set it first");
        }
    }
}
