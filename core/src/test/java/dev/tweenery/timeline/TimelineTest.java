package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.label;
import static dev.tweenery.timeline.Timeline.parallel;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private final Rig rig = new Rig();
    private final Box box = new Box();
    private final List<String> log = new ArrayList<>();
    private final Timeline right = animate(box, Box.X).by(100, linear(100));
    private final Timeline down = animate(box, Box.Y).by(100, linear(100));

    private void assertAt(double x, double y) {
        assertThat(new double[] {box.x, box.y}).containsExactly(new double[] {x, y}, within(1e-6));
        assertThat(rig.errors).isEmpty();
    }

    private Timeline note(String text) {
        return call(() -> log.add(text));
    }

    @Test
    void leftoverTimeCarriesOverFromStepToStep() {
        Playback run = rig.animator.play(
                sequence(Collections.nCopies(10, animate(box, Box.X).by(1, linear(25)))));
        for (int frame = 0; frame < 15; frame++) {
            rig.frames.stepTo(frame * 1_000_000_000L / 60);
        }
        assertAt(14 / 1.5, 0);
        rig.frames.stepTo(250_000_000);
        assertThat(box.x).isEqualTo(10);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void oneDescriptionUsedTwicePlaysTwice() {
        Timeline both = parallel(right, down, note("go"));
        rig.animator.play(sequence(both, both));
        rig.settle();
        assertAt(200, 200);
        assertThat(log).containsExactly("go", "go");
    }

    @Test
    void positionsCountFromTheEndThePreviousPartOrALabel() {
        Timeline timeline = sequence(
                right,
                label("overlap").at(At.END.minus(ofMillis(30))),
                label("previous").at(At.PREVIOUS.plus(ofMillis(5))),
                down.at(At.label("overlap")),
                sequence(pause(ofMillis(10)), label("nested")));
        assertThat(Stream.of("overlap", "previous", "nested").map(timeline::timeOf))
                .containsExactly(ofMillis(70), ofMillis(75), ofMillis(180));
        rig.animator.player(timeline).seek(ofMillis(80));
        assertAt(80, 10);
    }

    @Test
    void badArrangementsAreRefusedWhereTheyAreMade() {
        assertThatThrownBy(() -> sequence(label("a"), right.at(At.label("b"))))
                .hasMessage("unknown label \"b\"; the known ones are [a]");
        assertThatThrownBy(() -> sequence(right.repeatForever(), down)).hasMessageContaining("endless");
        assertThatThrownBy(() -> pause(ofMillis(-1))).hasMessageContaining("PT-0.001S");
    }

    @Test
    void aStaggerRipplesFromTheFirstLastOrCentre() {
        Stagger stagger = Stagger.every(ofMillis(10));
        assertThat(delays(stagger, 3)).containsExactly(0L, 10L, 20L);
        assertThat(delays(stagger.fromLast(), 3)).containsExactly(20L, 10L, 0L);
        assertThat(delays(stagger.fromCenter(), 4)).containsExactly(10L, 0L, 0L, 10L);
        assertThat(delays(stagger.fromCenter().inGrid(3), 9))
                .containsExactly(14L, 10L, 14L, 10L, 0L, 10L, 14L, 10L, 14L);
        assertThat(delays(stagger.fromLast().inGrid(2), 3)).containsExactly(10L, 14L, 0L);
    }

    private static List<Long> delays(Stagger stagger, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> stagger.delayOf(i, count).toMillis())
                .toList();
    }

    @Test
    void staggeredEntrancesAreAllHiddenFromTheStart() {
        List<Box> boxes = List.of(new Box(), new Box(), new Box());
        rig.animator.play(Timeline.stagger(
                boxes, Stagger.every(ofMillis(50)), b -> animate(b, Box.X).from(-100, linear(100))));
        assertThat(boxes).allMatch(b -> b.x == -100);
        rig.step(0, 75);
        assertThat(boxes.stream().map(b -> b.x)).containsExactly(-25.0, -75.0, -100.0);
    }

    @Test
    void aSpringChildTakesOverWithVelocityAndIsWaitedFor() {
        Spring spring = new Spring(1, 170, 26);
        TimelinePlayer player = rig.animator.player(sequence(
                right, animate(box, Box.X).to(0, Motion.spring(spring)).at(At.START.plus(ofMillis(50))), down));
        player.seek(ofMillis(150));
        assertAt(new SpringSimulation(spring, 50, 0, 1000).x(0.1), 0);
        player.play();
        rig.settle();
        assertAt(0, 100);
    }

    @Test
    void itReversesAtAnyTimeAndAfterItHasEnded() {
        TimelinePlayer player = rig.animator.player(sequence(right, down));
        Playback first = player.play();
        rig.step(0, 150);
        player.reverse();
        player.setSpeed(2);
        rig.step(40);
        assertAt(70, 0);
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
        player.play();
        rig.settle();
        assertAt(100, 100);
        Playback back = player.reverse();
        rig.settle();
        assertAt(0, 0);
        assertThat(back.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void actionsRunInOrderWhenPlayedOrFinishedButNotWhenSought() {
        Timeline timeline = sequence(note("a"), sequence(right, note("b")).repeat(2), note("c"), down, note("d"));
        Playback run = rig.animator.play(timeline).onEnd(reason -> log.add("end"));
        rig.step(0, 100, 0, 110);
        run.finish();
        assertThat(log).containsExactly("a", "b", "b", "c", "d", "end");
        log.clear();
        rig.animator.play(timeline).seek(ofMillis(250));
        rig.settle();
        assertThat(log).containsExactly("d");
    }

    @Test
    void loopsNestAndAlternate() {
        TimelinePlayer player = rig.animator.player(
                sequence(sequence(right, down).repeat(2).alternate(), right).repeatForever());
        player.seek(ofMillis(5000 + 230));
        assertAt(100, 70);
        player.seek(ofMillis(440));
        assertAt(40, 0);
    }

    @Test
    void aRunTakesOnePropertyWithItsVelocityAndTheRestPlaysOn() {
        Playback timeline = rig.animator.play(parallel(right, down));
        rig.step(0, 20);
        rig.animator.animate(box, Box.X).to(0, Motion.spring(Spring.SMOOTH));
        rig.step(30);
        assertAt(new SpringSimulation(Spring.SMOOTH, 20, 0, 1000).x(0.03), 50);
        assertThat(timeline.endReason()).isEmpty();
        rig.animator.animate(box, Box.Y).snapTo(1);
        assertThat(timeline.endReason()).contains(EndReason.INTERRUPTED);
    }

    @Test
    void aSeekEndsOtherRunsOnItsProperties() {
        TimelinePlayer player = rig.animator.player(right);
        player.seek(ofMillis(100));
        Playback other = rig.animator.animate(box, Box.X).to(0, linear(100));
        rig.step(0, 50);
        player.seek(ofMillis(100));
        assertAt(100, 0);
        assertThat(other.endReason()).contains(EndReason.INTERRUPTED);
    }

    @Test
    void scrubbingReachesBoundValuesInTheSameFrame() {
        AnimatedDouble scroll = rig.animator.value(0);
        AnimatedDouble fade = rig.animator.value(0);
        fade.bind(box, Box.Y);
        Subscription scrubbing = rig.animator
                .player(parallel(right, animate(fade).to(1, linear(100))))
                .scrub(scroll.interpolate(InputRange.of(0, 400), 0, 1));
        scroll.set(100);
        assertThat(rig.settle()).isOne();
        assertAt(25, 0.25);
        scrubbing.close();
        scroll.set(400);
        rig.step(10);
        assertAt(25, 0.25);
    }

    @Test
    void reducedMotionJumpsToTheEndAndStillRunsTheActions() {
        rig.animator.setReducedMotion(true);
        Playback finite = rig.animator.play(sequence(right, note("done")));
        rig.animator.play(
                sequence(down, animate(box, Box.WIDTH).to(9, linear(10).repeatForever())));
        assertThat(rig.settle()).isOne();
        assertAt(100, 100);
        assertThat(log).containsExactly("done");
        assertThat(finite.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        List<Box> boxes = Stream.generate(Box::new).limit(200).toList();
        rig.animator.play(Timeline.stagger(
                        boxes,
                        Stagger.every(ofMillis(3)),
                        b -> sequence(
                                animate(b, Box.X).to(1, linear(200)),
                                animate(b, Box.FILL).to(Rgba.ofArgb(-1), Motion.spring(Spring.SNAPPY))))
                .repeatForever());
        assertThat(rig.steadyBytes()).isZero();
    }
}
