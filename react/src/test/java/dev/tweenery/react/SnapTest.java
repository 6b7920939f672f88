package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Where a release comes to rest. A fling of 200 would coast to 699. */
class SnapTest extends ScrollFixture {
    @Test
    void aFlingGoesOnToTheNextPointAndADropToTheNearest() {
        run(list(Map.of("snapToInterval", 300)));
        assertThat(flung(200)).isEqualTo(900);
        assertThat(placed(140)).isEqualTo(900);
        assertThat(placed(-160)).isEqualTo(600);
        change(Map.of("disableIntervalMomentum", true));
        assertThat(flung(200)).isEqualTo(900);
        assertThat(flung(-40)).isEqualTo(600);
    }

    @Test
    void anIntervalIsAlignedInTheViewport() {
        run(list(Map.of("snapToInterval", 300, "snapToAlignment", "center")));
        assertThat(placed(180)).isEqualTo(250);
        change(Map.of("snapToAlignment", "end"));
        assertThat(placed(180)).isEqualTo(500);
    }

    @Test
    void pagingWithAnAlignmentSnapsToTheItems() {
        run(list(Map.of("pagingEnabled", true, "snapToAlignment", "center", "size", 300)));
        assertThat(flung(200)).isEqualTo(250);
        assertThat(flung(200)).isEqualTo(550);
    }

    @Test
    void theEndsSnapUnlessTheyAreSetFree() {
        run(list(Map.of("snapToOffsets", List.of(300, 500))));
        assertThat(placed(100)).isZero();
        change(Map.of("snapToStart", false, "snapToEnd", false));
        assertThat(placed(100)).isEqualTo(100);
        assertThat(flung(190)).as("the last point stops it").isEqualTo(500);
        assertThat(flung(200)).isCloseTo(700 + COAST, within(1.0));
    }

    @Test
    void aHardFlingNeverOvershootsItsPage() {
        run(list(Map.of("pagingEnabled", true)));
        fling(390);
        for (int frame = 0; frame < 20; frame++) {
            advance(20);
            assertThat(offset()).isBetween(390.0, 400.0);
        }
        assertThat(logged).containsExactly("rest 400");
    }

    @Test
    void aLowerDecelerationRateCoastsLess() {
        run(list(Map.of("decelerationRate", "normal")));
        assertThat(flung(200)).isCloseTo(200 + COAST, within(1.0));
        change(Map.of("decelerationRate", 0.95));
        double middling = -offset() + flung(200) - 200;
        change(Map.of("decelerationRate", "fast"));
        double fast = -offset() + flung(200) - 200;
        assertThat(fast).isCloseTo(COAST / 4, within(5.0));
        assertThat(middling).isStrictlyBetween(fast + 50, COAST - 50);
    }

    @Test
    void theEndOfADragHasTheFingersVelocityAsOnAndroid() {
        run(list(Map.of("tellsSpeed", true)));
        flung(-100);
        flung(200);
        assertThat(logged).startsWith("speed 0.50", "speed -1.00");
    }

    @Test
    void aCancelledDragStaysWhereItIs() {
        run(list(Map.of()));
        drag(200, 300, 0, -200);
        root.pointerCancel();
        advance(1000);
        assertThat(offset()).isEqualTo(200);
    }

    @Test
    void underReducedMotionItFollowsTheFingerAndThenJumps() {
        animator.setReducedMotion(true);
        run(list(Map.of("snapToInterval", 300)));
        drag(200, 300, 0, -200);
        assertThat(offset()).isEqualTo(200);
        root.pointerUp(200, 100);
        advance(40);
        change(Map.of("call", List.of("scrollTo", Map.of("y", 50))));
        advance(40);
        assertThat(logged).containsExactly("rest 900", "rest 50");
    }

    private double flung(double distance) {
        fling(distance);
        advance(8000);
        return offset();
    }

    private double placed(double distance) {
        place(distance);
        advance(2000);
        return offset();
    }
}
