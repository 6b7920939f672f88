package dev.tweenery.engine;

import static dev.tweenery.Box.X;
import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Nothing moves during a delay, so no frames come, yet time passes. */
class LongDelayTest {
    private final Display display = new Display();
    private final Animator animator = new Animator(display);
    private final Box box = new Box();

    @Test
    void aDelayedRunAsksForNoFramesUntilItMoves() {
        delayed();
        display.pass(9_990);
        assertThat(display.frames).isEqualTo(1);
        display.pass(520);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aPauseKeepsWhatHasPassedOfTheDelay() {
        Playback run = delayed();
        display.pass(6_010);
        run.pause();
        display.pass(60_000);
        run.resume();
        display.pass(4_510);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aCancelledOrPausedDelayLeavesNoRequestWaiting() {
        for (Consumer<Playback> stop : List.<Consumer<Playback>>of(Playback::cancel, Playback::pause)) {
            Playback run = delayed();
            display.pass(100);
            stop.accept(run);
            display.pass(100);
            assertThat(display.due).isEqualTo(Long.MAX_VALUE);
        }
    }

    @Test
    void aNewSpeedCountsFromWhenItIsSet() {
        Playback run = delayed();
        display.pass(6_010);
        run.setSpeed(2);
        display.pass(2_250);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void slowMotionCountsFromWhenItIsSet() {
        delayed();
        display.pass(6_010);
        animator.scheduler().setTimeDilation(0.5);
        display.pass(2_260);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aRunThatTakesOverDoesNotCountTheSleep() {
        delayed();
        display.pass(6_000);
        animator.animate(box, X).to(-100, linear(1000));
        display.pass(110);
        assertThat(box.x).isCloseTo(-10, within(1e-6));
    }

    @Test
    void aTimelineSleepsThroughItsWaitAndStillMakesItsCall() {
        List<Long> calls = new ArrayList<>();
        animator.play(Timeline.sequence(
                Timeline.animate(box, X).to(100, linear(100)),
                Timeline.pause(ofSeconds(5)),
                Timeline.call(() -> calls.add(display.millis)),
                Timeline.pause(ofSeconds(5)),
                Timeline.animate(box, X).to(0, linear(100))));
        display.pass(10_160);
        assertThat(calls).containsExactly(5_110L);
        assertThat(box.x).isCloseTo(50, within(1e-6));
        assertThat(display.frames).isLessThan(25);
    }

    @Test
    void aLoopSleepsThroughTheWaitOfEachPass() {
        animator.play(toast().repeatForever());
        display.pass(10 + 3 * 10_200 + 50);
        assertThat(box.x).isCloseTo(50, within(1e-6));
        assertThat(display.frames).isLessThan(100);
    }

    @Test
    void aSleepingPlayerKnowsItsTimeAndTurnsRoundThere() {
        TimelinePlayer player = animator.player(toast());
        player.play();
        display.pass(3_010);
        assertThat(player.time()).isEqualTo(ofSeconds(3));
        display.pass(1_000);
        player.reverse();
        display.pass(3_960);
        assertThat(player.time()).isEqualTo(ofMillis(50));
        assertThat(box.x).isCloseTo(50, within(1e-6));
        assertThat(display.frames).isLessThan(25);
    }

    @Test
    void aPauseAsTheWindowIsHiddenKeepsWhatHasPassed() {
        Playback run = delayed();
        display.pass(6_010);
        animator.scheduler().setVisible(false);
        run.pause();
        display.pass(60_000);
        animator.scheduler().setVisible(true);
        run.resume();
        display.pass(4_510);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void slowMotionThatIsSetWhileHiddenKeepsWhatHasPassed() {
        delayed();
        display.pass(10);
        animator.scheduler().setVisible(false);
        display.pass(6_000);
        animator.scheduler().setTimeDilation(0.5);
        animator.scheduler().setVisible(true);
        display.pass(2_260);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aViewTakesWhatHasPassedToAnotherWindow() {
        Desktop desktop = new Desktop();
        Clock first = desktop.engine.windowClock(display, null);
        first.setVisible(true);
        Desktop.View view = desktop.view();
        view.scope.place(first, true);
        view.animator.animate(view, Desktop.View.X).to(100, linear(1000).delayed(ofSeconds(10)));
        display.pass(6_010);

        Desktop.Window second = desktop.window();
        second.add(view);
        second.step(0, 4_500);

        assertThat(view.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aClockTakesWhatHasPassedToAnotherSource() {
        delayed();
        display.pass(6_010);
        Display other = new Display();
        HostAnimator.scopeOf(animator).clock().drive(other);
        other.pass(4_510);
        assertThat(box.x).isCloseTo(50, within(1e-6));
    }

    @Test
    void aPlayerThatIsInterruptedInAWaitStopsThere() {
        TimelinePlayer player = animator.player(toast());
        player.play();
        display.pass(3_010);
        animator.animate(box, X).to(7, linear(100));
        display.pass(1_000);
        assertThat(player.time()).isEqualTo(ofSeconds(3));
    }

    @Test
    void aPlayerThatIsStoppedAsItsWindowIsHiddenStopsThere() {
        TimelinePlayer player = animator.player(toast());
        player.play();
        display.pass(3_010);
        animator.scheduler().setVisible(false);
        player.stop();
        assertThat(player.time()).isEqualTo(ofSeconds(3));
    }

    @Test
    void underReducedMotionATimelineSleepsTooAndCanBePaused() {
        animator.setReducedMotion(true);
        Playback run = animator.play(toast());
        display.pass(6_010);
        run.pause();
        display.pass(60_000);
        run.resume();
        display.pass(4_000);
        assertThat(box.x).isEqualTo(100);
        display.pass(10);
        assertThat(box.x).isZero();
        assertThat(display.frames).isLessThan(10);
    }

    @Test
    void aLoopWithinATimelineSleepsToo() {
        animator.play(Timeline.sequence(Timeline.pause(ofSeconds(1)), toast().repeatForever()));
        display.pass(1_010 + 3 * 10_200 + 50);
        assertThat(box.x).isCloseTo(50, within(1e-6));
        assertThat(display.frames).isLessThan(100);
    }

    @Test
    void aDelayedFollowerSleepsAndStillTimesEachChange() {
        AnimatedDouble leader = animator.value(0);
        AnimatedDouble follower = animator.value(0);
        follower.follow(leader, linear(1000).delayed(ofSeconds(10)));
        leader.set(100);
        display.pass(3_000);
        leader.set(300);
        display.pass(7_000);
        assertThat(display.frames).isLessThan(10);
        display.pass(510);
        assertThat(follower.get()).isCloseTo(50, within(1e-6));
        display.pass(3_000);
        assertThat(follower.get()).isCloseTo(200, within(1e-6));
    }

    @Test
    void aRunThatTakesOverFromASleepingFollowerDoesNotCountTheSleep() {
        AnimatedDouble follower = animator.value(0);
        follower.follow(animator.value(100), linear(1000).delayed(ofSeconds(10)));
        display.pass(3_000);
        follower.animate().to(-100, linear(1000));
        display.pass(110);
        assertThat(follower.get()).isCloseTo(-10, within(1e-6));
    }

    @Test
    void aSleepingClockLetsGoOfTheGraphThatHasStopped() {
        delayed();
        WeakReference<Box> bound = moveThroughABinding();
        display.pass(500);
        assertThat(Rig.isCollected(bound)).isTrue();
    }

    private WeakReference<Box> moveThroughABinding() {
        Box other = new Box();
        AnimatedDouble value = animator.value(0);
        value.bind(other, X);
        value.animate().to(1, linear(100));
        return new WeakReference<>(other);
    }

    private Playback delayed() {
        return animator.animate(box, X).to(100, linear(1000).delayed(ofSeconds(10)));
    }

    private Timeline toast() {
        return Timeline.sequence(
                Timeline.animate(box, X).to(100, linear(100)),
                Timeline.pause(ofSeconds(10)),
                Timeline.animate(box, X).to(0, linear(100)));
    }
}
