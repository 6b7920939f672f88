package dev.tweenery.testing;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** JUnit runs each method that has a pre-emptive timeout on a thread of its own. */
class TimeoutTest {
    private static final Motion LINEAR = Motion.timed(ofMillis(200), Curves.LINEAR);

    @RegisterExtension
    final AnimationTester tester = new AnimationTester();

    @Test
    @Timeout(value = 60, threadMode = SEPARATE_THREAD)
    void theAnimatorMayBeMadeOnTheTimeoutsThread() {
        playToTheEnd(tester.animator().value(0));
    }

    @Test
    void aBlockWithATimeoutMayUseIt() {
        AnimatedDouble x = tester.animator().value(0);
        assertTimeoutPreemptively(ofMinutes(1), () -> playToTheEnd(x));
        assertThat(x.get()).isEqualTo(1);
    }

    @Test
    void anInterruptStopsThePumping() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> tester.pump(ofMinutes(1))).isInstanceOf(InterruptedException.class);
    }

    @Test
    void aLeakIsStillFound() {
        assertThat(
                        EngineTestKit.engine("junit-jupiter")
                                .selectors(selectClass(Leaky.class))
                                .execute()
                                .testEvents()
                                .failed()
                                .stream()
                                .flatMap(event ->
                                        event.getRequiredPayload(TestExecutionResult.class).getThrowable().stream()))
                .singleElement()
                .asString()
                .contains("left animations running", "Leaky.leaks");
    }

    private void playToTheEnd(AnimatedDouble x) {
        x.animateTo(1, LINEAR);
        tester.pump(ofMillis(100));
        assertThat(x.get()).isEqualTo(0.5);
        tester.pumpUntilSettled();
    }

    @Nested
    class EachPartOnItsOwnThread {
        private final AnimatedDouble x = tester.animator().value(7);

        @BeforeEach
        @Timeout(value = 60, threadMode = SEPARATE_THREAD)
        void rewind() {
            x.set(0);
        }

        @Test
        @Timeout(value = 60, threadMode = SEPARATE_THREAD)
        void sharesOneAnimator() {
            playToTheEnd(x);
        }

        @AfterEach
        void look() {
            assertThat(x.get()).isEqualTo(1);
        }
    }

    /** A test that must fail, which only the test kit runs. */
    static class Leaky {
        @RegisterExtension
        final AnimationTester tester = new AnimationTester();

        @Test
        @Timeout(value = 60, threadMode = SEPARATE_THREAD)
        void leaks() {
            tester.animator().value(0).animateTo(1, LINEAR);
        }
    }
}
