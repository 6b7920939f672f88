package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.geometry.Point;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import org.junit.jupiter.api.Test;

class MoveTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final Box box = new Box();

    @Test
    void floatsAndIntsAreWrittenNarrowedAndRounded() {
        animator.animate(box, Box.ALPHA).to(1, linear(100));
        animator.animate(box, Box.WIDTH).to(10, linear(100));
        rig.step(0, 26);
        assertThat(box.alpha).isEqualTo(0.26f);
        assertThat(box.width).isEqualTo(3);
    }

    @Test
    void fromJumpsAtOnceAndReturnsToWhereThePropertyWasHeading() {
        box.x = 50;
        animator.animate(box, Box.X).from(0, linear(100));
        assertThat(box.x).isZero();
        rig.step(0, 50);
        animator.animate(box, Box.X).from(-10, linear(100));
        rig.settle();
        assertThat(box.x).isEqualTo(50);
    }

    @Test
    void quickRepeatsOfByAddUp() {
        for (int i = 0; i < 3; i++) {
            animator.animate(box, Box.X).by(40, Motion.spring(Spring.SNAPPY));
            animator.animate(box, Box.CENTER).by(new Point(1, 2), linear(100));
            rig.step(16);
        }
        rig.settle();
        assertThat(box.x).isEqualTo(120);
        assertThat(box.center).isEqualTo(new Point(3, 6));
    }

    @Test
    void aSnapEndsTheRunAndWritesAtOnce() {
        Playback run = animator.animate(box, Box.X).to(9, linear(100));
        assertThat(animator.animate(box, Box.X).snapTo(4).endReason()).contains(EndReason.FINISHED);
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(box.x).isEqualTo(4);
    }

    @Test
    void propertiesOfOneNameAreOneProperty() {
        Playback run = animator.animate(box, Box.X).to(9, linear(100));
        Playback other = animator.animate(box, Box.Y).to(9, linear(100));
        animator.animate(box, DoubleProperty.<Box>of("x", b -> b.x, (b, x) -> b.x = x))
                .to(1, linear(100));
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(other.endReason()).isEmpty();
    }

    @Test
    void aWholeAndItsPartsInterruptEachOther() {
        Property<Box, Point> position = Box.CENTER.covering(Box.X, Box.Y);
        Playback part = animator.animate(box, Box.X).to(9, linear(100));
        Playback whole = animator.animate(box, position).to(new Point(1, 1), linear(100));
        assertThat(part.endReason()).contains(EndReason.INTERRUPTED);
        animator.animate(box, Box.WIDTH).to(9, linear(100));
        assertThat(whole.endReason()).isEmpty();
        animator.animate(box, Box.Y).to(9, linear(100));
        assertThat(whole.endReason()).contains(EndReason.INTERRUPTED);
        Timeline both = Timeline.sequence(
                Timeline.animate(box, Box.Y).snapTo(1),
                Timeline.animate(box, position).snapTo(new Point(0, 0)));
        assertThatThrownBy(() -> animator.play(both)).hasMessageContaining("both center and y");
    }

    @Test
    void anglesTakeTheShortestWayOnlyOnRequest() {
        box.x = 359;
        animator.animate(box, Box.X).turnTo(1, AngleUnit.DEGREES, linear(100));
        animator.animate(box, Box.Y).to(720, linear(100));
        rig.step(0, 50);
        assertThat(box.x).isZero();
        assertThat(box.y).isEqualTo(360);
        rig.settle();
        assertThat(box.x).isEqualTo(1);
    }

    @Test
    void transparentToWhiteIsWhiteAtHalfAlpha() {
        animator.animate(box, Box.FILL).to(Rgba.ofArgb(0xFFFFFFFF), linear(100));
        rig.step(0, 50);
        assertThat(box.fill).isEqualTo(0x80FFFFFF);
    }

    @Test
    void aColourRestsExactlyOnItsTargetEvenIfThatIsTransparent() {
        box.fill = 0xFF123456;
        animator.animate(box, Box.FILL).to(Rgba.ofArgb(0x00FF0000), Motion.spring(Spring.BOUNCY));
        rig.settle();
        assertThat(box.fill).isEqualTo(0x00FF0000);
    }

    @Test
    void aMutableValueOfTheUsersOwnIsCopiedAtTheCall() {
        Converter<int[]> cell = Converter.of(1, (value, out) -> out[0] = value[0], in -> new int[] {(int) in[0]});
        Property<Box, int[]> width =
                Property.inPlace("w", cell, b -> new int[] {b.width}, (b, in) -> b.width = (int) in[0]);
        int[] target = {80};
        animator.animate(box, width).to(target, linear(100));
        target[0] = -1;
        rig.step(0, 50);
        assertThat(box.width).isEqualTo(40);
        rig.settle();
        assertThat(box.width).isEqualTo(80);
    }

    @Test
    void keyframesStartFromThePresentValueAndEaseEachSegment() {
        box.x = 10;
        animator.animate(box, Box.X).through(Keyframes.at(0.2, 30.0).then(0.6, 130.0, t -> t * t), linear(1000));
        rig.step(0, 100);
        assertThat(box.x).isCloseTo(20, within(1e-9));
        assertThat(animator.velocity(box, Box.X)).isCloseTo(100, within(1e-3));
        rig.step(300);
        assertThat(box.x).isCloseTo(55, within(1e-9));
        rig.step(300);
        assertThat(box.x).isEqualTo(130);
    }

    @Test
    void keyframesOutOfOrderAreRefused() {
        assertThatThrownBy(() -> Keyframes.at(0.5, 1.0).then(0.25, 2.0))
                .hasMessage("keyframes must be in order, but 0.25 comes after 0.5");
    }

    @Test
    void aPathIsFollowedAtConstantSpeedWithItsHeading() {
        MotionPath corner =
                MotionPath.builder().moveTo(0, 0).lineTo(30, 0).lineTo(30, 70).build();
        animator.animate(box, Box.CENTER).along(corner, linear(100));
        animator.animate(box, Box.X).facing(corner, AngleUnit.DEGREES, linear(100));
        rig.step(0, 50);
        assertThat(box.center.x()).isCloseTo(30, within(1e-9));
        assertThat(box.center.y()).isCloseTo(20, within(1e-9));
        assertThat(box.x).isCloseTo(90, within(1e-9));
    }

    @Test
    void aDecayCoastsExponentiallyToItsRestingPoint() {
        animator.animate(box, Box.X).withVelocity(1000).decay(Decay.of(1 / Math.E));
        rig.step(0, 1000);
        assertThat(box.x).isCloseTo(1000 * (1 - 1 / Math.E), within(1e-9));
        rig.settle();
        assertThat(box.x).isEqualTo(Decay.of(1 / Math.E).restingPoint(0, 1000)).isCloseTo(999, within(1e-6));
    }

    @Test
    void aDecayInheritsVelocityAndStopsAtItsBound() {
        animator.animate(box, Box.X).to(-1000, linear(1000));
        rig.step(0, 100);
        animator.animate(box, Box.X).decay(Decay.NORMAL.within(-200, 0));
        assertThat(rig.settle()).isEqualTo(12);
        assertThat(box.x).isEqualTo(-200);
    }

    @Test
    void aPropertyThatReadsAsNaNIsRefusedButCanBeSnapped() {
        box.x = Double.NaN;
        assertThatThrownBy(() -> animator.animate(box, Box.X).to(1, linear(1))).hasMessageContaining("x is NaN");
        animator.animate(box, Box.X).snapTo(2);
        assertThat(box.x).isEqualTo(2);
    }
}
