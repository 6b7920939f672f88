package dev.tweenery.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickerGroupTest {
    private final Stage stage = new Stage();
    private final TickerGroup group = stage.vsync;

    @Test
    void closingNamesATickerThatIsStillActiveAndEndsIt() {
        Ticker ticker = group.createTicker(nanos -> {});
        ticker.setOwner("the spinner");
        TickerFuture future = ticker.start();
        assertThatIllegalStateException().isThrownBy(group::close).withMessageContaining("the spinner");
        assertThat(future.isCancelled()).isTrue();
        assertThat(stage.scheduler.pendingFrameCallbacks()).isZero();
    }

    @Test
    void closingAtRestIsQuietAndFinal() {
        Ticker idle = group.createTicker(nanos -> {});
        group.close();
        assertThatIllegalStateException().isThrownBy(idle::start).withMessageContaining("provider has closed");
        assertThatIllegalStateException().isThrownBy(() -> group.createTicker(nanos -> {}));
    }

    @Test
    void disposingOfAllCancelsEveryFutureBeforeAnyContinues() {
        Ticker first = group.createTicker(nanos -> {});
        Ticker second = group.createTicker(nanos -> {});
        List<Boolean> secondWasActive = new ArrayList<>();
        first.start().whenCancelled(() -> secondWasActive.add(second.isActive()));
        second.startEndless();
        group.disposeAll();
        stage.step(16);
        assertThat(secondWasActive).containsExactly(false);
        assertThat(stage.frames.isFrameRequested()).isFalse();
        assertThat(stage.errors).isEmpty();
        assertThat(group.createTicker(nanos -> {}).isDisposed()).isFalse();
    }

    @Test
    void anIdleTickerIsNotKeptAlive() {
        Ticker ticker = group.createTicker(nanos -> {});
        ticker.start();
        stage.step(16);
        ticker.stop();
        WeakReference<Ticker> reference = new WeakReference<>(ticker);
        ticker = null;
        assertThat(Stage.isCollected(reference)).isTrue();
        assertThat(group.activeCount()).isZero();
    }

    @Test
    void mutingReachesTickersThatAreActiveAndThoseThatStartLater() {
        Ticker active = group.createTicker(nanos -> {});
        Ticker later = group.createTicker(nanos -> {});
        active.start();
        group.setMuted(true);
        later.start();
        assertThat(stage.scheduler.pendingFrameCallbacks()).isZero();
        later.setMuted(true);
        group.setMuted(false);
        assertThat(stage.scheduler.pendingFrameCallbacks()).isOne();
        assertThat(active.isTicking()).isTrue();
    }

    @Test
    void aSingleProviderMakesOneTickerAndReportsItIfActive() {
        SingleTickerProvider single = new SingleTickerProvider(stage.scheduler);
        single.createTicker(nanos -> {}).start();
        assertThatIllegalStateException()
                .isThrownBy(() -> single.createTicker(nanos -> {}))
                .withMessageContaining("TickerGroup");
        assertThatIllegalStateException().isThrownBy(single::close).withMessageContaining("1 still active");
    }
}
