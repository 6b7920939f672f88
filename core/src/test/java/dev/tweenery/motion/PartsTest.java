package dev.tweenery.motion;

import static dev.tweenery.Box.X;
import static dev.tweenery.Box.Y;
import static dev.tweenery.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import org.junit.jupiter.api.Test;

/** A whole and its parts take over from each other as two runs on one property do. */
class PartsTest {
    private static final Property<Box, Point> PLAIN =
            Property.of("position", Converters.POINT, box -> new Point(box.x, box.y), (box, point) -> {
                box.x = point.x();
                box.y = point.y();
            });
    private static final Property<Box, Point> POSITION = PLAIN.covering(X, Y);
    private static final Motion SPRING = Motion.spring(Spring.SMOOTH);

    private final Rig rig = new Rig();
    private final Box box = new Box();

    @Test
    void aPartGoesOnAtItsShareOfTheWholesVelocity() {
        rig.animator.animate(box, POSITION).to(new Point(100, 200), linear(1000));
        rig.step(0, 500);
        rig.animator.animate(box, Y).to(0, SPRING);
        rig.step(20);
        assertThat(box.y).isCloseTo(new SpringSimulation(Spring.SMOOTH, 100, 0, 200).x(0.02), within(1e-4));
    }

    @Test
    void aWholeGoesOnAtTheVelocitiesOfItsParts() {
        rig.animator.animate(box, X).to(100, linear(1000));
        rig.animator.animate(box, Y).to(-300, linear(1000));
        rig.step(0, 500);
        rig.animator.animate(box, POSITION).to(new Point(0, 0), SPRING);
        rig.step(20);
        assertThat(box.x).isCloseTo(new SpringSimulation(Spring.SMOOTH, 50, 0, 100).x(0.02), within(1e-4));
        assertThat(box.y).isCloseTo(new SpringSimulation(Spring.SMOOTH, -150, 0, -300).x(0.02), within(1e-4));
    }

    @Test
    void aRelativeMoveOfAPartCountsFromWhereTheWholeWasGoing() {
        rig.animator.animate(box, POSITION).to(new Point(100, 200), linear(1000));
        rig.step(0, 300);
        rig.animator.animate(box, X).by(10, SPRING);
        rig.settle();
        assertThat(box.x).isEqualTo(110);
    }

    @Test
    void aWholeThatComesInFromElsewhereRestsWhereItsPartWasGoing() {
        box.y = 7;
        rig.animator.animate(box, X).to(100, linear(1000));
        rig.step(0, 300);
        rig.animator.animate(box, POSITION).from(new Point(-50, -50), SPRING);
        rig.settle();
        assertThat(PLAIN.get(box)).isEqualTo(new Point(100, 7));
    }

    @Test
    void aPartThatIsNotTheNumberAtItsPlaceInheritsNothing() {
        rig.animator.animate(box, PLAIN.covering(Y, X)).to(new Point(100, 200), linear(1000));
        rig.step(0, 500);
        rig.animator.animate(box, X).by(10, SPRING);
        rig.settle();
        assertThat(box.x).isEqualTo(60);
    }
}
