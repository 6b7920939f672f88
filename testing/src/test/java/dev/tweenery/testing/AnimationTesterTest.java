package dev.tweenery.testing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.awt.EventQueue;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

class AnimationTesterTest {
    private static final Motion LINEAR = Motion.timed(ofMillis(300), Curves.LINEAR);

    @RegisterExtension
    final AnimationTester tester = new AnimationTester();

    @RegisterExtension
    final AnimationTester swing = new AnimationTester(EventQueue::invokeLater, EventQueue::isDispatchThread);

    private final AnimatedDouble x = tester.animator().value(0);

    private static Throwable failureOf(String sample) {
        return EngineTestKit.engine("junit-jupiter")
                .selectors(selectMethod(Faulty.class, sample))
                .execute()
                .testEvents()
                .failed()
                .stream()
                .flatMap(event -> event.getRequiredPayload(TestExecutionResult.class).getThrowable().stream())
                .findAny()
                .orElseThrow(() -> new AssertionError(sample + " did not fail"));
    }

    private static String place(String method) {
        return "started at " + Faulty.class.getName() + "." + method + "(AnimationTesterTest.java:";
    }

    @Test
    void pumpingCountsFromNowAndEndsAtExactlyTheTime() {
        x.animateTo(300, LINEAR);
        tester.pump(ofMillis(125));
        assertThat(x.get()).isCloseTo(125, within(1e-9));
        assertThat(tester.pumpUntilSettled()).isBetween(ofMillis(175), ofMillis(192));
        assertThat(x.get()).isEqualTo(300);
    }

    @Test
    void aRunThatEndsAtTheLimitHasSettled() {
        x.animateTo(1, LINEAR);
        assertThat(tester.pumpUntilSettled(ofMillis(300))).isEqualTo(ofMillis(300));
    }

    @Test
    void anErrorThatIsTakenDoesNotFailTheTest() {
        x.animateTo(1, LINEAR).onEnd(reason -> {
            throw new IllegalStateException("expected");
        });
        tester.pumpUntilSettled();
        assertThat(tester.takeErrors()).extracting(Throwable::getMessage).containsExactly("expected");
    }

