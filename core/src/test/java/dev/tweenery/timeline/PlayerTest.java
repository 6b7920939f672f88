package dev.tweenery.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Converters;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final AnimatedDouble x = animator.value(0);
    private final Timeline right = Timeline.animate(box, Box.X).to(100, Rig.linear(100));

    @Test
    void aSeekShowsItsMomentEvenIfAValueWasSetMeanwhile() {
        TimelinePlayer player = animator.player(Timeline.animate(x).to(100, Rig.linear(100)));
        player.seek(Duration.ofMillis(100));
        x.set(5);

        player.seek(Duration.ofMillis(100));

        assertThat(x.get()).isEqualTo(100);
    }

    @Test
    void aScrubThatAnotherScrubDrivesIsNotLeftBehind() {
        AnimatedDouble scroll = animator.value(0);
        animator.player(right).scrub(x);
        animator.player(Timeline.animate(x).to(1, Rig.linear(100))).scrub(scroll);
        rig.settle();

        scroll.set(0.5);
        rig.settle();

        assertThat(box.x).isEqualTo(50);
    }

    @Test
    void aTimelineEndsTheFollowingOfItsValue() {
        AnimatedDouble leader = animator.value(0);
        x.follow(leader, Motion.spring(Spring.SNAPPY));
        Playback run = animator.play(Timeline.animate(x).to(100, Rig.linear(100)));

        leader.set(7);
        rig.settle();

        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(x.get()).isEqualTo(100);
    }

    @Test
    void aTimelineTakesOverFromTheLastFrameWithoutStandingStillForOne() {
        animator.animate(box, Box.X).to(100, Rig.linear(100));
        rig.step(0, 20);

        animator.play(Timeline.animate(box, Box.X).to(0, Motion.spring(Spring.SMOOTH)));
        rig.step(10);

        assertThat(box.x).isCloseTo(new SpringSimulation(Spring.SMOOTH, 20, 0, 1000).x(0.01), within(1e-6));
    }

    @Test
    void aTimelineThatHasShownNoFrameHasNoVelocity() {
        animator.play(right);

        assertThat(animator.velocity(box, Box.X)).isZero();
    }

    @Test
    void aTimelineCanBeGrownAStepAtATimeToAHundredThousand() {
        Timeline step = Timeline.animate(box, Box.X).by(1, Rig.linear(1));
        Timeline all = Timeline.sequence();
        for (int i = 0; i < 100_000; i++) {
            all = Timeline.sequence(all, step);
        }

        animator.player(all).seek(Duration.ofSeconds(70));

        assertThat(box.x).isEqualTo(70_000);
    }

    @Test
    void aSnapThatOpensANestedLoopWaitsForTheLoop() {
        Timeline blink =
                Timeline.sequence(Timeline.animate(box, Box.Y).snapTo(5), Timeline.pause(Duration.ofMillis(10)));
        TimelinePlayer player = animator.player(Timeline.sequence(right, blink.repeat(2)));

        player.seek(Duration.ofMillis(99));
        assertThat(box.y).isZero();
        player.seek(Duration.ofMillis(100));
        assertThat(box.y).isEqualTo(5);
    }

    @Test
    void aNestedLoopRestsExactlyOnAColour() {
        Property<Rgba[], Rgba> color =
                Property.of("color", Converters.COLOR, cell -> cell[0], (cell, c) -> cell[0] = c);
        Rgba first = Rgba.ofArgb(0xFF3366CC);
        Rgba last = Rgba.ofArgb(0x00CC6633);
        Rgba[] there = {first};
        Rgba[] back = {first};

        animator.play(Timeline.parallel(
                Timeline.animate(there, color).to(last, Rig.linear(50)).repeat(2),
                Timeline.animate(back, color).to(last, Rig.linear(50)).repeat(2).alternate()));
        rig.settle();

        assertThat(there).containsExactly(last);
        assertThat(back).containsExactly(first);
    }
}
