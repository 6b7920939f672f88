package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static dev.tweenery.nativedriver.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.nativedriver.protocol.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class QueueTest extends OnRig {
    @Test
    void aBatchFromAnotherThreadForAnUnmountedViewIsAppliedWholeAfterTheCommit() throws InterruptedException {
        onAnotherThread(() -> {
            module.startOperationBatch();
            rig.value(1, 3);
            rig.value(2, 4);
            rig.node(3, "{type: 'props', props: {x: 1, y: 2}}", 1, 2);
            module.connectAnimatedNodeToView(3, 7);
            module.startAnimatingNode(1, 1, linear(6, 13, 1));
            module.getValue(2);
            module.finishOperationBatch();
        });
        rig.frames.step(ofMillis(500));
        assertThat(rig.values).isEmpty();
        assertThat(rig.frames.isFrameRequested()).isFalse();

        Rig.View view = rig.mount(7);
        rig.frames.step(ofMillis(500));
        assertThat(view.props).isEmpty();

        rig.driver.commit();
        assertThat(rig.frames.isFrameRequested()).isTrue();
        rig.frames.step(ofMillis(500));
        assertThat(view.props).isEqualTo(Map.of("x", 3.0, "y", 4.0));
        assertThat(rig.values).isEqualTo(Map.of(2, 4.0));
        rig.frames.step(ofMillis(50));
        assertThat(view.x()).isCloseTo(8, within(1e-9));
    }

    @Test
    void aCommitReleasesNoBatchOfALaterTurn() throws InterruptedException {
        rig.value(1, 0);
        Rig.View view = rig.show(1);
        AtomicLong firstTurn = new AtomicLong();
        onAnotherThread(() -> {
            module.setAnimatedNodeValue(1, 1);
            firstTurn.set(module.mark());
            module.setAnimatedNodeValue(1, 2);
        });
        rig.driver.commit(firstTurn.get());
        rig.frames.step(ofMillis(10));
        assertThat(view.x()).isEqualTo(1);
        rig.frame();
        assertThat(view.x()).isEqualTo(2);
        assertThatIllegalArgumentException().isThrownBy(() -> rig.driver.commit(module.mark() + 1));
    }

    @Test
    void anOpenBatchIsHeldBackAndHoldsUpNoOtherThread() throws InterruptedException {
        rig.value(1, 0);
        Rig.View view = rig.show(1);
        module.startOperationBatch();
        module.queueAndExecuteBatchedOperations(List.of(11, 1, 100));
        onAnotherThread(() -> module.setAnimatedNodeValue(1, 5));
        rig.frame();
        assertThat(view.x()).isEqualTo(5);
        module.finishOperationBatch();
        rig.frame();
        assertThat(view.x()).isEqualTo(105);
    }

    @Test
    void anEventRunsWhatHasBeenReleasedAndThenAppliesAtOnce() {
        rig.value(1, 0);
        Rig.View view = rig.show(1);
        module.addAnimatedEventToView(9, "onScroll", js("{nativeEventPath: ['at', '1'], animatedValueTag: 1}"));
        assertThat(rig.driver.dispatchEvent(9, "topScroll", js("{at: [0, 5]}"))).isFalse();
        rig.driver.commit();
        module.setAnimatedNodeOffset(1, 100);
        assertThat(rig.driver.dispatchEvent(9, "topScroll", js("{at: [0, 6]}"))).isTrue();
        assertThat(view.x()).isEqualTo(6);
        assertThat(rig.userDriven).isEmpty();
        rig.driver.dispatchEvent(9, "topScrollEnded", js("{at: [0, 7]}"));
        assertThat(view.x()).isEqualTo(7);
        assertThat(rig.userDriven).containsExactly(9, -1);
    }

    @Test
    void aBatchThatIsNeverFinishedIsReportedAndNeverRun() throws InterruptedException {
        onAnotherThread(() -> {
            module.startOperationBatch();
            module.dropAnimatedNode(1);
        });
        module.startOperationBatch();
        module.dropAnimatedNode(2);
        rig.frameAt(0);
        assertThat(takeFaults()).singleElement().asString().contains("never finished");
        rig.frameAt(9_999);
        assertThat(rig.faults).isEmpty();
        rig.frameAt(10_000);
        rig.frameAt(30_000);
        assertThat(takeFaults())
                .containsExactly("startOperationBatch: the batch is still not finished after 10 seconds");
        rig.driver.close();
        assertThat(takeFaults()).singleElement().asString().contains("never finished");
    }

    @Test
    void threadsThatFloodTheQueueWaitForRoomAndLoseAndReorderNothing() throws InterruptedException {
        int each = OperationQueue.CAPACITY / 4;
        int[] seen = new int[3];
        Rig counting = new Rig() {
            @Override
            public void valueRead(int tag, double value) {
                assertThat(value).isEqualTo(seen[tag]++);
            }
        };
        List<Thread> scripts = new ArrayList<>();
        for (int i = 0; i < seen.length; i++) {
            int tag = i;
            counting.value(tag, 0);
            scripts.add(new Thread(() -> {
                for (int value = 0; value < each; value++) {
                    counting.module.queueAndExecuteBatchedOperations(List.of(10, tag, value, 3, tag));
                }
            }));
        }
        scripts.forEach(Thread::start);
        while (scripts.stream().noneMatch(script -> script.getState() == Thread.State.TIMED_WAITING)) {
            scripts.get(0).join(1);
        }
        while (scripts.stream().anyMatch(Thread::isAlive)) {
            counting.frame();
            scripts.get(0).join(1);
        }
        counting.frame();
        assertThat(counting.errors).isEmpty();
        assertThat(seen).containsOnly(each);
    }

    @Test
    void aFullQueueRefusesTheFrameThreadAndAProducerWhoseHostHasStalled() throws InterruptedException {
        OperationQueue queue = new OperationQueue(rig.animator.scheduler(), Duration.ZERO);
        Call call = new Call("stopAnimation", 1, null, 0, operations -> {});
        for (int i = 0; i < OperationQueue.CAPACITY; i++) {
            queue.add(call);
        }
        assertThatIllegalStateException().isThrownBy(() -> queue.add(call)).withMessageContaining("frame thread");
        assertThatThrownBy(CompletableFuture.runAsync(() -> queue.add(call))::join)
                .hasMessageContaining("has stopped");

        queue.release(1);
        queue.take();
        onAnotherThread(() -> queue.add(call));
        assertThat(queue.mark()).isEqualTo(OperationQueue.CAPACITY + 1);
    }

    @Test
    void aBatchThatOutgrowsTheQueueIsRefusedWhole() {
        module.startOperationBatch();
        rig.value(1, 0);
        for (int i = 0; i < OperationQueue.CAPACITY; i++) {
            module.stopAnimation(1);
        }
        module.finishOperationBatch();
        rig.value(1, 0);
        rig.frame();
        assertThat(takeFaults()).singleElement().asString().contains("at most 500000 operations");
    }

    @Test
    void aListenerIsNotCalledInTheMiddleOfABatchAndMayThrow() {
        Rig throwing = new Rig() {
            @Override
            public void animationEnded(int id, boolean finished, double value, double offset) {
                driver.dispatchEvent(9, "topTap", Map.of("x", 1));
                throw new IllegalStateException("shown " + views.get(1).x());
            }
        };
        throwing.value(1, 0);
        throwing.show(1);
        throwing.module.addAnimatedEventToView(9, "onTap", js("{nativeEventPath: ['x'], animatedValueTag: 1}"));
        throwing.module.startAnimatingNode(1, 1, linear(6, 1, 1));
        throwing.module.queueAndExecuteBatchedOperations(List.of(9, 1, 11, 1, 100));
        throwing.frame();
        assertThat(throwing.errors).extracting(Throwable::getMessage).containsExactly("shown 101.0");
    }

    @Test
    void closingEndsEveryAnimationAndAsksForNoMoreFrames() {
        rig.value(1, 0);
        module.startAnimatingNode(1, 1, linear(6, 1, -1));
        rig.frame();
        rig.driver.close();
        assertThat(rig.ends).containsExactly(new Rig.End(1, false, 0));
        module.dropAnimatedNode(99);
        rig.frame();
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void theHostsSideBelongsToTheFrameThread() {
        assertThatThrownBy(CompletableFuture.runAsync(rig.driver::commit)::join)
                .hasCauseInstanceOf(IllegalStateException.class);
    }
}
