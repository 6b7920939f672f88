package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReducedMotionTest {
    private final Rig rig = new Rig();
    private final Box box = new Box();

    ReducedMotionTest() {
        rig.animator.setReducedMotion(true);
    }

    @Test
    void aDelayIsKeptAndTheStartIsShownDuringIt() {
        Playback run =
                rig.animator.animate(box, Box.X).from(5).to(9, linear(100).delayed(Duration.ofSeconds(3)));
        rig.step(0, 2999);
        assertThat(box.x).isEqualTo(5);
        rig.step(1);
        assertThat(box.x).isEqualTo(9);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 300, 2000})
    void runsThatStartEachOtherChangeNoFasterThanTwiceASecondOrThanTheyWouldHave(int millis) {
        pingPong(millis);
        int changes = 0;
        for (int frame = 0; frame < 1000; frame++) {
            double before = box.x;
            rig.step(10);
            changes += box.x == before ? 0 : 1;
        }
        assertThat(changes).isEqualTo(10_000 / Math.max(500, millis));
    }

    private void pingPong(int millis) {
        rig.animator.animate(box, Box.X).to(1 - box.x, linear(millis)).onEnd(reason -> pingPong(millis));
    }

    @Test
    void whatTheUserDoesAndStepsOnOtherPropertiesDoNotWait() {
        rig.animator.animate(box, Box.X).to(1, linear(300));
        rig.step(10);
        rig.animator
                .animate(box, Box.X)
                .to(2, linear(300))
                .onEnd(reason -> rig.animator.animate(box, Box.Y).to(3, linear(300)));
        rig.step(10, 10);
        assertThat(List.of(box.x, box.y)).containsExactly(2.0, 3.0);
    }

    @Test
    void aFollowerKeepsItsDelayAndThenJumps() {
        AnimatedDouble leader = rig.animator.value(0);
        AnimatedDouble trail = rig.animator.value(0);
        trail.follow(leader, Motion.spring(Spring.SMOOTH).delayed(ofMillis(100)));
        leader.set(7);
        rig.step(0, 99);
        assertThat(trail.get()).isZero();
        rig.step(1);
        assertThat(trail.get()).isEqualTo(7);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }
}
