package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.time.Duration;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpringMotionTest {
    private static final Motion SPRING = Motion.spring(new Spring(1, 170, 26));

    private final Rig rig = new Rig();
    private final AnimatedDouble x = rig.animator.value(0);

    @Test
    void followsTheKnownSolutions() {
        AnimatedDouble thrown = rig.animator.value(0);
        x.animateTo(1, Motion.spring(new Spring(2, 100, 15)));
        thrown.animate().withVelocity(5).to(1, Motion.spring(new Spring(1, 100, 20)));
        rig.step(0);
        assertThat(thrown.velocity()).isEqualTo(5);
        rig.step(50, 50);
        assertThat(thrown.get()).isCloseTo(0.448181, within(1e-6));
        rig.step(150);
        assertThat(x.get()).isCloseTo(0.727460, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 1000})
    void theLastSnapIsATinyShareOfAnyRange(double range) {
        Playback run = x.animateTo(range, Motion.spring(new Spring(1, 2000, 240)));
        double before = 0;
        while (run.endReason().isEmpty()) {
            before = x.get();
            rig.step(16);
        }
        assertThat(x.get()).isEqualTo(range);
        assertThat(range - before).isBetween(0.0, range / 1000);
    }

    @Test
    void givenItsTargetAgainBeforeEveryFrameItTakesTheSamePathAndEnds() {
        AnimatedDouble undisturbed = rig.animator.value(0);
        Playback whole = undisturbed.animateTo(100, SPRING);
        Playback latest = whole;
        while (whole.endReason().isEmpty()) {
            latest = x.animateTo(100, SPRING);
            rig.step(16);
            assertThat(x.get()).isCloseTo(undisturbed.get(), within(1e-9));
        }
        assertThat(latest.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aDurationAndBounceSpringKeepsItsConstantsUnderALargeVelocity() {
        x.animateTo(50_000, linear(1000));
        rig.step(0, 10);
        x.animateTo(0, Motion.spring(ofMillis(400), 0.2));
        rig.step(120);
        Simulation exact = new SpringSimulation(Spring.withDurationAndBounce(ofMillis(400), 0.2), 500, 0, 50_000);
        assertThat(x.get()).isCloseTo(exact.x(0.12), within(1e-3));
    }

    @net.jqwik.api.Property(seed = "5", tries = 300)
    void positionAndVelocityAreContinuousWhenASpringTakesOver(@ForAll long seed) {
        Random random = new Random(seed);
        Rig own = new Rig();
        AnimatedDouble value = own.animator.value(0);
        value.animateTo(100, Motions.random(random));
        own.step(0, random.nextInt(300));
        // The speed is measured from positions over 100 ns, so that velocity() is not its own witness.
        own.frames.step(Duration.ofNanos(123_456));
        double earlier = value.get();
        own.frames.step(Duration.ofNanos(100));
        double position = value.get();
        double before = (position - earlier) * 1e7;

        value.animateTo(random.nextInt(200), Motion.spring(Motions.spring(random)));
        own.step(0);
        assertThat(value.get()).isCloseTo(position, within(1e-9));
        own.frames.step(Duration.ofNanos(100));
        assertThat((value.get() - position) * 1e7).isCloseTo(before, within(0.1 + Math.abs(before) * 1e-3));
    }

    @Test
    void eachComponentKeepsItsOwnVelocity() {
        Box box = new Box();
        rig.animator.animate(box, Box.CENTER).to(new Point(100, -300), linear(1000));
        rig.step(0, 100);
        rig.animator.animate(box, Box.CENTER).to(new Point(0, 0), SPRING);
        rig.step(40, 40);
        Spring spring = new Spring(1, 170, 26);
        assertThat(box.center.x()).isCloseTo(new SpringSimulation(spring, 10, 0, 100).x(0.08), within(1e-6));
        assertThat(box.center.y()).isCloseTo(new SpringSimulation(spring, -30, 0, -300).x(0.08), within(1e-6));
        rig.settle();
        assertThat(box.center).isEqualTo(new Point(0, 0));
    }

    @Test
    void aJumpInACurveHandsOverNoVelocity() {
        x.animateTo(100, Motion.timed(ofMillis(400), Curves.parse("steps(4)")));
        rig.step(0, 200);
        assertThat(x.velocity()).isZero();
    }

    @Test
    void anAlternatingSpringSpringsBack() {
        AnimatedDouble out = rig.animator.value(0);
        Playback first = out.animateTo(10, SPRING);
        x.animateTo(10, SPRING.repeat(2).alternate());
        while (first.endReason().isEmpty()) {
            rig.step(1);
        }
        rig.step(100);
        assertThat(x.get()).isCloseTo(new SpringSimulation(new Spring(1, 170, 26), 10, 0, 0).x(0.1), within(0.06));
        rig.settle();
        assertThat(x.get()).isZero();
    }

    @Test
    void aSpringThatIsAlreadyThereEndsOnItsFirstFrame() {
        Playback run = x.animateTo(0, SPRING);
        assertThat(rig.settle()).isOne();
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }
}
