package dev.tweenery.graph;

import static dev.tweenery.Box.X;
import static dev.tweenery.Box.Y;
import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PropertyNodeTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();
    private final Box shadow = new Box();

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    private void shadowTwice() {
        animator.node(box, X).times(2).bind(shadow, X);
        System.gc();
    }

    @Test
    void followsARunInTheSameFrameAndThenAsksForNoMore() {
        shadowTwice();
        animator.animate(box, X).to(100, linear(1000));
        rig.step(0, 250);
        assertThat(shadow.x).isCloseTo(50, within(1e-9));
        rig.step(750);
        assertThat(shadow.x).isEqualTo(200);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void joinsARunThatIsUnderWayAndFollowsASnap() {
        animator.animate(box, X).to(100, linear(1000));
        rig.step(0, 250);
        shadowTwice();
        rig.step(250);
        assertThat(shadow.x).isCloseTo(100, within(1e-9));
        animator.animate(box, X).snapTo(7);
        assertThat(shadow.x).isEqualTo(14);
    }

    @Test
    void followsATimelineThatPlaysAndIsSought() {
        shadowTwice();
        Playback playback = animator.play(Timeline.animate(box, X).to(100, linear(1000)));
        rig.step(0, 100);
        assertThat(shadow.x).isCloseTo(20, within(1e-9));
        playback.pause();
        playback.seek(ofMillis(600));
        assertThat(shadow.x).isCloseTo(120, within(1e-9));
        playback.seek(ofMillis(700));
        assertThat(shadow.x).isCloseTo(140, within(1e-9));
    }

    @Test
    void followsADragAtOnceAndThenItsFling() {
        shadowTwice();
        Drag drag = new Drag().slop(0).horizontal(animator.animate(box, X), DragAxis.FREE);
        drag.press(0, 0, 0);
        drag.move(10, 0, 10_000_000);
        drag.move(20, 0, 20_000_000);
        assertThat(shadow.x).isEqualTo(40);
        drag.release(30, 0, 30_000_000);
        rig.step(0, 100);
        assertThat(shadow.x).isGreaterThan(60).isEqualTo(2 * box.x);
    }

    @Test
    void followsAChainOfBindingsInTheSameFrameAndTellsListenersOnce() {
        AnimatedDouble source = animator.value(0);
        source.bind(box, Y);
        animator.node(box, Y).plus(1).bind(box, X);
        shadowTwice();
        List<Double> heard = new ArrayList<>();
        animator.node(box, X).plus(source).onChange(() -> heard.add(shadow.x));
        rig.settle();
        heard.clear();
        source.set(4);
        rig.step(10);
        assertThat(heard).containsExactly(10.0);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void aReadSeesADirectWrite() {
        NumberNode twice = animator.node(box, X).times(2);
        box.x = 3;
        assertThat(twice.get()).isEqualTo(6);
    }

    @Test
    void aPropertyAtRestIsNotReadWhileOthersMove() {
        int[] reads = {0};
        animator.node(box, DoubleProperty.<Box>of("counted", b -> 0 * reads[0]++, (b, x) -> {}))
                .bind(shadow, Y);
        animator.animate(shadow, X).to(100, linear(1000));
        rig.step(0);
        reads[0] = 0;
        rig.settle();
        assertThat(reads[0]).isZero();
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        shadowTwice();
        animator.node(shadow, X).bind(shadow, Y);
        animator.animate(box, X).to(100, linear(1000).repeatForever());
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void doesNotKeepItsTarget() {
        Box gone = new Box();
        gone.x = 5;
        NumberNode node = animator.node(gone, X);
        node.bind(shadow, X);
        WeakReference<Box> reference = new WeakReference<>(gone);
        gone = null;
        assertThat(Rig.isCollected(reference)).isTrue();
        assertThat(node.get()).isEqualTo(5);
    }
}
