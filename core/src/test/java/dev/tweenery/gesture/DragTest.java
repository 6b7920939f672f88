package dev.tweenery.gesture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DragTest {
    private static final DragAxis BOUNDED = DragAxis.between(0, 300);
    private static final double RATE = -Math.log(0.135);

    private final Rig rig = new Rig();
    private final AnimatedDouble x = rig.animator.value(0);
    private final List<Release> releases = new ArrayList<>();
    private final List<Point> rests = new ArrayList<>();
    private final Drag drag = new Drag()
            .horizontal(x, DragAxis.FREE)
            .slop(0)
            .onRelease(releases::add)
            .onSettle(rests::add);

    /** Lets go at a place and a speed, after 20 ms of steady movement, and runs the first frame. */
    private void fling(DragAxis axis, double at, double velocity) {
        x.set(at - velocity / 50);
        drag.horizontal(x, axis);
        drag.press(0, 0, 0);
        drag.move(velocity / 100, 0, 10_000_000);
        drag.release(velocity / 50, 0, 20_000_000);
        rig.step(0);
    }

    private double furthest() {
        double most = x.get();
        while (rig.frames.isFrameRequested()) {
            rig.step(2);
            most = Math.max(most, x.get());
        }
        return most;
    }

    @Test
    void withinTheSlopItIsAClickAndPastItNothingJumps() {
        drag.slop(4);
        assertThat(drag.press(50, 50, 0)).isFalse();
        assertThat(drag.move(53, 200, 1)).isFalse();
        assertThat(drag.release(53, 200, 2)).isFalse();
        assertThat(drag.move(90, 0, 3)).isFalse();
        assertThat(releases).isEmpty();
        assertThat(x.get()).isZero();

        drag.press(50, 50, 4);
        assertThat(drag.move(55, 50, 5)).isTrue();
        assertThat(x.get()).isEqualTo(1);
    }

    @Test
    void refittingGivesADragNewBoundsWithoutAJump() {
        drag.horizontal(BOUNDED.withRubberBand(0)).press(0, 0, 0);
        drag.move(400, 0, 1);
        drag.horizontal(DragAxis.between(0, 900)).refit();
        assertThat(x.get()).isEqualTo(300);
        drag.move(450, 0, 2);
        assertThat(x.get()).isEqualTo(350);
        assertThat(releases).isEmpty();
    }

    @Test
    void refittingLetsAThrowGoOnPastItsOldBound() {
        fling(BOUNDED, 20, 1000);
        rig.step(100);
        drag.horizontal(DragAxis.between(0, 900)).refit();
        assertThat(furthest()).isCloseTo(20 + 1000 / RATE, within(1.0));
        assertThat(releases).hasSize(1);
        assertThat(rests).containsExactly(new Point(x.get(), 0));
    }

    @Test
    void aFlingCoastsWithThePointersVelocityAndSaysWhereItWillRest() {
        fling(DragAxis.FREE, 20, 1000);
        assertThat(x.velocity()).isCloseTo(1000, within(1e-6));
        assertThat(rests).isEmpty();
        rig.settle();
        assertThat(x.get()).isCloseTo(20 + 1000 / RATE, within(1.0));
        assertThat(rests)
                .containsExactly(new Point(x.get(), 0))
                .containsExactly(releases.get(0).target());
    }

    @Test
    void aPointerThatRestedDropsIt() {
        drag.press(0, 0, 0);
        drag.move(30, 0, 10_000_000);
        drag.release(30, 0, 200_000_000);
        rig.settle();
        assertThat(rests).containsExactly(new Point(30, 0));
    }

    @Test
    void pastABoundItResistsAndThenSpringsBack() {
        drag.horizontal(x, BOUNDED.withRubberBand(100)).press(0, 0, 0);
        drag.move(-200, 0, 1);
        assertThat(x.get()).isCloseTo(-100 * (1 - 1 / (1 + 0.55 * 2)), within(1e-9));
        drag.move(1e6, 0, 2);
        assertThat(x.get()).isStrictlyBetween(399.0, 400.0);
        drag.release(1e6, 0, 1_000_000_000);
        rig.settle();
        assertThat(x.get()).isEqualTo(300);
    }

    @Property(seed = "1", tries = 200)
    void grabbingItAnywhereDoesNotMoveIt(
            @ForAll @IntRange(min = -900, max = 900) int at, @ForAll @IntRange(max = 200) int reach) {
        x.set(at);
        drag.horizontal(x, BOUNDED.withRubberBand(reach)).press(7, 0, 0);
        drag.move(7.001, 0, 1);
        assertThat(x.get()).isBetween(at - 1e-9, at + 0.0011);
        drag.cancel();
        rig.settle();
    }

    @Property(seed = "2", tries = 300)
    void everyFlingStaysWithinReachAndRestsWhereItSaid(
            @ForAll @IntRange(min = -90, max = 390) int at,
            @ForAll @IntRange(min = -80, max = 80) int hundreds,
            @ForAll boolean snaps,
            @ForAll boolean walls) {
        DragAxis axis = (snaps ? BOUNDED.snappingEvery(70) : BOUNDED).withSpring(Spring.BOUNCY);
        rests.clear();
        fling(axis.withRubberBand(walls ? 0 : 100), at, hundreds * 100 + 1);
        double low = Math.min(x.get(), walls ? 0 : -100);
        double high = Math.max(x.get(), walls ? 300 : 400);
        while (rig.frames.isFrameRequested()) {
            double before = x.get();
            rig.step(4);
            assertThat(x.get()).isBetween(low, high).isCloseTo(before, within(33.0));
        }
        assertThat(x.get()).isBetween(0.0, 300.0);
        assertThat(rests).containsExactly(new Point(x.get(), 0));
    }

    @Test
    void aFlingIntoABoundReboundsFromTheMomentOfImpactAtAnyFrameRate() {
        double impactSpeed = 1500 - RATE * 200;
        double since = 0.24 - Math.log(1500 / impactSpeed) / RATE;
        double expected = 300 + impactSpeed * since * Math.exp(-2 * Math.PI / 0.4 * since);
        for (int interval : new int[] {1, 16, 120}) {
            fling(BOUNDED, 100, 1500);
            for (int time = 0; time < 240; time += interval) {
                rig.step(interval);
            }
            assertThat(x.get()).isCloseTo(expected, within(1e-4));
            rig.settle();
            assertThat(x.get()).isEqualTo(300);
        }
    }

    @Test
    void aWallStopsAFlingDead() {
        fling(BOUNDED.withRubberBand(0), 200, 5000);
        assertThat(furthest()).isEqualTo(300);
    }

    @Test
    void aFlickFromOutsideCarriesOnInside() {
        fling(DragAxis.between(0, 3000), -1, 2000);
        rig.settle();
        assertThat(x.get()).isGreaterThan(300);
    }

    @Test
    void theSnapPointIsTheOneNearestToWhereItWouldCoast() {
        DragAxis sheet = DragAxis.between(0, 600).snappingTo(600, 0, 300);
        fling(sheet, 100, 50);
        fling(sheet, 100, 400);
        assertThat(x.velocity()).isCloseTo(400, within(1e-6));
        fling(sheet, 100, 900);
        fling(sheet.withDecay(Decay.FAST), 100, 900);
        fling(sheet.withoutMomentum(), 100, 900);
        fling(DragAxis.between(0, 250).snappingEvery(100), 230, 1);
        assertThat(releases)
                .extracting(release -> release.target().x())
                .containsExactly(0.0, 300.0, 600.0, 300.0, 0.0, 250.0);
        rig.settle();
        assertThat(rests).containsExactly(new Point(250, 0));
    }

    @Test
    void aPressCatchesItWhereItIsEvenAtTheEndOfABounce() {
        fling(BOUNDED, 250, 2000);
        while (x.velocity() > 0) {
            rig.step(1);
        }
        double caught = x.get();
        assertThat(drag.press(9, 9, 0)).isTrue();
        rig.step(16, 16);
        drag.move(9, 9, 1);
        assertThat(x.get()).isGreaterThan(320).isCloseTo(caught, within(1e-9));
        assertThat(drag.release(9, 9, 2)).isTrue();
        rig.settle();
        assertThat(rests).containsExactly(new Point(300, 0));
    }

    @Test
    void aPressCatchesAnotherRunButInASpringsTailItIsAClick() {
        x.animateTo(100, Motion.spring(Spring.SMOOTH));
        rig.step(0, 700);
        assertThat(drag.press(0, 0, 0)).isFalse();
        assertThat(drag.release(0, 0, 1)).isFalse();
        Playback run = x.animateTo(500, Rig.linear(1000));
        rig.step(100);
        assertThat(drag.press(0, 0, 2)).isTrue();
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
    }

    @Test
    void cancellingGoesBackToWhereItWasPickedUp() {
        x.set(40);
        x.setOffset(1000);
        drag.press(0, 0, 0);
        drag.move(200, 0, 10_000_000);
        assertThat(x.get()).isEqualTo(1240);
        drag.cancel();
        assertThat(drag.release(200, 0, 20_000_000)).isFalse();
        rig.settle();
        assertThat(x.get()).isEqualTo(1040);
        assertThat(releases).containsExactly(new Release(new Point(0, 0), new Point(40, 0), true));
    }

    @Test
    void twoAxesStartOnceAndSettleOnceWhenBothRest() {
        AnimatedDouble y = rig.animator.value(0);
        AtomicInteger starts = new AtomicInteger();
        drag.vertical(y, DragAxis.FREE.snappingTo(25))
                .onStart(starts::incrementAndGet)
                .onSettle(at -> assertThat(y.get()).isEqualTo(25));
        drag.press(0, 0, 0);
        drag.move(10, 80, 1);
        drag.press(500, 500, 2); // The release was lost.
        drag.release(510, 500, 900_000_000);
        rig.settle();
        assertThat(starts).hasValue(1);
        assertThat(rests).containsExactly(new Point(20, 25));
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void aReleaseListenerCanTakeOverWithTheVelocity() {
        drag.onRelease(release -> x.animateTo(-50, Motion.spring(Spring.SMOOTH)));
        fling(BOUNDED.snappingTo(300), 100, 700);
        assertThat(x.velocity()).isCloseTo(700, within(1e-6));
        rig.settle();
        assertThat(x.get()).isEqualTo(-50);
        assertThat(rests).isEmpty();
    }

    @Test
    void underReducedMotionItIsAtRestInOneFrame() {
        rig.animator.setReducedMotion(true);
        fling(BOUNDED, 100, 1500);
        assertThat(rests).containsExactly(new Point(300, 0));
    }

    @Test
    void draggingAllocatesNothing() {
        drag.horizontal(x, BOUNDED).press(0, 0, 0);
        rig.animator.scheduler().addPersistentFrameCallback(now -> drag.move((double) now / 1e7, 0, now));
        assertThat(rig.steadyBytes()).isZero();
        assertThat(x.get()).isGreaterThan(300);
    }

    @Test
    void badDescriptionsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DragAxis.between(5, 1))
                .withMessageContaining("min must be at most max");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BOUNDED.snappingTo(0, 301))
                .withMessage("a snap point must be between 0 and 300, but was 301");
        assertThatIllegalArgumentException()
                .isThrownBy(BOUNDED::snappingTo)
                .withMessageContaining("number of snap points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BOUNDED.withDecay(Decay.FAST.within(0, 1)))
                .withMessageContaining("DragAxis.between");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> drag.vertical(x, BOUNDED))
                .withMessageContaining("a value of its own");
        assertThatIllegalStateException()
                .isThrownBy(() -> new Drag().press(0, 0, 0))
                .withMessageContaining("no axis");
    }

    @Test
    void anAxisCanBeChangedWithoutItsValue() {
        drag.horizontal(BOUNDED.withRubberBand(0));
        drag.press(0, 0, 0);
        drag.move(500, 0, 1);
        assertThat(x.get()).isEqualTo(300);
        assertThatIllegalStateException()
                .isThrownBy(() -> drag.vertical(BOUNDED))
                .withMessageContaining("no vertical axis");
    }
}
