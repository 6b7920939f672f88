package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static dev.tweenery.nativedriver.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DriversTest extends OnRig {
    /** Critically damped with a frequency of 10. */
    private static final String SPRING = "{type: 'spring', mass: 1, stiffness: 100, damping: 20, %s}";

    private Rig.View view;

    @BeforeEach
    void showOneValue() {
        rig.value(1, 0);
        view = rig.show(1);
    }

    /** The displacement of {@link #SPRING}. */
    private static double critical(double x, double v, double seconds) {
        return (x + (v + 10 * x) * seconds) * Math.exp(-10 * seconds);
    }

    private void assertAt(double millis, double expected) {
        rig.frameAt(millis);
        assertThat(view.x()).isCloseTo(expected, within(1e-6));
    }

    @Test
    void aTableIsReadLinearlyBetweenItsEntries() {
        module.startAnimatingNode(1, 1, js("{type: 'frames', frames: [0, 0.5, 1], toValue: 1}"));
        assertAt(250, 0);
        assertAt(250 + 25 / 3.0, 0.25);
    }

    @Test
    void aTimeWithinAMicrosecondOfAnEntryIsOnIt() {
        module.startAnimatingNode(1, 1, linear(6, 1000, 1));
        assertAt(0, 0);
        assertAt(49.9991, 500);
        assertAt(50.0009, 500);
        assertAt(50.002, 500.02);
        assertAt(99.998, 999.98);
        assertThat(rig.ends).isEmpty();
        assertAt(99.9991, 1000);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 1000));
    }

    @Test
    void aLoopCarriesItsRemainderAndTimeNeverRunsBackwards() {
        module.startAnimatingNode(1, 1, linear(6, 100, 3));
        assertAt(0, 0);
        assertAt(108, 8);
        assertAt(90, 8);
        assertAt(299, 99);
        assertAt(310, 100);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 100));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 240, 1000})
    void aDecayLeadsBy16MillisecondsAndRestsInTheSamePlaceAtAnyRate(int hertz) {
        module.startAnimatingNode(1, 1, js("{type: 'decay', velocity: 2, deceleration: 0.99}"));
        assertAt(0, 200 * (1 - Math.exp(-0.16)));
        for (int frame = 1; frame <= hertz; frame++) {
            rig.frameAt(1000.0 * frame / hertz);
        }
        assertThat(view.x()).isCloseTo((2 - 0.1 / 16) / 0.01, within(1e-6));
        assertThat(rig.ends).hasSize(1);
    }

    @Test
    void aSpringIsCappedAtCriticalDampingAndTakesAStallAsRealTime() {
        module.startAnimatingNode(1, 1, js("{type: 'spring', mass: 1, stiffness: 100, damping: 90, toValue: 1}"));
        assertAt(0, 0);
        assertAt(10, 1 + critical(-1, 0, 0.01));
        assertAt(300, 1 + critical(-1, 0, 0.3));
    }

    @Test
    void aRepeatingSpringStartsAgainOnTheFrameThatItRests() {
        module.startAnimatingNode(1, 1, js(SPRING.formatted("toValue: 1, initialVelocity: 3, iterations: 2")));
        assertAt(0, 0);
        assertAt(5000, 0);
        assertAt(5100, 1 + critical(-1, 3, 0.1));
        assertThat(rig.ends).isEmpty();
        assertAt(10_000, 1);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: 'frames', frames: [0, 1], toValue: 5",
                "type: 'spring', mass: 1, stiffness: 9, damping: 1, toValue: 5",
                "type: 'decay', velocity: 1, deceleration: 0.9"
            })
    void noIterationsFinishOnTheFirstFrameWithoutMoving(String config) {
        module.startAnimatingNode(1, 1, js("{iterations: 0, " + config + "}"));
        assertAt(0, 0);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 0));
    }

    @Test
    void aSpringThatBeginsWithinItsThresholdsEndsOnItsTarget() {
        module.startAnimatingNode(1, 1, js("{type: 'spring', mass: 1, stiffness: 90, damping: 9, toValue: 0.0005}"));
        rig.frame();
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 0.0005));
    }

    @Test
    void aRunningIdTakesANewTableOfTheSameLength() {
        module.startAnimatingNode(1, 1, js("{type: 'frames', frames: [0.1, 1], toValue: 100}"));
        module.startAnimatingNode(1, 1, js("{type: 'frames', frames: [0.3, 1], toValue: 100}"));
        assertAt(0, 30);
    }

    @Test
    void theStartValueIsReadOnTheFirstStep() {
        module.setAnimatedNodeOffset(1, 40);
        module.startAnimatingNode(1, 1, linear(6, 100, 1));
        module.flattenAnimatedNodeOffset(1);
        assertAt(0, 40);
        assertAt(50, 70);
    }

    @Test
    void aHigherIdStartsFromTheLowerOnesStepAndWinsUntilItEnds() {
        module.startAnimatingNode(1, 1, linear(60, 1000, 1));
        assertAt(0, 0);
        module.startAnimatingNode(2, 1, linear(6, 0, 1));
        assertAt(100, 100);
        assertAt(150, 50);
        assertAt(200, 0);
        assertAt(250, 250);
        assertAt(300, 300);
        module.setAnimatedNodeValue(1, 7);
        assertAt(350, 7);
        assertThat(rig.ends).containsExactly(new Rig.End(2, true, 0), new Rig.End(1, false, 300));
    }

    @Test
    void aRunningIdIsReconfiguredAndEndsOnce() {
        module.startAnimatingNode(1, 1, linear(6, 100, 1));
        assertAt(0, 0);
        assertAt(50, 50);
        module.startAnimatingNode(1, 1, linear(6, 0, 1));
        assertAt(60, 50);
        assertAt(110, 25);
        assertAt(160, 0);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 0));
    }

    @Test
    void aFollowerThatIsAimedAtTheSamePlaceOnEveryFrameKeepsToOneSpringsPath() {
        rig.value(2, 1);
        rig.node(
                3,
                "{type: 'tracking', animationId: 5, toValue: 2, value: 1, animationConfig: "
                        + SPRING.formatted("iterations: 1") + "}",
                2);
        assertAt(0, 0);
        for (int frame = 0; frame < 30; frame++) {
            module.setAnimatedNodeValue(2, 1);
            assertAt(10 + 10 * frame, 1 + critical(-1, 0, frame / 100.0));
        }
        assertAt(9000, 1);
        assertThat(rig.ends).containsExactly(new Rig.End(5, true, 1));
    }

    @Test
    void reducedMotionIsLeftToTheScript() {
        rig.animator.setReducedMotion(true);
        module.startAnimatingNode(1, 1, linear(6, 100, 1));
        assertAt(0, 0);
        assertAt(50, 50);
    }

    @Test
    void everyAnimationOfADroppedValueEnds() {
        module.startAnimatingNode(1, 1, linear(6, 100, -1));
        module.startAnimatingNode(2, 1, linear(6, 100, 1));
        assertAt(0, 0);
        assertAt(50, 50);
        module.dropAnimatedNode(1);
        rig.frameAt(60);
        rig.frameAt(100);
        rig.frameAt(110);
        assertThat(rig.ends).containsExactly(new Rig.End(1, false, 50), new Rig.End(2, true, 100));
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void aRunThatWouldOverflowIsReportedAndEnded() {
        module.startAnimatingNode(1, 1, js("{type: 'frames', frames: [0, 1e300, 1], toValue: 1e300}"));
        assertAt(0, 0);
        assertThat(takeFaults()).singleElement().asString().startsWith("startAnimatingNode(1): the furthest value");
        assertThat(rig.ends).containsExactly(new Rig.End(1, false, 0));
    }
}
