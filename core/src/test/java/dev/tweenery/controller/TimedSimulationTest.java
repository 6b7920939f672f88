package dev.tweenery.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.physics.Simulation;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimedSimulationTest {
    @Test
    void itFollowsItsCurveAndThenRestsOnItsEnd() {
        Simulation square = new TimedSimulation(10, 110, Duration.ofSeconds(2), t -> t * t);
        assertThat(square.x(1)).isCloseTo(35, within(1e-9));
        assertThat(square.dx(1)).isCloseTo(50, within(1e-6));
        assertThat(square.isDone(1)).isFalse();
        assertThat(square.x(3)).isEqualTo(110);
        assertThat(square.isDone(3)).isTrue();
    }
}
