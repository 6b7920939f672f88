package dev.tweenery.motion;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.function.DoubleUnaryOperator;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnMotionTest {
    private static final Offset<Double> CLOSE = within(1e-6);

    /** Sets out at the velocity that it is given, and accelerates evenly so as to arrive after a second. */
    private static final Motion PARABOLA = (from, to, velocity) -> {
        double gain = to - from - velocity;
        return new Formula(t -> from + velocity * t + gain * t * t, t -> velocity + 2 * gain * t, 1);
    };

    /** Covers 100 in a second, so that its duration depends on the distance. */
    private static final Motion STEADY = (from, to, velocity) -> {
        double speed = Math.copySign(100, to - from);
        return new Formula(t -> from + speed * t, t -> speed, (to - from) / speed);
    };

    private static final Motion ENDLESS =
            (from, to, velocity) -> new Formula(t -> from + 10 * t, t -> 10, Double.POSITIVE_INFINITY);

    private static final Motion BROKEN = (from, to, velocity) ->
            new Formula(t -> t < 0.5 ? from + 10 * t : Double.NaN, t -> t < 0.5 ? 10 : Double.NaN, 1);

    private record Formula(DoubleUnaryOperator position, DoubleUnaryOperator velocity, double end)
            implements Simulation {
        @Override
        public double x(double seconds) {
            return position.applyAsDouble(seconds);
        }

        @Override
        public double dx(double seconds) {
            return velocity.applyAsDouble(seconds);
        }

        @Override
        public boolean isDone(double seconds) {
            return seconds >= end;
        }
    }

    private final Rig rig = new Rig();
    private final Box box = new Box();

    @Test
    void itTakesOverWithTheVelocityOfAnotherRun() {
        Playback first = x().to(200, Rig.linear(1000));
        rig.step(0, 250);
        Playback second = x().to(0, PARABOLA);
        rig.step(500);
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(box.x).isCloseTo(50 + 200 * 0.5 - 250 * 0.25, CLOSE);
        rig.step(500);
        assertThat(box.x).isZero();
        assertThat(second.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aSpringTakesOverWithItsVelocity() {
        x().to(100, PARABOLA);
        rig.step(0, 500);
        x().to(25, Motion.spring(Spring.withDampingRatio(1, 100, 1)));
        rig.step(100);
        // Critically damped, and thrown from its target: v t exp(-10 t).
        assertThat(box.x).isCloseTo(25 + 100 * 0.1 * Math.exp(-1), CLOSE);
    }

    @Test
    void eachComponentHasItsOwnVelocityAndDuration() {
        Playback steady = center().to(new Point(50, -100), STEADY);
        rig.step(0, 750);
        assertCenter(50, -75);
        assertThat(steady.endReason()).isEmpty();
        center().to(new Point(90, -75), PARABOLA);
        rig.step(500);
        assertCenter(60, -75 - 50 + 25);
        rig.settle();
        assertThat(box.center).isEqualTo(new Point(90, -75));
    }

    @Test
    void itWaitsRepeatsAndComesBack() {
        Playback run = x().to(100, PARABOLA.delayed(ofMillis(200)).repeat(4).alternate());
        rig.step(0, 199);
        assertThat(box.x).isZero();
        rig.step(501);
        assertThat(box.x).isCloseTo(25, CLOSE);
        rig.step(1000);
        assertThat(box.x).isCloseTo(75, CLOSE);
        assertThat(rig.animator.velocity(box, Box.X)).isCloseTo(-100, CLOSE);
        rig.step(1000);
        assertThat(box.x).isCloseTo(25, CLOSE);
        rig.step(1500);
        assertThat(box.x).isZero();
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void noPassOfARepeatInheritsAVelocity() {
        x().to(200, Rig.linear(1000));
        rig.step(0, 250);
        x().to(150, PARABOLA.repeat(2));
        rig.step(1500);
        assertThat(box.x).isCloseTo(75, CLOSE);
    }

    @Test
    void itPacesKeyframes() {
        x().through(Keyframes.at(0.5, 80.0).then(1, 0.0), PARABOLA);
        rig.step(0, 500);
        assertThat(box.x).isCloseTo(40, CLOSE);
    }

    @Test
    void aTimelineGoesOnWhenItIsDone() {
        rig.animator.play(Timeline.sequence(
                Timeline.animate(box, Box.X).to(100, PARABOLA),
                Timeline.animate(box, Box.X).simulate(STEADY.simulate(100, 50, 0)),
                Timeline.animate(box, Box.Y).to(100, Rig.linear(1000))));
        rig.step(0, 500);
        assertThat(box.x).isCloseTo(25, CLOSE);
        rig.step(750);
        assertThat(box.x).isCloseTo(75, CLOSE);
        rig.step(750);
        assertThat(box.x).isCloseTo(50, CLOSE);
        assertThat(box.y).isCloseTo(50, CLOSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void runsAndFollowersAreTheSameAtAnyRate(int hertz) {
        AnimatedDouble leader = rig.animator.value(0);
        AnimatedDouble follower = rig.animator.value(0);
        follower.follow(leader, PARABOLA);
        leader.set(100);
        x().to(40, STEADY.repeat(3).alternate());
        rig.step(0);
        long start = rig.frames.clockNanos();
        for (int frame = 1; frame <= hertz / 2; frame++) {
            rig.frames.stepTo(start + frame * 1_000_000_000L / hertz);
        }
        assertThat(box.x).isCloseTo(30, CLOSE);
        assertThat(follower.get()).isCloseTo(25, CLOSE);
        rig.settle();
        assertThat(box.x).isEqualTo(40);
        assertThat(follower.get()).isEqualTo(100);
    }

    @Test
    void reducedMotionKeepsItsDelayAndSkipsItUnlessItIsEssential() {
        rig.animator.setReducedMotion(true);
        x().to(100, PARABOLA.delayed(ofMillis(200)));
        rig.animator.animate(box, Box.Y).to(100, PARABOLA.essential());
        rig.animator.animate(box, Box.WIDTH).simulate(STEADY.simulate(0, 70, 0));
        rig.step(0, 100);
        assertThat(box.x).isZero();
        assertThat(box.width).isEqualTo(70);
        rig.step(400);
        assertThat(box.x).isEqualTo(100);
        assertThat(box.y).isCloseTo(25, CLOSE);
    }

    @Test
    void oneThatIsNeverDonePlaysUntilItIsFinished() {
        Playback run = x().to(100, ENDLESS.delayed(Duration.ofSeconds(1)));
        rig.step(0);
        rig.frames.step(Duration.ofSeconds(3601));
        assertThat(box.x).isCloseTo(36_000, CLOSE);
        run.finish();
        assertThat(box.x).isEqualTo(100);
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void oneThatIsNeverDoneHoldsStillUnderReducedMotion() {
        rig.animator.setReducedMotion(true);
        Playback run = x().simulate(ENDLESS.simulate(7, 0, 0));
        rig.settle();
        assertThat(box.x).isEqualTo(7);
        assertThat(run.endReason()).isEmpty();
        rig.animator.setReducedMotion(false);
        rig.step(0, 1000);
        assertThat(box.x).isGreaterThan(7);
    }

    @Test
    void oneThatIsNeverDoneCannotPaceAFollower() {
        assertThatThrownBy(() -> rig.animator.value(0).follow(rig.animator.value(1), ENDLESS))
                .hasMessageContaining("never done");
    }

    @Test
    void aPositionThatIsNotANumberFailsTheRunAndIsNeverWritten() {
        Playback number = x().to(100, BROKEN);
        Playback vector = center().to(new Point(1, 1), BROKEN);
        rig.step(0, 400, 200);
        assertThat(box.x).isCloseTo(4, CLOSE);
        assertCenter(4, 4);
        assertThat(number.endReason()).contains(EndReason.FAILED);
        assertThat(vector.endReason()).contains(EndReason.FAILED);
        assertThat(rig.errors).hasSize(2).allMatch(error -> error.getMessage().contains("NaN"));
        assertThat(rig.settle()).isLessThan(2);
    }

    @Test
    void aVelocityThatIsNotANumberDoesNotKeepOthersFromTakingOver() {
        x().to(100, (from, to, velocity) -> new Formula(t -> 100 * t, t -> Double.NaN, 1));
        rig.step(0, 500);
        x().to(0, PARABOLA);
        rig.step(500);
        assertThat(box.x).isCloseTo(37.5, CLOSE);
    }

    @Test
    void aMotionThatThrowsLeavesTheEarlierRunGoing() {
        x().to(100, Rig.linear(1000));
        rig.step(0, 250);
        assertThatThrownBy(() -> x().to(0, (from, to, velocity) -> {
                    throw new IllegalStateException("no");
                }))
                .hasMessage("no");
        assertThatThrownBy(() -> x().simulate(BROKEN.simulate(0, 1, 0))).hasMessageContaining("NaN");
        rig.step(250);
        assertThat(box.x).isCloseTo(50, CLOSE);
    }

    @Test
    void aBuiltInMotionCanBeWrapped() {
        x().to(100, (from, to, velocity) -> Rig.linear(to > from ? 1000 : 10).simulate(from, to, velocity));
        rig.step(0, 250);
        assertThat(box.x).isCloseTo(25, CLOSE);
    }

    @Test
    void aMoveThatNamesNoMotionIsOnTheSmoothSpring() {
        x().to(100);
        center().to(new Point(100, 0));
        rig.step(0, 100);
        double phase = 2 * Math.PI * 0.1 / 0.5;
        double expected = 100 * (1 - (1 + phase) * Math.exp(-phase));
        assertThat(box.x).isCloseTo(expected, CLOSE);
        assertCenter(expected, 0);
    }

    private DoubleMove<Playback> x() {
        return rig.animator.animate(box, Box.X);
    }

    private Move<Point, Playback> center() {
        return rig.animator.animate(box, Box.CENTER);
    }

    private void assertCenter(double x, double y) {
        assertThat(box.center.x()).isCloseTo(x, CLOSE);
        assertThat(box.center.y()).isCloseTo(y, CLOSE);
    }
}
