package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RestingValueTest {
    private static final Motion SPRING = Motion.spring(ofMillis(200), 0.2);

    private final Rig rig = new Rig();
    private final Animator animator = rig.windowAnimator();
    private final Box box = new Box();

    static Stream<Arguments> movesThatComeBack() {
        Map<String, Function<DoubleMove<Playback>, Playback>> moves = Map.of(
                "a pulse", move -> move.to(3, linear(100).repeat(2).alternate()),
                "a sprung pulse", move -> move.to(3, SPRING.repeat(2).alternate()),
                "a delayed shake",
                        move -> move.by(2, linear(40).repeat(6).alternate().delayed(ofMillis(10))),
                "keyframes",
                        move -> move.through(
                                Keyframes.at(0.5, -1.0).then(1, 3.0),
                                linear(100).repeat(2).alternate()),
                "a bump", move -> move.from(3, SPRING));
        return moves.entrySet().stream().map(move -> Arguments.of(move.getKey(), move.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("movesThatComeBack")
    void aMoveThatIsRepeatedInMidFlightRestsWhereItBegan(String name, Function<DoubleMove<Playback>, Playback> move) {
        box.x = 1;
        for (int click = 0; click < 5; click++) {
            double before = box.x;
            var unused = move.apply(animator.animate(box, Box.X));
            rig.step(0);
            assertThat(box.x).isCloseTo(name.equals("a bump") ? 3 : before, within(1e-9));
            rig.step(30, 35);
            assertThat(box.x).isNotEqualTo(1);
        }
        rig.settle();
        assertThat(box.x).isOne();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("movesThatComeBack")
    void aMoveThatEndsWithItsViewRestsWhereItWouldHave(String name, Function<DoubleMove<Playback>, Playback> move) {
        box.x = 1;
        var unused = move.apply(animator.animate(box, Box.X));
        rig.step(0, 30);
        Playback run = move.apply(animator.animate(box, Box.X));
        rig.step(30);
        animator.close();
        assertThat(run.endReason()).as(name).contains(EndReason.DISPOSED);
        assertThat(box.x).isOne();
    }

    @Test
    void anEndlessPulseThatIsStartedAgainKeepsItsRange() {
        Motion pulse = linear(100).repeatForever().alternate();
        animator.animate(box, Box.X).to(10, pulse);
        rig.step(0, 60);
        animator.animate(box, Box.X).to(10, pulse);
        List<Double> seen = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            rig.step(50);
            seen.add(box.x);
        }
        assertThat(seen).containsExactly(8.0, 10.0, 5.0, 0.0, 5.0, 10.0);
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void aColourThatFlashesRestsOnTheVeryValueThatItHad() {
        box.fill = 0x80123456;
        for (int click = 0; click < 3; click++) {
            animator.animate(box, Box.FILL)
                    .to(Rgba.ofArgb(0xFFFF0000), linear(100).repeat(2).alternate());
            rig.step(0, 70);
        }
        rig.settle();
        assertThat(box.fill).isEqualTo(0x80123456);
    }

    @Test
    void cancellingLeavesTheValueAndMakesThatItsRest() {
        animator.animate(box, Box.X).to(10, linear(100).repeat(2).alternate());
        rig.step(0, 40);
        animator.cancel(box, Box.X);
        animator.animate(box, Box.X).by(1, SPRING);
        rig.settle();
        assertThat(box.x).isEqualTo(5);
    }

    @Test
    void aStandAloneAnimatorThatClosesWritesNothingMore() {
        rig.animator.animate(box, Box.X).to(10, linear(100));
        rig.step(0, 40);
        rig.animator.close();
        assertThat(box.x).isEqualTo(4);
    }
}
