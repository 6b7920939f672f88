package dev.tweenery;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class GuestAnimatorTest {
    private static final DoubleProperty<double[]> X = DoubleProperty.of("x", box -> box[0], (box, x) -> box[0] = x);

    private final Rig window = new Rig();
    private final double[] box = {0};
    private @Nullable Animator home;
    private final GuestAnimator guest = new GuestAnimator(() -> home, Runnable::run);

    private void moveTo(@Nullable Animator animator) {
        home = animator;
        guest.moved();
    }

    @Test
    void aRunWaitsForAWindowAndLosesNoTimeBetweenWindows() {
        guest.animator().animate(box, X).to(100, linear(100));
        window.step(0, 5000);
        moveTo(window.animator);
        window.step(5000, 25);
        assertThat(box[0]).isCloseTo(25, within(1e-9));

        Rig other = new Rig();
        moveTo(other.animator);
        other.step(700, 25);
        window.step(40);
        assertThat(box[0]).isCloseTo(50, within(1e-9));
        assertThat(window.frames.isFrameRequested()).isFalse();
    }

    @Test
    void guestAndHostTakeOverFromEachOtherAsOneAnimatorWould() {
        Rig alone = new Rig();
        double[] twin = {0};
        moveTo(window.animator);
        List<EndReason> ends = new ArrayList<>();
        Motion spring = Motion.spring(ofMillis(400), 0.2);
        for (int turn = 0; turn < 4; turn++) {
            Animator taker = turn % 2 == 0 ? guest.animator() : window.animator;
            taker.animate(box, X).to(100 * turn + 50, spring).onEnd(ends::add);
            alone.animator.animate(twin, X).to(100 * turn + 50, spring);
            window.step(16, 16, 16);
            alone.step(16, 16, 16);
            assertThat(box[0]).isPositive().isCloseTo(twin[0], within(1e-9));
        }
        assertThat(ends).hasSize(3).containsOnly(EndReason.INTERRUPTED);
    }

    @Test
    void aGuestTakesOverFromTheAnimatorThatItSucceeds() {
        Playback old = window.animator.animate(box, X).to(100, linear(100));
        guest.succeed(window.animator);
        guest.animator().animate(box, X).snapTo(7);
        window.settle();
        assertThat(old.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(box[0]).isEqualTo(7);
    }

    @Test
    void inAHiddenWindowFiniteRunsEndAndEndlessOnesWait() {
        window.animator.scheduler().setVisible(false);
        moveTo(window.animator);
        Playback finite = guest.animator().animate(new double[1], X).to(1, linear(100));
        guest.animator().animate(box, X).to(100, linear(1000).repeatForever());
        window.step(250, 250);
        assertThat(finite.endReason()).contains(EndReason.FINISHED);
        assertThat(window.frames.isFrameRequested()).isFalse();

        window.animator.scheduler().setVisible(true);
        window.step(100);
        assertThat(box[0]).isCloseTo(35, within(1e-9));
        assertThat(window.frames.isFrameRequested()).isTrue();
    }

    @Test
    void aGuestThatCameToRestWhileHiddenWakesForAnEndlessController() {
        window.animator.scheduler().setVisible(false);
        moveTo(window.animator);
        guest.animator().animate(box, X).to(1, linear(100));
        window.settle();
        window.animator.scheduler().setVisible(true);
        window.settle();

        AnimationController spinner = new AnimationController(guest.animator(), Duration.ofMillis(100));
        spinner.repeat();
        window.step(0, 25);
        assertThat(spinner.get()).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void aGuestFollowsItsHostsReducedMotionErrorHandlerAndEnd() {
        moveTo(window.animator);
        window.animator.setReducedMotion(true);
        guest.animator().animate(box, X).to(100, linear(1000)).onEnd(reason -> {
            throw new IllegalStateException("oops");
        });
        Playback endless = guest.animator().value(0).animateTo(1, linear(10).repeatForever());
        window.step(16);
        assertThat(box[0]).isEqualTo(100);
        assertThat(window.errors).hasSize(1);
        window.animator.close();
        assertThat(endless.endReason()).contains(EndReason.DISPOSED);
    }

    @Test
    void aSweepEndsOnlyWhatWouldNeverEnd() {
        moveTo(window.animator);
        window.animator.disposeEndlessWhen(target -> target instanceof double[] && target != box);
        Motion forever = linear(100).repeatForever();
        Playback kept = window.animator.animate(box, X).to(1, forever);
        Playback finite = window.animator.animate(new double[1], X).to(1, linear(400));
        List<Playback> endless = List.of(
                window.animator.animate(new double[1], X).to(1, forever),
                guest.animator().animate(new double[1], X).to(1, forever),
                window.animator.play(
                        Timeline.animate(new double[1], X).to(1, linear(100)).repeatForever()));
        window.step(0, 250, 250);
        assertThat(endless).allSatisfy(run -> assertThat(run.endReason()).contains(EndReason.DISPOSED));
        assertThat(finite.endReason()).contains(EndReason.FINISHED);
        assertThat(kept.endReason()).isEmpty();
        guest.animator().value(0).animateTo(1, linear(1_000_000));
        assertThat(window.steadyBytes()).isZero();
    }
}
