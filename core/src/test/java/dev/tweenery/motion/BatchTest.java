package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.batch.Loops;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

class BatchTest {
    private final Rig rig = new Rig();

    @net.jqwik.api.Property(seed = "7", tries = 60)
    void aLargeBatchStaysWithinAMillionthOfTheExactCurve(@ForAll long seed) {
        Random random = new Random(seed);
        Curve curve = random.nextInt(8) == 0
                ? Curves.EASE_IN_OUT_CUBIC_EMPHASIZED
                : new Cubic(control(random), 3 * control(random) - 1, control(random), 3 * control(random) - 1);
        Rig own = new Rig();
        // These make the batch busy enough to read from a table in its very first frame.
        for (int i = 0; i < Loops.WORTH_A_COPY; i++) {
            own.animator.animate(new Box(), Box.X).to(1, Motion.timed(ofMillis(999), curve));
        }
        Box[] boxes = new Box[300];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = new Box();
            own.animator.animate(boxes[i], Box.X).to(1, Motion.timed(ofMillis(700 + i), curve));
        }
        double worst = 0;
        for (long nanos = 0; nanos < 1_100_000_000; nanos += random.nextInt(20_000_000)) {
            own.frames.stepTo(nanos);
            for (int i = 0; i < boxes.length; i++) {
                worst = Math.max(worst, Math.abs(boxes[i].x - curve.transform(Math.min(1, nanos / ((700 + i) * 1e6)))));
            }
        }
        assertThat(worst).isLessThan(1e-6);
    }

    @Test
    void runsThatStartTogetherStayRightAsOthersJoinLeaveAndChangeSpeed() {
        Box a = new Box();
        Box b = new Box();
        Box late = new Box();
        rig.animator.animate(a, Box.X).to(100, linear(100));
        Playback second = rig.animator.animate(b, Box.X).to(-200, linear(100));
        rig.step(0, 25);
        assertThat(List.of(a.x, b.x)).containsExactly(25.0, -50.0);

        Playback third = rig.animator.animate(late, Box.X).to(100, linear(100));
        rig.step(0, 25);
        assertThat(List.of(a.x, b.x, late.x)).containsExactly(50.0, -100.0, 25.0);

        third.cancel();
        rig.step(0);
        second.setSpeed(-1);
        rig.step(25);
        assertThat(List.of(a.x, b.x, late.x)).containsExactly(75.0, -50.0, 25.0);
    }

    /** The extremes are where tangents become vertical. */
    private static double control(Random random) {
        return random.nextInt(3) == 0 ? random.nextInt(2) : random.nextDouble();
    }

    @net.jqwik.api.Property(seed = "9", tries = 20)
    void steppedSpringsStayWithinAMillionthOfTheClosedForm(@ForAll long seed) {
        Random random = new Random(seed);
        Rig own = new Rig();
        Box[] boxes = new Box[200];
        Simulation[] exact = new Simulation[boxes.length];
        Playback[] runs = new Playback[boxes.length];
        for (int i = 0; i < boxes.length; i++) {
            Spring spring = i % 2 == 0 ? new Spring(1, 50, 0.1) : Motions.spring(random);
            boxes[i] = new Box();
            exact[i] = new SpringSimulation(spring, 0, 1, i % 5);
            runs[i] = own.animator.animate(boxes[i], Box.X).withVelocity(i % 5).to(1, Motion.spring(spring));
        }
        double worst = 0;
        for (long nanos = 0; nanos < 5_000_000_000L; nanos += random.nextInt(30_000_000)) {
            own.frames.stepTo(nanos);
            for (int i = 0; i < boxes.length; i++) {
                double expected = runs[i].endReason().isEmpty() ? exact[i].x(nanos / 1e9) : 1;
                worst = Math.max(worst, Math.abs(boxes[i].x - expected));
            }
        }
        assertThat(worst).isLessThan(1e-6);
    }

    @Test
    void rareAndCommonCurvesStayRightAsRunsEndAndAreReplaced() {
        Rig rig = new Rig();
        Random random = new Random(1);
        Box[] boxes = new Box[300];
        double[] powers = new double[boxes.length];
        int[] starts = new int[boxes.length];
        int[] lengths = new int[boxes.length];
        for (int frame = 0; frame < 400; frame++) {
            for (int i = 0; i < boxes.length; i++) {
                if (frame >= starts[i] + lengths[i] && random.nextInt(4) == 0) {
                    int common = 1 + random.nextInt(3);
                    double power = random.nextBoolean() ? common : 1 + random.nextDouble();
                    Curve curve = power == common ? Curves.powerIn(common) : t -> Math.pow(t, power);
                    boxes[i] = new Box();
                    powers[i] = power;
                    starts[i] = frame;
                    lengths[i] = 2 + random.nextInt(60);
                    rig.animator
                            .animate(boxes[i], Box.X)
                            .to(1, Motion.timed(Duration.ofMillis(10L * lengths[i]), curve));
                }
            }
            rig.step(10);
            for (int i = 0; i < boxes.length; i++) {
                if (boxes[i] != null) {
                    double t = Math.min(1, (frame - starts[i]) / (double) lengths[i]);
                    assertThat(boxes[i].x).isCloseTo(Math.pow(t, powers[i]), within(1e-12));
                }
            }
        }
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void theCurveOfARunThatHasEndedIsCalledNoMore() {
        Rig rig = new Rig();
        for (int i = 0; i < 20; i++) {
            Curve rare = new Cubic(i / 20.0, 0, 0.5, 1);
            rig.animator.animate(new Box(), Box.X).to(1, Motion.timed(Duration.ofSeconds(9), rare));
        }
        int[] calls = {0};
        Curve counted = t -> t + 0 * calls[0]++;
        Playback run = rig.animator.animate(new Box(), Box.X).to(1, Motion.timed(Duration.ofSeconds(9), counted));
        rig.step(10, 10);
        assertThat(calls[0]).isPositive();

        run.cancel();
        calls[0] = 0;
        rig.step(10, 10);

        assertThat(calls[0]).isZero();
    }

    @Test
    void endlessRunsKeepTheirPhaseThroughShortAndLongGaps() {
        Box repeating = new Box();
        Box alternating = new Box();
        rig.animator.animate(repeating, Box.X).to(100, linear(100).repeatForever());
        rig.animator
                .animate(alternating, Box.X)
                .to(100, linear(100).repeatForever().alternate());
        Random random = new Random(1);
        for (long millis = 0; millis < 100_000; millis += 10L * random.nextInt(random.nextInt(9) == 0 ? 50 : 8)) {
            rig.frames.stepTo(millis * 1_000_000);
            assertThat(repeating.x).isCloseTo((double) (millis % 100), within(1e-9));
            assertThat(alternating.x).isCloseTo(100.0 - Math.abs(millis % 200 - 100), within(1e-9));
        }
    }

    @Test
    void loneSpringsStayExactUnderJitter() {
        Spring spring = new Spring(1, 300, 0.5);
        Box box = new Box();
        rig.animator.animate(box, Box.X).to(1, Motion.spring(spring));
        Simulation exact = new SpringSimulation(spring, 0, 1, 0);
        Random random = new Random(1);
        for (long nanos = 0; nanos < 20_000_000_000L; nanos += 15_000_000 + random.nextInt(3_000_000)) {
            rig.frames.stepTo(nanos);
            assertThat(box.x).isCloseTo(exact.x(nanos / 1e9), within(1e-9));
        }
    }

    @Test
    void aSteadyFrameOfNumbersAndColoursAllocatesNothing() {
        for (int i = 0; i < 200; i++) {
            Box box = new Box();
            Motion timed =
                    Motion.timed(ofMillis(300 + i), Curves.EASE).repeatForever().alternate();
            rig.animator.animate(box, Box.X).to(1, timed);
            rig.animator
                    .animate(box, Box.Y)
                    .to(1, Motion.spring(Spring.BOUNCY).repeatForever().alternate());
            rig.animator.animate(box, Box.WIDTH).to(90, timed);
            rig.animator.animate(box, Box.ALPHA).through(Keyframes.at(0.5, 1.0).then(1, 0.0), timed);
            rig.animator.animate(box, Box.FILL).to(Rgba.ofArgb(0xFF3366CC), timed);
        }
        assertThat(rig.steadyBytes()).isZero();
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void aFinishedRunLetsGoOfItsTarget() {
        rig.animator.animate(new Box(), Box.X).to(1, linear(10).repeatForever());
        WeakReference<Box> finished = startOnABox();
        rig.step(0, 10);
        assertThat(Rig.isCollected(finished)).isTrue();
    }

    private WeakReference<Box> startOnABox() {
        Box box = new Box();
        rig.animator.animate(box, Box.X).to(1, linear(10));
        return new WeakReference<>(box);
    }
}
