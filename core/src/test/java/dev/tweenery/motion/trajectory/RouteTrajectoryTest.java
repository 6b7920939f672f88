package dev.tweenery.motion.trajectory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RouteTrajectoryTest {
    @Test
    void theVelocityOfAWideVectorTakesThreePositions() {
        double[] to = new double[1000];
        Arrays.setAll(to, i -> i - 500);
        Route line = Route.line(new double[to.length], to);
        int[] calls = {0};
        Route counted = (progress, out) -> {
            calls[0]++;
            line.at(progress, out);
        };
        NumberTrajectory second = new TimedTrajectory(new Timed(1_000_000_000, Curves.LINEAR), 0, 1);
        double[] velocity = new double[to.length];
        new RouteTrajectory(to.length, second, counted, 0).velocity(300_000_000, false, velocity);
        assertThat(velocity).containsExactly(to, within(1e-5));
        assertThat(calls[0]).isEqualTo(3);
    }
}
