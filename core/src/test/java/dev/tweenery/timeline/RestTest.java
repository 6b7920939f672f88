package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static dev.tweenery.timeline.Timeline.stagger;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final Timeline right = animate(box, Box.X).by(100, linear(100));

    private Timeline by(double amount) {
        return animate(box, Box.X).by(amount, linear(100));
    }

    @Test
    void whatIsReplayedInMidFlightRestsWhereItWouldHaveWithNoJump() {
        Timeline shake = sequence(by(10), by(-20), by(10));
        for (Timeline timeline : List.of(
                shake,
                shake.repeat(3),
                sequence(pause(ofMillis(20)), shake.repeat(2)),
                by(20).repeat(4).alternate(),
                animate(box, Box.X).to(60, linear(100).repeat(2).alternate()))) {
            box.x = 40;
            for (int i = 0; i < 5; i++) {
                double before = box.x;
                animator.play(timeline);
                assertThat(box.x).isCloseTo(before, within(1e-9));
                rig.step(0, 70);
            }
            while (rig.frames.isFrameRequested()) {
                double before = box.x;
                rig.step(1);
                assertThat(box.x).isCloseTo(before, within(0.5));
            }
            assertThat(box.x).isEqualTo(40);
        }
    }

    @Test
    void relativeStepsAddUpAndFromReturnsToTheFinalValue() {
        animator.play(sequence(right, right));
        rig.step(0, 30);
        animator.play(sequence(right, right));
        rig.step(30);
        animator.animate(box, Box.X).from(0, linear(50));
        rig.settle();
        assertThat(box.x).isEqualTo(400);
    }

    @Test
    void aScrubSuspendsABindingAndIsTakenOverWhereItStands() {
        AnimatedDouble source = animator.value(0);
        AnimatedDouble progress = animator.value(0.5);
        source.bind(box, Box.X);
        TimelinePlayer player = animator.player(right);
        player.scrub(progress);
        source.set(7);
        rig.settle();
        assertThat(box.x).isEqualTo(50);
        progress.animate().to(1, linear(100));
        rig.step(0, 10, 10, 10);
        assertThat(animator.velocity(box, Box.X)).isCloseTo(500, within(1e-6));
        player.stop();
        rig.settle();
        source.set(8);
        rig.settle();
        assertThat(box.x).isEqualTo(8);
    }

    @Test
    void repeatAndAlternateMeanWhatTheyDoOnAMotion() {
        Box other = new Box();
        animator.play(right.alternate().repeat(5).repeatForever().repeat(3));
        animator.animate(other, Box.X)
                .by(100, linear(100).alternate().repeat(5).repeatForever().repeat(3));
        while (rig.frames.isFrameRequested()) {
            rig.step(30);
            assertThat(box.x).isCloseTo(other.x, within(1e-9));
        }
        assertThat(right.repeat(2).repeat(3).duration()).contains(ofMillis(300));
        animator.play(right.repeatForever()).finish();
        assertThat(box.x).isEqualTo(200);
    }

    @Test
    void aNegativeSpeedPlaysBackToTheStart() {
        TimelinePlayer player = animator.player(right);
        Playback run = player.play();
        rig.step(0, 80);
        player.setSpeed(-2);
        rig.step(10);
        assertThat(box.x).isCloseTo(60, within(1e-9));
        rig.settle();
        assertThat(box.x).isZero();
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void anEmptyStaggerMayBeRepeated() {
        Timeline none = stagger(List.<Box>of(), Stagger.every(ofMillis(10)), unused -> right);
        Playback run = animator.play(sequence(none.repeat(2).alternate(), none.repeatForever()));
        assertThat(rig.settle()).isOne();
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }
}
