package dev.tweenery.transition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LayoutTransitionTest {
    private static final Motion SPRING = Motion.spring(Spring.SMOOTH);

    private final Rig rig = new Rig();
    private final double[] bounds = new double[4];
    private final double[] deltas = new double[4];
    private int calls;
    private boolean moving;

    private LayoutTransition<Object> layout(Motion motion) {
        return new LayoutTransition<>(rig.animator::value, motion, (child, at) -> {
            calls++;
            moving = at.isMoving();
            bounds[0] = at.x();
            bounds[1] = at.y();
            bounds[2] = at.width();
            bounds[3] = at.height();
            deltas[0] = at.translateX();
            deltas[1] = at.translateY();
            deltas[2] = at.scaleX();
            deltas[3] = at.scaleY();
        });
    }

    private LayoutTransition<Object> gliding(Object child, Motion motion) {
        LayoutTransition<Object> layout = layout(motion);
        layout.place(child, 0, 0, 10, 10);
        layout.place(child, 100, 200, 20, 40);
        rig.step(0, 50);
        return layout;
    }

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void aShiftCarriesAGlideAlongAndALaterPlaceTakesOverFromThere() {
        Motion second = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);
        LayoutTransition<Object> layout = layout(second);
        layout.place("a", 0, 0, 10, 10);
        layout.place("a", 100, 0, 10, 10);
        rig.step(0, 250);
        layout.shift("a", 300, 7, 10, 10);
        assertThat(bounds).containsExactly(225, 7, 10, 10);
        rig.step(250);
        assertThat(bounds).containsExactly(250, 7, 10, 10);
        layout.place("a", 0, 7, 10, 10);
        assertThat(bounds).containsExactly(250, 7, 10, 10);
        rig.step(0, 500);
        assertThat(bounds).containsExactly(125, 7, 10, 10);
        rig.step(500);
        assertThat(bounds).containsExactly(0, 7, 10, 10);
        assertThat(moving).isFalse();
    }

    @Test
    void aNewChildIsInPlaceAtOnceAndAsksForNoFrame() {
        layout(SPRING).place("a", 5, 6, 7, -8);
        assertThat(bounds).containsExactly(5, 6, 7, 0);
        assertThat(deltas).containsExactly(0, 0, 1, 1);
        assertThat(rig.frames.isFrameRequested()).isFalse();
    }

    @Test
    void aChildGlidesInPositionAndSizeWithOneCallAFrame() {
        gliding("a", Rig.linear(100));
        assertThat(bounds).containsExactly(new double[] {50, 100, 15, 25}, within(1e-9));
        assertThat(deltas).containsExactly(new double[] {-50, -100, 0.75, 0.625}, within(1e-9));
        calls = 0;
        rig.step(10, 10);
        assertThat(calls).isEqualTo(2);
        assertThat(moving).isTrue();
        rig.settle();
        assertThat(deltas).containsExactly(0, 0, 1, 1);
        assertThat(moving).isFalse();
    }

    @Test
    void theSameLayoutAgainPutsTheChildBackAndRestartsNothing() {
        LayoutTransition<Object> layout = gliding("a", Rig.linear(100));
        Arrays.fill(bounds, -1);
        layout.place("a", 100, 200, 20, 40);
        assertThat(bounds[0]).isCloseTo(50, within(1e-9));
        rig.step(50);
        assertThat(bounds).containsExactly(100, 200, 20, 40);
    }

    @Test
    void aNewLayoutKeepsPositionAndVelocity() {
        LayoutTransition<Object> layout = gliding("a", SPRING);
        double[] drawn = bounds.clone();
        Rect velocity = layout.drawn("a").orElseThrow().velocity();
        layout.place("a", 0, 0, 10, 10);
        assertThat(bounds).containsExactly(drawn, within(1e-9));
        assertThat(layout.drawn("a").orElseThrow().velocity()).isEqualTo(velocity);
        rig.step(5);
        assertThat(bounds[0]).isGreaterThan(drawn[0]);
        rig.settle();
        assertThat(bounds).containsExactly(0, 0, 10, 10);
    }

    @Test
    void aSharedElementCarriesOnInAScaledAndFlippedSpace() {
        LayoutTransition<Object> list = gliding("thumbnail", Rig.linear(100));
        MovingRect start = list.drawn("thumbnail").orElseThrow().convert(p -> new Point(2 * p.x() + 7, 500 - p.y()));
        list.remove("thumbnail");
        LayoutTransition<Object> detail = layout(SPRING);
        detail.moveFrom("photo", start);
        rig.step(30);
        detail.place("photo", 0, 0, 400, 300);
        assertThat(bounds).containsExactly(new double[] {107, 375, 30, 25}, within(1e-6));
        Rect velocity = detail.drawn("photo").orElseThrow().velocity();
        assertThat(new double[] {velocity.left(), velocity.top(), velocity.width(), velocity.height()})
                .containsExactly(new double[] {2000, -2300, 200, 300}, within(0.1));
        rig.settle();
        assertThat(bounds).containsExactly(0, 0, 400, 300);
    }

    @Test
    void aPlacedChildGlidesHomeFromWhereItWasDropped() {
        LayoutTransition<Object> layout = layout(Rig.linear(100));
        layout.place("a", 0, 0, 10, 10);
        layout.moveFrom("a", MovingRect.still(new Rect(0, 80, 10, 90)));
        rig.step(0, 25);
        assertThat(bounds).containsExactly(new double[] {0, 60, 10, 10}, within(1e-9));
    }

    @Test
    void aRemovedChildIsHeardOfNoMoreAndCanBeCollected() {
        Object child = new Object();
        WeakReference<Object> reference = new WeakReference<>(child);
        LayoutTransition<Object> layout = gliding(child, SPRING);
        layout.place("stays", 0, 0, 1, 1);
        layout.removeIf(other -> !other.equals("stays"));
        calls = 0;
        child = null;
        assertThat(rig.settle()).isLessThan(3);
        assertThat(calls).isZero();
        assertThat(Rig.isCollected(reference)).isTrue();
        assertThat(layout.drawn("stays")).isPresent();
    }

    @Test
    void withTheAnimatorClosedChildrenGoStraightToTheirPlaces() {
        LayoutTransition<Object> layout = gliding("a", SPRING);
        rig.animator.close();
        assertThat(bounds).containsExactly(100, 200, 20, 40);
        layout.place("a", 1, 2, 3, 4);
        assertThat(bounds).containsExactly(1, 2, 3, 4);
        assertThat(moving).isFalse();
    }

    @Test
    void aBadPlaceIsRefusedAndDisturbsNothing() {
        LayoutTransition<Object> layout = gliding("a", SPRING);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> layout.place("a", 0, 0, 1, Double.NaN))
                .withMessage("height must be finite, but was NaN");
        rig.settle();
        assertThat(bounds).containsExactly(100, 200, 20, 40);
    }

    @Test
    void aFrameAllocatesNothingEvenWithALayoutInIt() {
        LayoutTransition<Object> layout = gliding("a", Rig.linear(100_000));
        rig.animator.scheduler().addPersistentFrameCallback(now -> layout.place("a", 100, 200, 20, 40));
        assertThat(rig.steadyBytes()).isZero();
    }
}
