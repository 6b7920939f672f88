package dev.tweenery.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrictionSimulationTest {
    @Test
    void slowingToRestEndsAtTheEndInFiniteTime() {
        Simulation friction = FrictionSimulation.through(0, 10, 5, 0);
        assertThat(friction.isDone(1)).isFalse();
        assertThat(friction.isDone(21)).isTrue();
        assertThat(friction.x(21)).isEqualTo(10);
    }

    @Test
    void aStopTooSuddenForAnyDragStillWorks() {
        assertThat(FrictionSimulation.through(0, 1, 8000, 0).x(0.01)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0, -0.5, 2, Double.NaN})
    void aDragThatDoesNotSlowIsRefusedByName(double drag) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FrictionSimulation(drag, 0, 5))
                .withMessageStartingWith("drag must be above 0 and below 1");
    }

    @Test
    void theStaticFormsGoOnWhereTheSimulationRests() {
        double rate = FrictionSimulation.rateOf(0.5);
        assertThat(new FrictionSimulation(0.5, 0, 1024).dx(20)).isZero();
        assertThat(FrictionSimulation.velocityAfter(rate, 1024, 20)).isCloseTo(1.0 / 1024, within(1e-15));
        assertThat(FrictionSimulation.distanceAfter(rate, 1024, 20))
                .isCloseTo((1024 - 1.0 / 1024) / Math.log(2), within(1e-11));
    }

    @Property(seed = "1", tries = 500)
    void timeAtXInvertsX(
            @ForAll @DoubleRange(min = 0.01, max = 0.99) double drag,
            @ForAll @DoubleRange(min = -9000, max = 9000) double velocity,
            @ForAll @DoubleRange(max = 2000) double deceleration,
            @ForAll @DoubleRange(max = 0.99) double share) {
        FrictionSimulation friction = new FrictionSimulation(drag, 40, velocity, Tolerance.DEFAULT, deceleration);
        double x = 40 + (friction.finalX() - 40) * share;
        assertThat(friction.x(friction.timeAtX(x))).isCloseTo(x, within(1e-8));
    }

    @Test
    void aBouncingFlingIsCappedInBothDirections() {
        for (int sign : new int[] {-1, 1}) {
            Simulation fling = new BouncingScrollSimulation(sign * 100, sign * 9000, -100, 100, Spring.SMOOTH);
            assertThat(fling.dx(1e-9)).isCloseTo(sign * 5000, within(0.01));
        }
    }

    @Test
    void aClampingFlingWithNoSpeedStaysPut() {
        Simulation fling = new ClampingScrollSimulation(7, 0);
        assertThat(fling.x(0)).isEqualTo(7);
        assertThat(fling.dx(0)).isZero();
        assertThat(fling.isDone(0)).isTrue();
    }
}
