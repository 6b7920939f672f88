package dev.tweenery.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private static final int LENGTH = 2000;

    private final Rig rig = new Rig();
    private final AnimatedDouble value = rig.animator.value(0);
    private final AnimationController controller = new AnimationController(rig.animator, Duration.ofMillis(100));
    private int calls;

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void readingEveryNodeOfAChainComputesEachOnce(boolean fromController, boolean observed) {
        List<NumberNode> chain = chain(fromController ? input(controller) : value);
        DoubleConsumer set = fromController ? controller::setValue : value::set;
        if (observed) {
            chain.get(LENGTH - 1).onChange(() -> {});
        }
        assertReads(chain, 0);
        set.accept(0.5);
        assertReads(chain, 0.5);
        rig.step(10);
        assertReads(chain, 0.5);
        set.accept(0);
        assertReads(chain, 0);

        if (fromController) {
            controller.forward();
        } else {
            value.animateTo(1, Rig.linear(100));
        }
        rig.step(0);
        for (int quarter = 1; quarter <= 4; quarter++) {
            rig.step(25);
            assertReads(chain, quarter / 4.0);
        }
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void bindingEveryNodeOfAChainComputesEachOnce(boolean fromController, boolean backwards) {
        NumberNode head = fromController ? input(controller) : value;
        DoubleConsumer set = fromController ? controller::setValue : value::set;
        head.onChange(() -> {});
        List<NumberNode> chain = chain(head);
        set.accept(0.5);
        if (backwards) {
            Collections.reverse(chain);
        }
        List<Box> boxes = new ArrayList<>();
        for (NumberNode node : chain) {
            boxes.add(new Box());
            node.bind(boxes.get(boxes.size() - 1), Box.X);
        }
        assertThat(calls).isEqualTo(LENGTH);
        set.accept(1);
        rig.step(10);
        for (int i = 0; i < LENGTH; i++) {
            assertThat(boxes.get(i).x).isEqualTo(1 + (backwards ? LENGTH - i : i + 1));
        }
    }

    @Test
    void aListenerThatHearsOfAChangeBeforeTheGraphReadsTheNewValue() {
        NumberNode twice = input(controller).times(2);
        List<Double> read = new ArrayList<>();
        controller.addListener(() -> read.add(twice.get()));
        Box box = new Box();
        twice.bind(box, Box.X);
        controller.setValue(0.25);
        rig.step(10);
        assertThat(read).containsExactly(0.5);
        assertThat(box.x).isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16, 17, 50})
    void aSumOfControllersSeesAChangeOfAny(int count) {
        List<AnimationController> controllers = new ArrayList<>();
        NumberNode sum = value;
        for (int i = 0; i < count; i++) {
            controllers.add(new AnimationController(rig.animator));
            sum = sum.plus(input(controllers.get(i)));
        }
        for (int i = 0; i < count; i++) {
            controllers.get(i).setValue(1);
            assertThat(sum.get()).isEqualTo(i + 1);
        }
        sum.onChange(() -> {});
        for (int i = 0; i < count; i++) {
            controllers.get(i).setValue(0);
            assertThat(sum.get()).isEqualTo(count - i - 1);
        }
    }

    @Test
    void aNodeThatCameThroughAnAnimationIsUpToDateBeforeTheFrame() {
        NumberNode node =
                rig.animator.graph().input(value.plus(1).asAnimation()).times(2);
        node.onChange(() -> {});
        value.set(4);
        assertThat(node.get()).isEqualTo(10);
    }

    @Test
    void readingInEveryFrameAllocatesNothing() {
        NumberNode unobserved = input(controller).times(2);
        NumberNode header = value.plus(input(controller)).diffClamp(0, 1);
        controller.addListener(() -> value.set(unobserved.get() - header.get()));
        controller.repeat();
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void manySubscriptionsToOneNodeCostTheSameEach() {
        bytesToSubscribeAndClose(500);
        assertThat(bytesToSubscribeAndClose(16_000)).isLessThan(12 * bytesToSubscribeAndClose(2000));
    }

    private long bytesToSubscribeAndClose(int count) {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        NumberNode node = value.map(this::countedIncrement);
        List<Subscription> subscriptions = new ArrayList<>();
        int[] heard = {0};
        calls = 0;
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < count; i++) {
            subscriptions.add(node.onChange(() -> heard[0]++));
            subscriptions.add(node.bind(new Box(), Box.X));
        }
        value.set(value.get() + 1);
        rig.settle();
        subscriptions.forEach(Subscription::close);
        value.set(value.get() + 1);
        rig.settle();
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(heard[0]).isEqualTo(count);
        assertThat(calls).isEqualTo(2);
        return bytes;
    }

    private NumberNode input(AnimationController source) {
        return rig.animator.graph().input(source);
    }

    private List<NumberNode> chain(NumberNode head) {
        List<NumberNode> chain = new ArrayList<>();
        for (int i = 0; i < LENGTH; i++) {
            chain.add((i == 0 ? head : chain.get(i - 1)).map(this::countedIncrement));
        }
        return chain;
    }

    private double countedIncrement(double number) {
        calls++;
        return number + 1;
    }

    private void assertReads(List<NumberNode> chain, double head) {
        calls = 0;
        for (int i = 0; i < LENGTH; i++) {
            assertThat(chain.get(i).get()).isEqualTo(head + i + 1);
        }
        assertThat(calls).isLessThanOrEqualTo(LENGTH);
    }
}
