package dev.tweenery.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffClampTest {
    private final Rig rig = new Rig();
    private final Graph graph = rig.animator.graph();
    private final AnimatedDouble a = rig.animator.value(0);
    private final AnimatedDouble b = rig.animator.value(0);
    private final AnimationController controller = new AnimationController(rig.animator, Duration.ofSeconds(1));

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    @Test
    @Timeout(20)
    void oneThatIsDroppedLetsGoOfItsInputAndOneThatIsKeptGoesOnCounting() {
        AtomicInteger calls = new AtomicInteger();
        NumberNode kept = a.diffClamp(0, 50);
        WeakReference<NumberNode> input = bindAndClose(a.map(x -> x + calls.incrementAndGet()));

        // The collector reports on a thread of its own, so the frame that hears of it may be a later one.
        while (!Rig.isCollected(input) && !Thread.currentThread().isInterrupted()) {
            a.set(1 - a.get());
            rig.frames.step(Duration.ZERO);
        }
        calls.set(0);
        a.set(200);
        a.set(180);

        assertThat(calls).hasValue(0);
        assertThat(kept.get()).isEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void chainedClampsCountEachChangeOfEachInputWheneverFramesAndReadsCome(int seed) {
        NumberNode first = a.minus(b).plus(graph.input(controller).times(64)).diffClamp(0, 50);
        NumberNode second = first.times(2).minus(b).diffClamp(-20, 20);
        double[] sums = {0, 0};
        double[] clamps = {0, 0};
        Random random = new Random(seed);
        for (int i = 0; i < 500; i++) {
            switch (random.nextInt(5)) {
                case 0 -> a.set(random.nextInt(100));
                case 1 -> b.set(random.nextInt(100));
                case 2 -> controller.setValue(random.nextInt(65) / 64.0);
                case 3 -> a.setOffset(random.nextInt(30));
                default -> rig.step(10);
            }
            double sum = a.get() - b.get() + 64 * controller.get();
            clamps[0] = Math.max(0, Math.min(50, clamps[0] + sum - sums[0]));
            sums[0] = sum;
            sum = 2 * clamps[0] - b.get();
            clamps[1] = Math.max(-20, Math.min(20, clamps[1] + sum - sums[1]));
            sums[1] = sum;
            if (random.nextInt(6) == 0) {
                assertThat(new double[] {first.get(), second.get()}).containsExactly(clamps);
            }
        }
    }

    /** If each set passed every binding, this would take minutes. */
    @Test
    @Timeout(20)
    void aSetCostsNothingForEachBindingOfItsValueOrOfTheClamp() {
        int count = 100_000;
        Box box = new Box();
        NumberNode clamp = a.diffClamp(0, 50);
        for (int i = 0; i < count; i++) {
            a.bind(box, Box.X.setter());
            clamp.bind(box, Box.Y.setter());
        }
        NumberNode later = a.times(2).diffClamp(0, 50);
        for (int i = 1; i <= count; i++) {
            a.set(i);
        }
        a.set(count - 20);
        rig.step(10);

        assertThat(new double[] {box.x, box.y, later.get()}).containsExactly(count - 20, 30, 10);
    }

    @Test
    void eachMoveOfADragCounts() {
        NumberNode header = a.diffClamp(0, 50);
        Drag drag = new Drag().horizontal(a, DragAxis.FREE).slop(0);
        drag.press(0, 0, 0);
        drag.move(1, 0, 1_000_000);
        drag.move(200, 0, 2_000_000);
        drag.move(190, 0, 3_000_000);
        rig.step(10);
        assertThat(header.get()).isEqualTo(40);
    }

    @Test
    void whatOneFrameMovesIsOneStep() {
        NumberNode gap = a.minus(b).plus(graph.input(controller).times(100)).diffClamp(0, 5);
        b.set(0);
        a.animateTo(100, Rig.linear(1000));
        b.animateTo(200, Rig.linear(1000));
        controller.forward();
        rig.step(0);
        for (int i = 0; i < 4; i++) {
            rig.step(250);
            assertThat(gap.get()).isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void twoInputsOfOneControllerChangeTogether() {
        NumberNode gap = graph.input(controller).minus(graph.input(controller)).diffClamp(0, 0.1);
        controller.setValue(1);
        assertThat(gap.get()).isZero();
        controller.setValue(0);
        assertThat(gap.get()).isZero();
    }

    @Test
    void setsWithinAFrameCountToo() {
        NumberNode header = a.plus(b).diffClamp(0, 50);
        controller.addListener(() -> {
            a.set(100);
            b.set(-10);
        });
        controller.forward();
        rig.step(0);
        assertThat(header.get()).isEqualTo(40);
    }

    @Test
    void aSetCountsBetweenTheFramesOfRunsThatWereThereFirst() {
        a.onChange(() -> {});
        a.animateTo(100, Rig.linear(100));
        rig.step(0, 10, 10);
        NumberNode header = a.diffClamp(0, 50);
        rig.step(60);
        a.set(70);
        assertThat(header.get()).isEqualTo(40);
    }

    private static WeakReference<NumberNode> bindAndClose(NumberNode input) {
        input.diffClamp(0, 50).bind(unused -> {}).close();
        return new WeakReference<>(input);
    }
}
