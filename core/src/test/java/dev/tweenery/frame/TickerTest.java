package dev.tweenery.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TickerTest {
    private final Stage stage = new Stage();
    private final FrameScheduler scheduler = stage.scheduler;
    private final List<Object> log = new ArrayList<>();
    private final Ticker ticker = new Ticker(scheduler, nanos -> log.add(nanos / 1_000_000));

    @Test
    void aLateFirstFrameSkipsNothing() {
        stage.step(16);
        ticker.start();
        stage.step(250, 16);
        assertThat(log).containsExactly(0L, 16L);
    }

    @Test
    void aMutedTickerAsksForNoFramesWhileItsTimePasses() {
        ticker.start();
        stage.step(0);
        ticker.setMuted(true);
        stage.step(100);
        assertThat(stage.frames.isFrameRequested()).isFalse();
        ticker.setMuted(false);
        stage.step(100);
        assertThat(log).containsExactly(0L, 200L);
    }

    @Test
    void aCallbackThatThrowsKeepsTicking() {
        new Ticker(scheduler, nanos -> {
                    throw new IllegalStateException();
                })
                .start();
        stage.step(16, 16, 16);
        assertThat(stage.errors).hasSize(3);
    }

    @Test
    void tickersStoppedAndStartedAtRandomTickOnceEachInOrderOfStarting() {
        List<Ticker> tickers = IntStream.range(0, 50)
                .mapToObj(i -> new Ticker(scheduler, nanos -> log.add(i)))
                .toList();
        Set<Integer> expected = new LinkedHashSet<>();
        Random random = new Random(1);
        for (int frame = 0; frame < 20; frame++) {
            for (int edit = 0; edit < 500; edit++) {
                int i = random.nextInt(tickers.size());
                if (expected.add(i)) {
                    tickers.get(i).start();
                } else {
                    expected.remove(i);
                    tickers.get(i).stop();
                }
            }
            log.clear();
            stage.step(16);
            assertThat(log).containsExactlyElementsOf(expected);
        }
    }

    @Test
    void theObserverHearsOfEachStartAndEnd() {
        scheduler.addObserver(new AnimationObserver() {
            @Override
            public void started(Object animation) {
                log.add("started " + animation);
            }

            @Override
            public void ended(Object animation) {
                log.add("ended " + animation);
            }
        });
        ticker.setOwner("the caret");
        ticker.startEndless();
        ticker.dispose();
        ticker.stop();
        assertThat(log).containsExactly("started Ticker(endless) of the caret", "ended Ticker(disposed) of the caret");
    }

    @Test
    void eachObserverHearsOfWhatIsUnderWayAndOfFramesUntilItIsRemoved() {
        ticker.start();
        List<String> heard = new ArrayList<>();
        AnimationObserver observer = new AnimationObserver() {
            @Override
            public void started(Object animation) {
                heard.add("started");
            }

            @Override
            public void frameEnded(boolean continues) {
                heard.add("continues " + continues);
            }
        };
        Subscription first = scheduler.addObserver(observer);
        scheduler.addObserver(observer);
        stage.step(16);
        first.close();
        ticker.stop();
        stage.step(16);
        assertThat(heard).containsExactly("started", "started", "continues true", "continues true", "continues false");
    }

    @Test
    void aRunThatMovesToAnotherClockGoesOnFromWhereItWas() {
        ticker.start();
        stage.step(0, 30);
        Stage other = new Stage();
        new Ticker(other.scheduler, nanos -> log.add(nanos / 1_000_000)).absorb(ticker);
        other.step(5000, 10);
        assertThat(log).containsExactly(0L, 30L, 30L, 40L);
        assertThat(ticker.isDisposed()).isTrue();
    }

    @Test
    void aFutureEndedByATickContinuesAfterAllTicksAndBeforePainting() {
        Ticker[] stopper = new Ticker[1];
        stopper[0] = new Ticker(scheduler, nanos -> stopper[0].stop());
        stopper[0].start().whenComplete(() -> log.add("continued"));
        ticker.start();
        scheduler.addPersistentFrameCallback(nanos -> log.add("painted"));
        stage.step(16);
        assertThat(log).containsExactly(0L, "continued", "painted");
    }

    @Test
    void aFutureEndedWhilePaintingContinuesAfterTheFrame() {
        ticker.start().whenComplete(() -> log.add(scheduler.phase()));
        scheduler.addPersistentFrameCallback(nanos -> ticker.stop());
        stage.step(16);
        assertThat(log).containsExactly(0L, FramePhase.IDLE);
    }

    @Test
    void anActionThatThrowsIsReportedAndTheNextStillRuns() {
        ticker.start()
                .whenCancelled(() -> log.add("canceled"))
                .whenComplete(() -> {
                    throw new IllegalStateException();
                })
                .whenCompleteOrCancel(() -> log.add("ended"));
        ticker.stop();
        assertThat(log).containsExactly("ended");
        assertThat(stage.errors).hasSize(1);
    }

    @Test
    void anEndlessChainOfFuturesNeitherOverflowsNorHangs() {
        int[] links = {0};
        new Runnable() {
            @Override
            public void run() {
                links[0]++;
                TickerFuture.completed(scheduler).whenComplete(this);
            }
        }.run();
        int beforeFrame = links[0];
        assertThat(beforeFrame).isGreaterThan(50_000);
        assertThat(stage.frames.isFrameRequested()).isTrue();
        stage.step(16);
        assertThat(links[0]).isGreaterThan(beforeFrame);
        assertThat(stage.errors).isEmpty();
    }

    @Test
    void theStageViewCompletesOrIsCancelled() {
        CompletionStage<Void> first = ticker.start().completion();
        assertThat(first).isNotDone();
        ticker.stop();
        assertThat(first).isCompleted();
        CompletionStage<Void> second = ticker.start().completion();
        ticker.stop(true);
        assertThatThrownBy(second.toCompletableFuture()::join).isInstanceOf(CancellationException.class);
    }
}
