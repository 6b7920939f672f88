package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.label;
import static dev.tweenery.timeline.Timeline.pause;
import static dev.tweenery.timeline.Timeline.sequence;
import static dev.tweenery.timeline.Timeline.stagger;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Allocation;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.motion.Motion;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineCostTest {
    @Test
    void aFrameOfALongStaggerComputesOnlyWhatMoves() {
        Rig rig = new Rig();
        int[] evaluations = {0};
        Motion counted = Motion.timed(ofMillis(20), t -> {
            evaluations[0]++;
            return t;
        });
        List<Box> boxes = Stream.generate(Box::new).limit(2000).toList();
        rig.animator.play(stagger(
                boxes, Stagger.every(ofMillis(10)), box -> animate(box, Box.X).to(1, counted)));
        rig.settle();
        assertThat(boxes).allMatch(box -> box.x == 1);
        assertThat(evaluations[0]).isBetween(2000, 10_000);
    }

    private static Timeline nested(int count) {
        Timeline all = label("first");
        for (int i = 0; i < count; i++) {
            all = sequence(
                    all, pause(ofMillis(1)), label("part " + i), sequence().at(At.label("first")));
        }
        return all;
    }

    @Test
    void nestingLabelledPartsCopiesNoLabels() {
        assertThat(Allocation.of(() -> nested(10_000))).isLessThan(15 * Allocation.of(() -> nested(1000)));
        assertThat(sequence(pause(ofMillis(5)), label("part 7"), nested(100)).timeOf("part 7"))
                .isEqualTo(ofMillis(13));
    }

    @Test
    void framesBetweenCallsAllocateNothing() {
        Rig rig = new Rig();
        Timeline slow = sequence(animate(new Box(), Box.X).to(1, linear(100_000)), call(() -> {}));
        rig.animator.play(slow.repeatForever());
        assertThat(rig.steadyBytes()).isZero();
    }
}
