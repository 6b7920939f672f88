package dev.tweenery.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "easeOutBack",
                "ease-out-back",
                "EASE_OUT_BACK",
                "Curves.easeOutBack",
                " ease out back\r\n",
                "cubic-bezier(0.175, 0.885, 0.32, 1.275)"
            })
    void aCurveIsFoundInAnyCommonSpelling(String text) {
        assertThat(read(text).value().applyAsDouble(0.6)).isEqualTo(Curves.EASE_OUT_BACK.transform(0.3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"smooth", "Spring.SMOOTH", "spring(500ms, 0)", "spring(.5s,0)", "spring(1, 157.91367, 25.132741)"
            })
    void aSpringIsReadByNameByFeelOrByConstants(String text) {
        // Critically damped at 4π radians a second.
        double phase = 4 * Math.PI * 0.1;
        assertThat(read(text).value().applyAsDouble(0.1)).isCloseTo(1 - (1 + phase) * Math.exp(-phase), within(1e-6));
        assertThat(read(text).velocity().applyAsDouble(0.1))
                .isCloseTo(4 * Math.PI * phase * Math.exp(-phase), within(1e-5));
    }

    @Test
    void anEasingsVelocityIsPerSecondAndZeroAfterItsEnd() {
        Series series = Series.of("", t -> t * t, 2);
        assertThat(series.velocity().applyAsDouble(1)).isCloseTo(0.5, within(1e-5));
        assertThat(series.velocity().applyAsDouble(2.1)).isZero();
    }

    @Test
    void aJumpIsNoVelocity() {
        assertThat(read("steps(4)").velocity().applyAsDouble(1)).isZero();
    }

    @Test
    void aSpringIsWatchedUntilItSettlesOrHasSwungOften() {
        // (1 + wt) e^-wt falls to 0.002 at wt = 8.46.
        assertThat(read("spring(1, 100, 20)").seconds()).isBetween(0.846, 1.0);
        assertThat(read("spring(1s, 1)").seconds()).isBetween(16.0, 17.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ease-sideways        | no curve or spring has this name
            spring(1, -5, 2)     | stiffness must be positive, but was -5
            spring(1, NaN, 2)    | stiffness must be a number, but was "NaN"
            spring(400, 0.2)     | such as 300ms or 1.5s
            spring(1)            | spring(DURATION, BOUNCE)
            cubic-bezier(0, 0, 1 | column
            """)
    void badTextIsRefusedWithItsCause(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> read(text)).withMessageContainingAll(text, cause);
    }

    private static Series read(String text) {
        return MotionText.series(text, Duration.ofSeconds(2));
    }
}
