package dev.tweenery.physics;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpringTest {
    private static final MathContext DIGITS = new MathContext(80);

    @Test
    void massSlowsTheDecay() {
        assertThat(new SpringSimulation(new Spring(2, 100, 15), 0, 1, 0).x(0.25))
                .isCloseTo(0.727460, within(5e-7));
    }

    @Test
    void aCriticallyDampedSpringStartsAtItsGivenVelocity() {
        Simulation simulation = new SpringSimulation(new Spring(1, 100, 20), 0, 1, 5);
        assertThat(simulation.x(0.1)).isCloseTo(0.448181, within(5e-7));
        assertThat(simulation.dx(0)).isEqualTo(5);
    }

    @Property(seed = "1", tries = 300)
    void anySpringFollowsTheTrueSolution(
            @ForAll @DoubleRange(min = -6, max = 6) double logMass,
            @ForAll @DoubleRange(min = -6, max = 9) double logStiffness,
            @ForAll @DoubleRange(min = -6, max = 9) double logRatio,
            @ForAll @DoubleRange(min = -6, max = 2) double logPhase) {
        Spring spring =
                Spring.withDampingRatio(Math.pow(10, logMass), Math.pow(10, logStiffness), Math.pow(10, logRatio));
        assertTrueSolution(spring, Math.pow(10, logPhase) * Math.sqrt(spring.mass() / spring.stiffness()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-16, 1e-15, 1e-12, 1e-8, 1e-4, 1})
    void nothingIsLostOnEitherSideOfCriticalDamping(double offset) {
        assertTrueSolution(Spring.withDampingRatio(1, 500, 1 + offset), 0.1);
        assertTrueSolution(Spring.withDampingRatio(1, 500, 1 - offset), 0.1);
    }

    @Test
    void aVeryHeavilyDampedSpringStillCreeps() {
        // Inertia is negligible here, so the displacement decays at stiffness / damping.
        assertThat(new SpringSimulation(new Spring(1, 1, 1e12), 1, 0, 0).x(1e12))
                .isCloseTo(1 / Math.E, within(1e-12));
    }

    @Property(seed = "1")
    void extremeConstantsNeitherOverflowNorGainEnergy(
            @ForAll @IntRange(min = -150, max = 150) int logMass,
            @ForAll @IntRange(min = -150, max = 150) int logStiffness,
            @ForAll @IntRange(min = -150, max = 150) int logDamping,
            @ForAll @IntRange(min = -9, max = 9) int logSeconds) {
        Spring spring = new Spring(Math.pow(10, logMass), Math.pow(10, logStiffness), Math.pow(10, logDamping));
        double[] step = new double[4];
        spring.transition(Math.pow(10, logSeconds), step);
        assertThat(Arrays.stream(step)).allMatch(Double::isFinite);
        assertThat(Math.max(Math.abs(step[0]), Math.abs(step[3]))).isLessThan(1 + 1e-12);
        spring.transition(0, step);
        assertThat(step).containsExactly(new double[] {1, 0, 0, 1}, within(0.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 1000})
    void withAToleranceToScaleTheLastSnapIsTinyAndLandsExactly(double range) {
        Tolerance tolerance = new Tolerance(range / 1000, range / 100);
        Simulation simulation = new SpringSimulation(new Spring(1, 2000, 240), 0, range, 0, tolerance, true);
        int frame = IntStream.range(0, 600)
                .filter(i -> simulation.isDone(i / 60.0))
                .findFirst()
                .orElseThrow();
        assertThat(simulation.x(frame / 60.0)).isEqualTo(range);
        assertThat(simulation.x((frame - 1) / 60.0)).isCloseTo(range, within(range / 500));
    }

    @Test
    void restartingOnEveryFrameKeepsToTheSamePath() {
        Simulation whole = new SpringSimulation(Spring.BOUNCY, 0, 1, 0);
        Simulation restarted = whole;
        for (int frame = 1; frame <= 120; frame++) {
            restarted = new SpringSimulation(Spring.BOUNCY, restarted.x(1 / 60.0), 1, restarted.dx(1 / 60.0));
            assertThat(restarted.x(0)).isCloseTo(whole.x(frame / 60.0), within(1e-12));
        }
    }

    @Test
    void anInheritedVelocityDoesNotRetuneADurationAndBounceSpring() {
        Spring spring = Spring.withDurationAndBounce(ofMillis(400), 0.2);
        // Only an unchanged spring is linear: its motion is that from rest plus that of the kick alone.
        double sum = new SpringSimulation(spring, 0, 1, 0).x(0.2) + new SpringSimulation(spring, 0, 0, 5000).x(0.2);
        assertThat(new SpringSimulation(spring, 0, 1, 5000).x(0.2)).isCloseTo(sum, within(1e-9));
    }

    @Test
    void thePresetsOvershootAsTheirNamesSay() {
        ToDoubleFunction<Spring> peak = spring -> IntStream.range(0, 2000)
                .mapToDouble(millis -> new SpringSimulation(spring, 0, 1, 0).x(millis / 1000.0))
                .max()
                .orElseThrow();
        assertThat(peak.applyAsDouble(Spring.SMOOTH)).isBetween(0.999, 1.0);
        assertThat(peak.applyAsDouble(Spring.SNAPPY)).isBetween(1.001, 1.01);
        assertThat(peak.applyAsDouble(Spring.BOUNCY)).isBetween(1.05, 1.15);
    }

    @Test
    void badConstantsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Spring(1, -5, 1))
                .withMessage("stiffness must be positive, but was -5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Spring.withDampingRatio(-1, 5, 1))
                .withMessageStartingWith("mass");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Spring(1, 5, Double.NaN))
                .withMessageStartingWith("damping");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Spring(1e-300, 1e300, 0))
                .withMessageStartingWith("stiffness / mass");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Spring.withDurationAndBounce(ofMillis(300), -1))
                .withMessageStartingWith("bounce");
    }

    private static void assertTrueSolution(Spring spring, double seconds) {
        double[] actual = new double[4];
        spring.transition(seconds, actual);
        BigDecimal[] expected = exponential(spring, seconds);
        double frequency = Math.sqrt(spring.stiffness() / spring.mass());
        double[] units = {1, 1 / frequency, frequency, 1};
        for (int i = 0; i < 4; i++) {
            assertThat(actual[i])
                    .as("entry %d of %s", i, spring)
                    .isCloseTo(expected[i].doubleValue(), within(1e-12 * units[i]));
        }
    }

    /** The equation of motion, integrated in 2^128 Euler steps by repeated squaring. */
    private static BigDecimal[] exponential(Spring spring, double seconds) {
        BigDecimal step = new BigDecimal(Math.scalb(seconds, -128));
        BigDecimal perMass = step.divide(new BigDecimal(-spring.mass()), DIGITS);
        BigDecimal[] m = {
            BigDecimal.ONE,
            step,
            perMass.multiply(new BigDecimal(spring.stiffness())),
            BigDecimal.ONE.add(perMass.multiply(new BigDecimal(spring.damping())))
        };
        for (int i = 0; i < 128; i++) {
            BigDecimal cross = m[1].multiply(m[2]);
            BigDecimal trace = m[0].add(m[3]);
            m = new BigDecimal[] {
                m[0].pow(2).add(cross, DIGITS),
                m[1].multiply(trace, DIGITS),
                m[2].multiply(trace, DIGITS),
                m[3].pow(2).add(cross, DIGITS)
            };
        }
        return m;
    }
}
