package dev.tweenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Whatever a callback throws, be it an {@link Error} or a checked exception from Kotlin, harms only its own run. */
class ErrorsTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final Playback bystander = animator.animate(box, Box.X).to(1, Rig.linear(100));
    private final DoubleProperty<Box> broken = DoubleProperty.of("broken", b -> 0, (b, value) -> failAbove(0.3, value));

    private static double failAbove(double limit, double value) {
        if (value > limit) {
            throw new StackOverflowError();
        }
        return value;
    }

    private void assertOnlyReported() {
        rig.settle();
        assertThat(bystander.endReason()).contains(EndReason.FINISHED);
        assertThat(rig.errors).isNotEmpty().allMatch(error -> error instanceof StackOverflowError);
    }

    @Test
    void aSetterOrCurveFailsItsOwnRun() {
        List<Playback> runs = List.of(
                animator.animate(new Box(), broken).to(1, Rig.linear(100)),
                animator.animate(new Box(), broken).snapTo(1),
                animator.animate(new Box(), broken).from(1, Rig.linear(100)),
                animator.animate(new Box(), broken).withVelocity(10).decay(Decay.FAST),
                animator.animate(box, Box.Y).to(1, Motion.timed(Duration.ofMillis(100), t -> failAbove(0.3, t))),
                animator.play(Timeline.animate(new Box(), broken).to(1, Motion.spring(Spring.SNAPPY))));

        assertOnlyReported();
        assertThat(runs).allMatch(run -> run.endReason().equals(Optional.of(EndReason.FAILED)));
    }

    @Test
    void aNodeBindingOrListenerHoldsUpNoOther() {
        AnimatedDouble x = animator.value(0);
        List<Double> heard = new ArrayList<>();
        x.map(value -> failAbove(0.3, value)).bind(value -> {});
        x.bind(box, broken);
        x.onChange(() -> failAbove(0.3, x.get()));
        x.onChange(() -> heard.add(x.get()));
        x.bind(box, Box.Y);
        x.animateTo(1, Rig.linear(50));

        assertOnlyReported();
        assertThat(box.y).isOne();
        assertThat(heard).endsWith(1.0);
    }

    @Test
    void aTaskOrEndCallbackHoldsUpNoOther() {
        List<EndReason> heard = new ArrayList<>();
        animator.post(() -> failAbove(0, 1));
        animator.scheduler().scheduleFrameCallback(now -> failAbove(0, 1));
        bystander.onEnd(reason -> failAbove(0, 1)).onEnd(heard::add);

        assertOnlyReported();
        assertThat(heard).containsExactly(EndReason.FINISHED);
    }

    @Test
    void anObserverHoldsUpNoRun() {
        List<EndReason> heard = new ArrayList<>();
        animator.scheduler().addObserver(new AnimationObserver() {
            @Override
            public void started(Object animation) {
                throw new StackOverflowError();
            }

            @Override
            public void ended(Object animation) {
                throw new StackOverflowError();
            }
        });
        animator.animate(box, Box.Y).to(1, Rig.linear(50)).onEnd(heard::add);

        assertOnlyReported();
        assertThat(heard).containsExactly(EndReason.FINISHED);
    }

    @Test
    void aSetterThatSnapsItselfOverflowsTheStackAndNothingElse() {
        List<DoubleProperty<Box>> self = new ArrayList<>();
        self.add(DoubleProperty.of(
                "y", b -> b.y, (b, y) -> animator.animate(b, self.get(0)).snapTo(y)));
        animator.animate(box, self.get(0)).to(1, Rig.linear(50));

        assertOnlyReported();
    }
}
