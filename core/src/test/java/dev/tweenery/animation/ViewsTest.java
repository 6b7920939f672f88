package dev.tweenery.animation;

import static dev.tweenery.animation.AnimationStatus.COMPLETED;
import static dev.tweenery.animation.AnimationStatus.DISMISSED;
import static dev.tweenery.animation.AnimationStatus.FORWARD;
import static dev.tweenery.animation.AnimationStatus.REVERSE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Stage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ViewsTest {
    private final Stage stage = new Stage();
    private final AnimationController controller = new AnimationController(stage.vsync, ofMillis(100));
    private final Source source = new Source(0.25);
    private final Source other = new Source(0.75);

    /** A parent that shows who listens to it. */
    private static final class Source implements DoubleAnimation {
        final List<Object> listeners = new ArrayList<>();
        private final double value;

        Source(double value) {
            this.value = value;
        }

        @Override
        public double get() {
            return value;
        }

        @Override
        public AnimationStatus status() {
            return FORWARD;
        }

        @Override
        public void addListener(Runnable listener) {
            listeners.add(listener);
        }

        @Override
        public void removeListener(Runnable listener) {
            listeners.remove(listener);
        }

        @Override
        public void addStatusListener(Consumer<AnimationStatus> listener) {
            listeners.add(listener);
        }

        @Override
        public void removeStatusListener(Consumer<AnimationStatus> listener) {
            listeners.remove(listener);
        }
    }

    @Test
    void tenThousandUnobservedCurvedViewsLeaveTheirParentWithoutListeners() {
        for (int i = 0; i < 10_000; i++) {
            assertThat(new CurvedAnimation(source, t -> t * t).get()).isEqualTo(0.0625);
        }
        assertThat(source.listeners).isEmpty();
    }

    @Test
    void aViewListensToItsParentOnlyWhileItIsObserved() {
        Runnable onValue = () -> {};
        Consumer<AnimationStatus> onStatus = status -> {};
        for (Animation<?> view : statelessViews(source)) {
            assertThat(source.listeners).isEmpty();
            view.addListener(onValue);
            view.addStatusListener(onStatus);
            view.removeListener(onValue);
            assertThat(source.listeners).isNotEmpty();
            view.removeStatusListener(onStatus);
            assertThat(source.listeners).isEmpty();
        }
    }

    @Test
    void aViewThatDependsOnHistoryListensUntilItIsDisposed() {
        CurvedAnimation curved = new CurvedAnimation(source, Curves.EASE_IN, Curves.EASE_OUT);
        assertThat(source.listeners).isNotEmpty();
        curved.dispose();
        assertThat(source.listeners).isEmpty();

        TrainHoppingAnimation hopper = new TrainHoppingAnimation(source, other);
        assertThat(other.listeners).isNotEmpty();
        hopper.dispose();
        assertThat(source.listeners).isEmpty();
        assertThat(other.listeners).isEmpty();
    }

    @Test
    void aViewThatDependsOnHistoryIsCollectedAndThenLeavesItsParent() {
        WeakReference<?> curved = new WeakReference<>(new CurvedAnimation(source, Curves.EASE_IN, Curves.EASE_OUT));
        WeakReference<?> hopper = new WeakReference<>(new TrainHoppingAnimation(source, other));
        assertThat(Stage.isCollected(curved)).isTrue();
        assertThat(Stage.isCollected(hopper)).isTrue();

        for (Source parent : List.of(source, other)) {
            List.copyOf(parent.listeners).forEach(listener -> ((Runnable) listener).run());
            assertThat(parent.listeners).isEmpty();
        }
    }

    @Test
    void aHopperThatSomethingWaitsForIsKeptByItsTrains() {
        List<String> heard = new ArrayList<>();
        WeakReference<?> calling =
                new WeakReference<>(new TrainHoppingAnimation(source, controller, () -> heard.add("hop")));
        new TrainHoppingAnimation(source, controller).addListener(() -> heard.add("value"));
        assertThat(Stage.isCollected(calling)).isFalse();

        controller.setValue(0.5);

        assertThat(heard).containsExactly("hop", "value");
        assertThat(Stage.isCollected(calling)).isTrue();
    }

    @Test
    void anUnobservedHopperStillHopsAndLeavesItsFirstTrain() {
        TrainHoppingAnimation hopper = new TrainHoppingAnimation(source, controller);
        controller.setValue(0.5);
        controller.setValue(0.1);
        assertThat(hopper.get()).isEqualTo(0.1);
        assertThat(source.listeners).isEmpty();
    }

    @Test
    void anObservedProxyMovesItsListenersToItsNewParent() {
        ProxyAnimation proxy = new ProxyAnimation(source);
        proxy.addListener(() -> {});
        proxy.setParent(other);
        assertThat(source.listeners).isEmpty();
        assertThat(other.listeners).isNotEmpty();
    }

    @Test
    void aProxyRefusesToReadItself() {
        ProxyAnimation proxy = new ProxyAnimation(source);
        DoubleAnimation loop = CompoundAnimation.min(other, new ReverseAnimation(proxy));
        assertThatIllegalArgumentException().isThrownBy(() -> proxy.setParent(loop));
        assertThat(proxy.get()).isEqualTo(0.25);
    }

    @Test
    void whatAListenerOfAViewThrowsGoesToTheScheduler() {
        List<Animation<?>> views = statelessViews(controller);
        for (Animation<?> view : views) {
            view.addStatusListener(status -> {
                throw new IllegalStateException(view.toString());
            });
        }
        controller.forward();
        assertThat(stage.errors).hasSameSizeAs(views);
    }

    @Test
    void aViewPassesOnNestedStatusesInOrder() {
        ReverseAnimation view = new ReverseAnimation(new ProxyAnimation(controller));
        List<AnimationStatus> heard = new ArrayList<>();
        view.addStatusListener(status -> {
            if (status == DISMISSED) {
                controller.reverse();
            }
        });
        view.addStatusListener(heard::add);
        controller.forward();
        stage.step(0, 101, 101);
        assertThat(heard).containsExactly(REVERSE, DISMISSED, FORWARD, COMPLETED);
    }

    private static List<Animation<?>> statelessViews(DoubleAnimation parent) {
        return List.of(
                new CurvedAnimation(parent, Curves.EASE_IN),
                Tween.of(0, 300).animate(parent),
                Tween.ofInt(0, 300).animate(parent),
                new ReverseAnimation(parent),
                new ProxyAnimation(parent),
                CompoundAnimation.mean(parent, DoubleAnimation.constant(1, COMPLETED)));
    }
}
