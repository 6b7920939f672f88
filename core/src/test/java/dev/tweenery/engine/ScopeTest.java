package dev.tweenery.engine;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.engine.Desktop.View.X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.engine.Desktop.View;
import dev.tweenery.engine.Desktop.Window;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ScopeTest {
    private final Desktop desktop = new Desktop();
    private final Window window = desktop.window();
    private final View view = window.add(desktop.view());
    private final AnimatedDouble shared = window.animator.value(0);

    @AfterEach
    void nothingWasReported() {
        assertThat(desktop.errors).isEmpty();
    }

    @Test
    void aRunWaitsForAWindowAndLosesNoTimeBetweenWindows() {
        View late = desktop.view();
        late.animator.animate(late, X).to(100, linear(100));
        window.step(0, 5000);
        window.add(late);
        window.step(5000, 25);
        assertThat(late.x).isCloseTo(25, within(1e-9));

        Window other = desktop.window();
        late.remove();
        other.add(late);
        other.step(700, 25);
        window.step(40);
        assertThat(late.x).isCloseTo(50, within(1e-9));
        assertThat(window.frames.isFrameRequested()).isFalse();
    }

    @Test
    void takingAViewOutAndPuttingItStraightBackDisturbsNothing() {
        view.animator.animate(view, X).to(100, linear(100).repeatForever());
        AnimatedDouble trail = view.animator.value(0);
        trail.follow(shared.plus(100), linear(100));
        window.step(0, 20);
        view.remove();
        window.add(view);
        window.step(20);
        assertThat(new double[] {view.x, trail.get()}).containsExactly(new double[] {40, 40}, within(1e-9));
    }

    @Test
    void whatBelongsToARemovedViewSleepsAndWakesWhereItWas() {
        AnimationController controller = new AnimationController(view.animator, ofMillis(100));
        controller.forward();
        AnimatedDouble spin = view.animator.value(0);
        spin.animateTo(100, linear(100).repeatForever());
        AnimatedDouble trail = view.animator.value(0);
        trail.follow(shared, linear(100));
        shared.diffClamp(0, 56).bind(view, X);
        window.step(0, 30);

        view.remove();
        window.step(0);
        shared.set(80);
        assertThat(window.frames.isFrameRequested()).isFalse();
        window.step(5000);
        assertThat(List.of(view.x, trail.get())).containsOnly(0.0);

        window.add(view);
        assertThat(view.x).isEqualTo(56);
        window.step(5000, 10);
        assertThat(new double[] {controller.get(), spin.get(), trail.get()})
                .containsExactly(new double[] {0.4, 40, 8}, within(1e-9));
    }

    static Stream<Arguments> thingsThatCouldKeepAView() {
        Motion endless = linear(100).repeatForever();
        Map<String, BiConsumer<ScopeTest, View>> things = Map.of(
                "an endless run", (test, view) -> view.animator.animate(view, X).to(1, endless),
                "the window's run",
                        (test, view) -> test.window.animator.animate(view, X).to(1, endless),
                "a paused run",
                        (test, view) -> view.animator
                                .animate(view, X)
                                .to(1, linear(100))
                                .pause(),
                "a binding", (test, view) -> test.shared.times(2).bind(view, X),
                "a lambda", (test, view) -> test.shared.diffClamp(0, 9).bind(view, (own, x) -> own.x = x),
                "props",
                        (test, view) -> view.animator
                                .graph()
                                .props(Map.of("x", test.shared))
                                .bind(view, (own, name, x) -> {}),
                "a follower",
                        (test, view) -> {
                            AnimatedDouble trail = view.animator.value(0);
                            trail.onChange(() -> view.x++);
                            trail.follow(test.shared, linear(100));
                        },
                "a controller",
                        (test, view) -> {
                            AnimationController spin = new AnimationController(view.animator, ofMillis(100));
                            spin.addListener(() -> view.x++);
                            spin.repeat();
                        },
                "runs that start each other", (test, view) -> loop(view));
        return things.entrySet().stream().map(thing -> Arguments.of(thing.getKey(), thing.getValue()));
    }

    private static void loop(View view) {
        view.animator.animate(view, X).by(1, linear(100)).onEnd(reason -> loop(view));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("thingsThatCouldKeepAView")
    void aRemovedViewIsCollectedAndFramesStop(String name, BiConsumer<ScopeTest, View> thing) {
        WeakReference<View> removed = new WeakReference<>(window.add(desktop.view()));
        View page = removed.get();
        thing.accept(this, page);
        shared.animateTo(5, linear(100));
        window.step(0, 16);
        page.remove();
        page = null;
        window.step(16, 100, 16);
        assertThat(window.frames.isFrameRequested()).as(name).isFalse();
        assertThat(Rig.isCollected(removed)).isTrue();
    }

    @Test
    void aWindowThatIsDroppedInMidFlightIsCollected() {
        Window dropped = desktop.window();
        View page = dropped.add(desktop.view());
        page.animator.animate(page, X).to(1, linear(1000));
        dropped.step(0, 16);
        WeakReference<View> reference = new WeakReference<>(page);
        page = null;
        dropped = null;
        assertThat(Rig.isCollected(reference)).isTrue();
    }

    @Test
    void aViewDoesNotKeepTheSourcesOfItsOldBindings() {
        WeakReference<AnimatedDouble> source = new WeakReference<>(view.animator.value(3));
        source.get().bind(view, X);
        assertThat(Rig.isCollected(source)).isTrue();
        view.animator.animate(view, X).by(1, linear(10));
        window.step(0, 10);
        assertThat(view.x).isEqualTo(4);
    }

    @Test
    void aViewThatHasNeverHadAWindowPlaysOnAnotherAnimatorUntilItHasOne() {
        View drawn = desktop.view();
        window.animator.animate(drawn, X).to(100, linear(100).repeatForever());
        window.step(0, 30);
        assertThat(drawn.x).isCloseTo(30, within(1e-9));
        window.add(drawn);
        window.step(10);
        assertThat(drawn.x).isCloseTo(40, within(1e-9));
        drawn.remove();
        window.step(10);
        assertThat(window.frames.isFrameRequested()).isFalse();
    }

    @Test
    void valuesOfTwoWindowsCanBeCombinedAndEachWindowsListenersKeepToItsFrames() {
        Window other = desktop.window();
        AnimatedDouble far = other.animator.value(0);
        shared.plus(far).bind(view, X);
        AtomicInteger heard = new AtomicInteger();
        far.onChange(heard::incrementAndGet);
        shared.animateTo(100, linear(100));
        far.animateTo(1000, linear(100));
        window.step(0);
        other.step(0);
        for (int i = 1; i <= 5; i++) {
            window.step(10, 10);
            other.step(20);
            assertThat(view.x).isCloseTo(220 * i, within(1e-9));
        }
        assertThat(heard).hasValue(6);
    }

    @Test
    void closingAViewsAnimatorEndsOnlyWhatIsTheViews() {
        Playback own = view.animator.animate(view, X).to(100, linear(100));
        Playback others = shared.animateTo(1, linear(100));
        window.step(0, 10);
        view.animator.close();
        assertThat(own.endReason()).contains(EndReason.DISPOSED);
        assertThat(view.x).isEqualTo(100);
        assertThat(others.endReason()).isEmpty();
    }

    @Test
    void whatIsSetBeforeThereIsAWindowGoesToTheWindow() {
        View late = desktop.view();
        List<Long> frames = new ArrayList<>();
        late.animator.setReducedMotion(true);
        late.animator.scheduler().addPersistentFrameCallback(frames::add);
        assertThat(window.animator.isReducedMotion()).isFalse();
        window.add(late);
        window.step(0);
        assertThat(window.animator.isReducedMotion()).isTrue();
        assertThat(frames).hasSize(1);
    }

    @Test
    void aHiddenWindowsFrameCostsOnlyTheRunsThatEndInIt() {
        AtomicInteger writes = new AtomicInteger();
        DoubleProperty<Box> counted = DoubleProperty.of("x", box -> box.x, (box, x) -> writes.incrementAndGet());
        window.clock.setVisible(false);
        List<Playback> runs = IntStream.range(0, 500)
                .mapToObj(i -> window.animator
                        .animate(new Box(), counted)
                        .to(1, linear(60_000).delayed(Duration.ofSeconds(499 - i))))
                .toList();
        int frames = 0;
        for (; window.frames.isFrameRequested(); frames++) {
            window.frames.step(window.frames.requestedDelay().orElseThrow());
        }
        assertThat(runs).allMatch(run -> run.endReason().equals(Optional.of(EndReason.FINISHED)));
        assertThat(frames).isEqualTo(501);
        assertThat(writes).hasValue(1000);
    }

    @Test
    void aRunThatIsStartedInsideAModalDialogDoesNotCountFromTheFrameThatOpenedIt() {
        List<Double> seen = new ArrayList<>();
        shared.animateTo(1, linear(10)).onEnd(reason -> {
            desktop.runEvents();
            view.animator.animate(view, X).to(100, linear(100)).onEnd(inner -> seen.add(view.x));
            window.step(60_000, 50);
            seen.add(view.x);
            window.step(50);
            seen.add(-1.0);
        });
        window.step(0, 10);
        assertThat(seen).containsExactly(50.0, 100.0, -1.0);
    }
}
