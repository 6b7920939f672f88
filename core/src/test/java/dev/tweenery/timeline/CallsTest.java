package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.parallel;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CallsTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final Timeline right = animate(box, Box.X).by(100, linear(100));
    private final List<Double> seen = new ArrayList<>();
    private final Timeline look = call(() -> seen.add(box.x));

    /** Plays 300 ms of a move of 1 a millisecond, with an action at 50 and calls at 50 and 150. */
    private static List<Double> outcome(int frameMillis, Consumer<Playback> action) {
        Rig own = new Rig();
        Box moved = new Box();
        List<Double> values = new ArrayList<>();
        List<Playback> run = new ArrayList<>();
        Timeline note = call(() -> values.add(moved.x));
        run.add(own.animator.play(parallel(
                animate(moved, Box.X).to(1000, linear(1000)),
                sequence(
                        pause(ofMillis(50)),
                        call(() -> action.accept(run.get(0))),
                        note,
                        pause(ofMillis(100)),
                        note))));
        own.step(0);
        for (int time = 0; time < 300; time += frameMillis) {
            own.step(frameMillis);
        }
        values.add(moved.x);
        assertThat(own.errors).isEmpty();
        return values.stream().map(x -> Math.rint(x * 1e6) / 1e6).toList();
    }

    @Test
    void aBindingShowsTheEndOfAFrameThatHasCalls() {
        AnimatedDouble value = animator.value(0);
        double[] bound = {0};
        value.times(2).bind(bound, (cell, doubled) -> cell[0] = doubled);
        animator.play(parallel(
                animate(value).to(100, linear(100)),
                call(() -> seen.add(bound[0])).at(At.START.plus(ofMillis(25))),
                call(() -> {}).at(At.START.plus(ofMillis(30))),
                call(() -> {}).at(At.START.plus(ofMillis(75)))));
        rig.step(0);

        rig.step(50);
        assertThat(seen).containsExactly(50.0);
        assertThat(bound[0]).isEqualTo(100);

        rig.step(60);
        assertThat(bound[0]).isEqualTo(200);
    }

    @Test
    void whatACallDoesToItsTimelineIsTheSameForEveryFrameLength() {
        for (int frame : new int[] {1, 12, 50, 100, 300}) {
            assertThat(outcome(frame, run -> {})).containsExactly(50.0, 150.0, 300.0);
            assertThat(outcome(frame, Playback::cancel)).containsExactly(50.0);
            assertThat(outcome(frame, Playback::pause)).containsExactly(50.0);
            assertThat(outcome(frame, run -> run.seek(ofMillis(500)))).containsExactly(750.0);
            assertThat(outcome(frame, run -> run.setSpeed(2))).containsExactly(50.0, 150.0, 550.0);
        }
    }

    @Test
    void theCallsAfterAPauseAreMadeOnResuming() {
        List<Playback> run = new ArrayList<>();
        run.add(animator.play(sequence(right, call(() -> run.get(0).pause()), look, right, look)));
        rig.step(0, 500, 500);
        assertThat(seen).isEmpty();
        run.get(0).resume();
        rig.settle();
        assertThat(seen).containsExactly(100.0, 200.0);
    }

    @Test
    void aCallThatReplacesItsTimelineIsItsLast() {
        Playback first = animator.play(sequence(
                right, call(() -> animator.play(animate(box, Box.X).to(7, linear(100)))), look, right, look));
        rig.step(0, 500);
        assertThat(box.x).isEqualTo(100);
        rig.settle();
        assertThat(seen).isEmpty();
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
    }

    @Test
    void aCallSeesWhatComesBeforeItAndNotWhatComesAfter() {
        Timeline loop = sequence(right, look).repeat(2);
        animator.play(sequence(
                loop,
                animate(box, Box.X).snapTo(5),
                look,
                right,
                look,
                animate(box, Box.X).snapTo(0)));
        rig.step(0, 1000);
        animator.play(loop);
        rig.step(0, 1000);
        assertThat(seen).containsExactly(100.0, 100.0, 5.0, 105.0, 100.0, 100.0);
    }

    @Test
    void aTimelineThatARunHasRobbedStillMakesItsCalls() {
        Playback toast = animator.play(sequence(right, pause(ofMillis(500)), look, right));
        rig.step(0, 200);
        animator.animate(box, Box.X).to(7, linear(10));
        rig.settle();
        assertThat(seen).containsExactly(7.0);
        assertThat(toast.endReason()).contains(EndReason.INTERRUPTED);
    }

    @Test
    void aRobbedTimelineCanStillBeReplaced() {
        Timeline toast = sequence(animate(box, Box.X).to(1, linear(100)), pause(ofMillis(500)), look);
        Playback first = animator.play(toast);
        rig.step(0, 200);
        animator.animate(box, Box.X).snapTo(7);
        animator.play(toast);
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
        rig.settle();
        assertThat(seen).containsExactly(1.0);
    }

    @Test
    void aHiddenWindowIsWokenForTheNextCall() {
        animator.scheduler().setVisible(false);
        animator.play(sequence(pause(ofSeconds(2)), look, pause(ofSeconds(9))).repeatForever());
        rig.step(0);
        assertThat(rig.frames.requestedDelay()).contains(ofSeconds(2));
        rig.step(2000);
        assertThat(seen).hasSize(1);
        assertThat(rig.frames.requestedDelay()).contains(ofSeconds(11));
    }

    @Test
    void aLoopMakesUpForAHundredPassesAfterALongGap() {
        animator.play(sequence(pause(ofMillis(5)), look, pause(ofMillis(5))).repeatForever());
        rig.step(0, 3_600_000);
        assertThat(seen).hasSize(100);
    }

    @Test
    void aCallThatThrowsHarmsNothingElse() {
        animator.play(sequence(call(() -> Integer.parseInt("no number")), right, look));
        rig.settle();
        assertThat(rig.errors).hasSize(1);
        assertThat(seen).containsExactly(100.0);
    }
}
