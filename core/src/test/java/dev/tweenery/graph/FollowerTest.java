package dev.tweenery.graph;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FollowerTest {
    private final Rig rig = new Rig();
    private final AnimatedDouble leader = rig.animator.value(0);
    private final AnimatedDouble trail = rig.animator.value(0);

    /** Each with its steady lag in seconds: half of a symmetric curve, and damping over stiffness for a spring. */
    static Stream<Arguments> motionsAtRates() {
        Map<Motion, Double> lags = Map.of(
                linear(200), 0.1,
                Motion.timed(ofMillis(200), Curves.EASE_IN_OUT).delayed(ofMillis(70)), 0.17,
                Motion.spring(new Spring(1, 400, 40)), 0.1,
                Motion.spring(new Spring(1, 400, 30)).delayed(ofMillis(50)), 0.125);
        return lags.entrySet().stream()
                .flatMap(lag -> Stream.of(30, 60, 240).map(hertz -> Arguments.of(lag.getKey(), lag.getValue(), hertz)));
    }

    @ParameterizedTest
    @MethodSource("motionsAtRates")
    void itLagsASteadyLeaderByItsMotionsOwnTimeAtAnyRate(Motion motion, double lag, int hertz) {
        trail.follow(leader, motion);
        leader.animateTo(200, linear(2000));
        for (int frame = 0; frame <= hertz; frame++) {
            rig.frames.stepTo(frame * 1_000_000_000L / hertz);
        }
        assertThat(trail.get()).isCloseTo(100 * (1 - lag), within(0.35));
        rig.settle();
        assertThat(trail.get()).isEqualTo(200);
    }

    @Test
    void oneJumpOfTheLeaderIsPlayedAsARunWouldPlayIt() {
        trail.follow(leader, Motion.timed(ofMillis(100), t -> t * t));
        leader.set(100);
        rig.step(500, 50);
        assertThat(trail.get()).isCloseTo(25, within(1e-9));
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        trail.follow(leader, Motion.spring(Spring.SNAPPY).delayed(ofMillis(50)));
        rig.animator.value(0).follow(trail, linear(300));
        leader.animateTo(100, linear(1000).repeatForever().alternate());
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void aMotionThatRepeatsIsRefused() {
        assertThatThrownBy(() -> trail.follow(leader, linear(10).repeat(2))).hasMessageContaining("must play once");
    }
}
