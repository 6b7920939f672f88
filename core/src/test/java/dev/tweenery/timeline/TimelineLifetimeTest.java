package dev.tweenery.timeline;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Rig;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TimelineLifetimeTest {
    private static final DoubleProperty<View> X = DoubleProperty.of("x", view -> view.x, (view, x) -> view.x = x);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Queue<Runnable> events = new ArrayDeque<>();
    private final Engine engine =
            new Engine(() -> true, events::add, target -> target instanceof View view ? view.scope : null);
    private final Clock clock = engine.windowClock(frames, null);
    private final Animator window = new HostAnimator(clock.scope());
    private final List<String> log = new ArrayList<>();
    private final View a = view();
    private final View b = view();

    TimelineLifetimeTest() {
        clock.setVisible(true);
        window.scheduler().setErrorHandler(error -> log.add(error.toString()));
    }

    private View view() {
        View view = new View(engine.newScope());
        view.scope.place(clock, true);
        return view;
    }

    private void step(long... millis) {
        for (long interval : millis) {
            while (!events.isEmpty()) {
                events.remove().run();
            }
            frames.step(ofMillis(interval));
        }
    }

    private static Timeline move(View first, View second) {
        return sequence(
                animate(first, X).by(100, linear(100)), animate(second, X).by(100, linear(100)));
    }

    @Test
    void itWaitsForAFirstShowingAndPlaysOutAfterRemoval() {
        View late = new View(engine.newScope());
        late.scope.place(clock, false);
        Playback run = window.play(move(late, late));
        step(0, 500);
        late.scope.place(clock, true);
        step(10, 30);
        assertThat(late.x).isCloseTo(30, within(1e-9));
        late.scope.place(null, false);
        step(10, 10, 10, 200);
        assertThat(late.x).isEqualTo(200);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        assertThat(late.scope.isBusy()).isFalse();
    }

    @Test
    void anOpeningCallMayBeWhatShowsTheView() {
        a.scope.place(null, false);
        window.play(sequence(call(() -> a.scope.place(clock, true)), move(a, a)));
        step(0, 50);
        assertThat(a.x).isCloseTo(50, within(1e-9));
    }

    @Test
    void anEndlessOneNeedsFramesOnlyWhileOneOfItsViewsIsSeen() {
        window.play(move(a, b).repeatForever());
        a.scope.place(clock, false);
        step(0, 150);
        assertThat(b.x).isCloseTo(50, within(1e-9));
        b.scope.place(clock, false);
        step(10);
        assertThat(frames.isFrameRequested()).isFalse();
        a.scope.place(null, false);
        b.scope.place(null, false);
        step(0, 0, 0);
        assertThat(frames.isFrameRequested()).isFalse();
        step(5000);
        b.scope.place(clock, true);
        step(10, 10);
        assertThat(b.x).isCloseTo(70, within(1e-9));
    }

    private WeakReference<View> removedAfter(Consumer<Timeline> start) {
        View first = view();
        View second = view();
        start.accept(move(first, second));
        step(0, 10);
        first.scope.place(null, false);
        second.scope.place(null, false);
        step(10, 10, 10);
        assertThat(frames.isFrameRequested()).isFalse();
        return new WeakReference<>(first);
    }

    @Test
    void theViewsOfALoopOrAScrubCanBeCollected() {
        AnimatedDouble progress = window.value(0);
        assertThat(Rig.isCollected(removedAfter(timeline -> window.play(timeline.repeatForever()))))
                .isTrue();
        assertThat(Rig.isCollected(
                        removedAfter(timeline -> window.player(timeline).scrub(progress))))
                .isTrue();
        assertThat(progress.get()).isZero();
    }

    @Test
    void aScrubCatchesUpWhenItsViewReturnsAndEndsWithItsAnimator() {
        AnimatedDouble progress = new HostAnimator(b.scope).value(0);
        window.player(move(a, a)).scrub(progress);
        a.scope.place(null, false);
        step(10, 10);
        progress.set(0.25);
        step(10);
        assertThat(a.x).isZero();
        a.scope.place(clock, true);
        assertThat(a.x).isEqualTo(50);
        window.close();
        progress.set(1);
        step(10);
        assertThat(a.x).isEqualTo(50);
    }

    @Test
    void endedWithItsWindowItRestsAndMakesNoCall() {
        Playback run = window.play(sequence(move(a, b), call(() -> log.add("call")), move(a, b)));
        step(0, 30);
        clock.endRuns();
        step(500);
        assertThat(List.of(a.x, b.x)).containsOnly(200.0);
        assertThat(run.endReason()).contains(EndReason.DISPOSED);
        assertThat(log).isEmpty();
    }

    @Test
    void closingAViewRestsOnlyItsOwnTracks() {
        Playback run = window.play(move(a, b));
        step(0, 30);
        a.scope.close();
        assertThat(List.of(a.x, b.x)).containsExactly(100.0, 0.0);
        b.scope.close();
        assertThat(b.x).isEqualTo(100);
        assertThat(run.endReason()).contains(EndReason.DISPOSED);
    }

    @Test
    void itGoesOnBehindADialogThatItsCallHasOpened() {
        Runnable dialog = () -> {
            step(50, 200);
            log.add("closed at " + b.x);
        };
        window.play(sequence(call(dialog), move(a, b), call(() -> log.add("later"))));
        step(0, 10);
        assertThat(log).containsExactly("later", "closed at 100.0");
    }

    private static final class View {
        final Scope scope;
        double x;

        View(Scope scope) {
            this.scope = scope;
        }
    }
}
