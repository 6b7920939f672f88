package dev.tweenery.motion;

import static dev.tweenery.Box.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A spring takes a new target in place, which must look just like a new run. */
class RetargetTest {
    private static final Motion SPRING = Motion.spring(Spring.BOUNCY);

    private final Rig rig = new Rig();
    private final Box box = new Box();

    @Test
    void aChaseFollowsTheClosedFormFromTargetToTarget() {
        send(100);
        rig.step(0);
        double x = 0;
        double velocity = 0;
        for (int frame = 0; frame < 200; frame++) {
            double target = 100 + 80 * Math.sin(frame / 7.0);
            send(-target);
            send(target);
            rig.step(16);
            SpringSimulation exact = new SpringSimulation(Spring.BOUNCY, x, target, velocity);
            x = exact.x(0.016);
            velocity = exact.dx(0.016);
            assertThat(box.x).isCloseTo(x, within(1e-6));
            assertThat(rig.animator.velocity(box, X)).isCloseTo(velocity, within(1e-6));
        }
    }

    @Test
    void itRestsInTheSameFrameAsRunsThatReplaceEachOther() {
        Rig other = new Rig();
        Box replaced = new Box();
        for (double target : new double[] {500, 20, 20, 20.001, 21}) {
            send(target);
            // A run with a callback is never retargeted in place.
            other.animator.animate(replaced, X).to(target, SPRING).onEnd(reason -> {});
            rig.step(16, 16, 100);
            other.step(16, 16, 100);
        }
        assertThat(rig.settle()).isEqualTo(other.settle());
        assertThat(box.x).isEqualTo(21);
    }

    @Test
    void anEarlierPlaybackHasEndedAndControlsNothing() {
        Playback first = send(100);
        rig.step(16, 16);
        Playback second = send(200);
        List<EndReason> heard = new ArrayList<>();

        first.onEnd(heard::add);
        first.pause();
        first.seek(Duration.ofSeconds(9));
        first.cancel();

        assertThat(heard).containsExactly(EndReason.INTERRUPTED);
        assertThat(second.endReason()).isEmpty();
        rig.settle();
        assertThat(box.x).isEqualTo(200);
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(second.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void theLatestPlaybackCountsItsTimeFromItsOwnStart() {
        send(100);
        rig.step(16, 16, 50);
        double handedOver = box.x;
        Playback latest = send(200);
        rig.step(16, 16);

        latest.seek(Duration.ZERO);

        assertThat(box.x).isCloseTo(handedOver, within(1e-9));
    }

    @Test
    void anObserverHearsOfThePlaybacksThatUsersHold() {
        List<Object> started = new ArrayList<>();
        rig.animator.scheduler().addObserver(new AnimationObserver() {
            @Override
            public void started(Object animation) {
                started.add(animation);
            }
        });
        Playback first = send(100);
        rig.step(16, 16);
        Playback second = send(200);
        assertThat(started).containsExactly(first, second);
    }

    private Playback send(double target) {
        return rig.animator.animate(box, X).to(target, SPRING);
    }
}
