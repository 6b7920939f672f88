package dev.tweenery.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.color.Rgba;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TweenTest {
    @Test
    void aTypeOfTheUsersOwnNeedsOneMethod() {
        Tween<String> typing = Tween.of("", "tweenery", (begin, end, t) -> end.substring(0, (int) (end.length() * t)));
        assertThat(typing.evaluate(DoubleAnimation.constant(0.5, AnimationStatus.FORWARD)))
                .isEqualTo("twee");
        assertThat(typing.curved(t -> t * t).reversed().transform(0.5)).isEqualTo("tw");
    }

    @Test
    void transparentToWhiteIsWhiteAtHalfAlphaHalfWay() {
        Tween<Rgba> fade = Tween.of(Rgba.ofArgb(0x00000000), Rgba.ofArgb(0xFFFFFFFF));
        assertThat(fade.transform(0.5).toArgb()).isEqualTo(0x80FFFFFF);
    }

    @Test
    void wholeNumbersDoNotWrapRound() {
        Tween<Integer> widest = Tween.ofInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
        assertThat(widest.transform(0.5)).isEqualTo(-1);
        assertThat(widest.transform(2)).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void oneTweenUsedTwiceInASequencePlaysTwice() {
        DoubleTween rise = Tween.of(0, 8);
        DoubleAnimatable twice =
                TweenSequence.doubles().then(1, rise).then(1, rise).build();
        assertThat(Stream.of(0.25, 0.5, 0.75, 1.0).map(twice::at)).containsExactly(4.0, 0.0, 4.0, 8.0);
    }

    @Test
    void aSequenceEndsOnItsLastPartHoweverLightThatIs() {
        TweenSequence<String> sequence = TweenSequence.<String>builder()
                .then(1e20, Tween.constant("long"))
                .then(1, Tween.constant("brief"))
                .build();
        assertThat(sequence.transform(0.999)).isEqualTo("long");
        assertThat(sequence.transform(1)).isEqualTo("brief");
    }

    @Test
    void notANumberIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tween.of(0, Double.NaN))
                .withMessage("end must be finite, but was NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tween.of(0, 1).at(Double.NaN))
                .withMessage("t must be finite, but was NaN");
    }
}
