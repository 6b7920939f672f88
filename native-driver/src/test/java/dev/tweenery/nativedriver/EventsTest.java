package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An event is an update of its own, below its values and nowhere else. The expected results are Android's. */
class EventsTest extends OnRig {
    private static final String CLAMP_OF_2 = "{type: 'diffclamp', input: 2, min: 0, max: 50}";

    @BeforeEach
    void mapScrollingOntoValueOne() {
        rig.value(1, 0);
        rig.value(2, 0);
        module.addAnimatedEventToView(9, "onScroll", js("{nativeEventPath: ['y'], animatedValueTag: 1}"));
        rig.frame();
    }

    private void scrollTo(double y) {
        rig.driver.commit();
        rig.driver.dispatchEvent(9, "topScroll", Map.of("y", y));
    }

    @Test
    void aDiffClampElsewhereTakesNoStepUntilTheFrame() {
        rig.node(3, CLAMP_OF_2, 2);
        Rig.View view = rig.show(3);
        rig.frame();
        module.setAnimatedNodeValue(2, 100);
        scrollTo(1);
        module.setAnimatedNodeValue(2, 90);
        rig.frame();
        assertThat(view.x()).isEqualTo(50);
    }

    @Test
    void aFollowerElsewhereIsAimedInTheFrameAndStartsInTheNext() {
        rig.value(3, 0);
        rig.node(
                4,
                "{type: 'tracking', animationId: 7, animationConfig: {type: 'frames', frames: [1]}, toValue: 2, value: 3}",
                2);
        scrollTo(1);
        rig.frame();
        assertThat(rig.ends).isEmpty();
        rig.frame();
        assertThat(rig.ends).containsExactly(new Rig.End(7, true, 0));
    }

    @Test
    void itsValuesAreUpdatedAgainInTheFrameOnlyIfSomethingElseChangedThem() {
        module.startListeningToAnimatedNodeValue(1);
        scrollTo(5);
        assertThat(rig.values.remove(1)).isEqualTo(5);
        rig.frame();
        assertThat(rig.values).isEmpty();

        module.setAnimatedNodeOffset(1, 100);
        scrollTo(6);
        assertThat(rig.values.remove(1)).isEqualTo(106);
        rig.frame();
        assertThat(rig.values).containsEntry(1, 106.0);
    }

    @Test
    void anInputThatHasNeverBeenUpdatedIsComputedForIt() {
        module.setAnimatedNodeValue(2, 4);
        rig.node(3, "{type: 'multiplication', input: [2, 2]}", 2, 2);
        rig.node(4, "{type: 'addition', input: [1, 3]}", 1, 3);
        Rig.View view = rig.show(4);
        scrollTo(5);
        assertThat(view.x()).isEqualTo(21);
    }

    @Test
    void readingANewNodeDoesNotStepADiffClampAboveIt() {
        rig.node(3, CLAMP_OF_2, 2);
        Rig.View view = rig.show(3);
        rig.frame();
        module.setAnimatedNodeValue(2, 100);
        rig.node(4, "{type: 'addition', input: [3, 2]}", 3, 2);
        module.getValue(4);
        module.setAnimatedNodeValue(2, 90);
        rig.frame();
        assertThat(rig.values).containsEntry(4, 100.0);
        assertThat(view.x()).isEqualTo(50);
    }
}