    @Test
    void aNegativeTimeAndAnotherThreadAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tester.pump(ofMillis(-1)))
                .withMessageContaining("time must be zero or more");
        assertThatIllegalStateException()
                .isThrownBy(() -> swing.run(() -> tester.pump(Duration.ZERO)))
                .withMessageContaining("belongs to the thread");
        Animator animator = swing.animator();
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.value(0))
                .withMessageContaining("belongs to the thread");
    }

    @Test
    void swingHandlesItsQueueBetweenFrames() {
        List<String> events = new ArrayList<>();
        swing.run(() -> swing.animator()
                .createTicker(elapsed -> {
                    events.add("frame");
                    EventQueue.invokeLater(() -> events.add("paint"));
                })
                .start());
        swing.pump(ofMillis(10));
        swing.run(swing.animator()::close);
        assertThat(events).containsExactly("frame", "paint", "frame", "paint");
    }

    @Test
    void aWholeTestCanRunOnTheEventThreadAndThrowsWhatItThrew() {
        double reached = swing.call(() -> {
            AnimatedDouble y = swing.animator().value(0);
            y.animateTo(5, LINEAR);
            swing.pumpUntilSettled();
            return y.get();
        });
        assertThat(reached).isEqualTo(5);
        IOException thrown = new IOException();
        assertThatThrownBy(() -> swing.run(() -> {
                    throw thrown;
                }))
                .isSameAs(thrown);
    }

    @Test
    void aLeakedRunIsNamedWithThePlaceThatStartedIt() {
        Throwable failure = failureOf("leaksRuns");
        assertThat(failure)
                .hasMessageContainingAll(
                        "left animations running", "length of StringBuilder", "and 99 more", place("grow"));
        assertThat(failure.getSuppressed()[0].getStackTrace())
                .extracting(StackTraceElement::getMethodName)
                .startsWith("grow", "leaksRuns");
    }

    @Test
    void pausedRunsControllersTimelinesAndRunsOnTheEventThreadLeakToo() {
        assertThat(failureOf("leaksAPausedRun"))
                .hasMessageContainingAll("left animations running", "(paused)", place("leaksAPausedRun"));
        assertThat(failureOf("leaksAController"))
                .hasMessageContainingAll("AnimationController", place("leaksAController"));
        assertThat(failureOf("leaksATimeline")).hasMessageContaining(place("leaksATimeline"));
        assertThat(failureOf("leaksOnTheEventThread")).hasMessageContaining("lambda$leaksOnTheEventThread");
    }

    @Test
    void whatNeverSettlesIsNamedAndNothingElse() {
        Throwable failure = failureOf("spins");
        assertThat(failure)
                .hasMessageContainingAll("did not settle within 60000 ms", place("spins"))
                .hasMessageNotContaining("paused");
        assertThat(failure.getSuppressed()).hasSize(1);
        assertThat(failureOf("keepsAskingForFrames"))
                .hasMessageContainingAll("a request for another frame", place("askAgain"));
    }

    @Test
    void aReportedErrorFailsTheTestEvenIfItComesOnClosing() {
        assertThat(failureOf("throwsInACallback")).cause().hasMessage("broken");
        Throwable failure = failureOf("throwsOnClosing");
        assertThat(failure).cause().hasMessage("DISPOSED");
        assertThat(failure.getSuppressed()[0]).hasMessageContaining("left animations running");
    }

    @Test
    void aFailedTestIsNotBlamedForLeaksAsWell() {
        assertThat(failureOf("failsHalfWay")).hasMessage("its own").hasNoSuppressedExceptions();
    }

    @Test
    void aSharedTesterStartsEachTestAfreshAndLetsItCleanUp() {
        EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(Shared.class))
                .execute()
                .testEvents()
                .assertStatistics(tests -> tests.succeeded(2).failed(0));
    }

    static class Shared {
        @RegisterExtension
        static final AnimationTester TESTER = new AnimationTester();

        private Playback spinner;

        @RepeatedTest(2)
        void spins() {
            assertThat(TESTER.animator().scheduler().frameNanos()).isZero();
            spinner = TESTER.animator().value(0).animateTo(1, LINEAR.repeatForever());
            TESTER.pump(ofMillis(50));
        }

        @AfterEach
        void stop() {
            spinner.cancel();
        }
    }

    /** Tests that must fail, which only the test kit runs. */
    static class Faulty {
        @RegisterExtension
        final AnimationTester tester = new AnimationTester();

        @RegisterExtension
        final AnimationTester swing = new AnimationTester(EventQueue::invokeLater, EventQueue::isDispatchThread);

        private Playback start(Motion motion) {
            return tester.animator().value(0).animateTo(1, motion);
        }

        private void grow(StringBuilder text) {
            DoubleProperty<StringBuilder> length =
                    DoubleProperty.ofInt("length", StringBuilder::length, StringBuilder::setLength);
            tester.animator().animate(text, length).to(9, LINEAR);
        }

        private void askAgain(long nanos) {
            tester.animator().scheduler().scheduleFrameCallback(this::askAgain);
        }

        @Test
        void leaksRuns() {
            for (int i = 0; i < 100; i++) {
                grow(new StringBuilder());
            }
        }

        @Test
        void leaksAPausedRun() {
            tester.animator().value(0).animateTo(1, LINEAR).pause();
            tester.pumpUntilSettled();
        }

        @Test
        void leaksAController() {
            new AnimationController(tester.animator(), ofMillis(100)).forward();
        }

        @Test
        void leaksATimeline() {
            DoubleProperty<double[]> first = DoubleProperty.of("first", all -> all[0], (all, value) -> all[0] = value);
            tester.animator()
                    .play(Timeline.sequence(
                            Timeline.animate(new double[1], first).to(1, LINEAR)));
            tester.pump(ofMillis(50));
        }

        @Test
        void leaksOnTheEventThread() {
            swing.run(() -> swing.animator().value(0).animateTo(1, LINEAR));
        }

        @Test
        void spins() {
            start(LINEAR);
            start(LINEAR).pause();
            tester.animator().value(0).animateTo(1, LINEAR.repeatForever());
            tester.pumpUntilSettled();
        }

        @Test
        void keepsAskingForFrames() {
            askAgain(0);
            tester.pumpUntilSettled(ofMillis(100));
        }

        @Test
        void throwsInACallback() {
            start(LINEAR).onEnd(reason -> {
                throw new AssertionError("broken");
            });
            tester.pumpUntilSettled();
        }

        @Test
        void throwsOnClosing() {
            start(LINEAR).onEnd(reason -> {
                throw new IllegalStateException(reason.name());
            });
        }

        @Test
        void failsHalfWay() {
            start(LINEAR);
            throw new AssertionError("its own");
        }
    }
}
