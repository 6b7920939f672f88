package dev.tweenery.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CssEasingTest {
    @Test
    void keywordsAndCubicsAreTheOrdinaryCurves() {
        assertThat(Curves.parse("ease-out")).isEqualTo(Curves.EASE_OUT);
        assertThat(Curves.parse("cubic-bezier(.4,0,2e-1,+1)")).isEqualTo(Curves.FAST_OUT_SLOW_IN);
    }

    @Test
    void caseSpacingAndCommentsChangeNothing() {
        assertThat(Curves.parse("\uFEFF LINEAR(\r\n\t0, /* peak */ 1.5,\r\n 1\r\n)\r\n"))
                .isEqualTo(PiecewiseLinear.evenly(0, 1.5, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            steps(4)             | 0 | 0.25 | 1
            steps(4, start)      | 0.25 | 0.5 | 1
            steps(4, jump-both)  | 0.2 | 0.4 | 1
            steps(5, jump-none)  | 0 | 0.25 | 1
            step-start           | 1 | 1 | 1
            step-end             | 0 | 0 | 1
            """)
    void stepsJumpWhereTheyAreToldTo(String text, double atStart, double early, double atEnd) {
        Curve curve = Curves.parse(text);
        assertThat(new double[] {curve.transform(0), curve.transform(0.3), curve.transform(1)})
                .containsExactly(atStart, early, atEnd);
    }

    @Test
    void linearSpreadsMissingPositionsAndLetsNoneFall() {
        assertThat(Curves.parse("linear(0, 1, 2 50% 75%, 10% 3, 4)"))
                .isEqualTo(PiecewiseLinear.of(
                        new double[] {0, 0.25, 0.5, 0.75, 0.75, 1}, new double[] {0, 1, 2, 2, 3, 4}));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            easy                       | linear() at column 1
            ease in                    | the end at column 6
            cubic-bezier(0, 0, 1.1, 1) | an x between 0 and 1 at column 20
            cubic-bezier(0, 0, 1)      | expected ',' at column 21
            cubic-bezier(0, NaN, 1, 1) | a number at column 17
            cubic-bezier(0, 1e999, 1, 1) | a smaller number at column 17
            steps(2.5)                 | 2147483647 at column 7
            steps(99999999999)         | 2147483647 at column 7
            steps(2, middle)           | jump-none at column 10
            steps(1, jump-none)        | for jump-none at column 10
            steps(2                    | expected ')' at column 8
            linear(0, 50%)             | a number at column 14
            """)
    void aFaultIsRefusedWithTheTextAndTheColumn(String text, String ending) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Curves.parse(text))
                .withMessageContaining('"' + text + '"')
                .withMessageEndingWith(ending);
    }

    @Test
    void aLongTextIsReadUpToTheLimitAndQuotedInPart() {
        String stops = "linear(" + "0.5, ".repeat(19_000);
        assertThat(Curves.parse(stops + "1)").transform(0.5)).isEqualTo(0.5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Curves.parse(stops + "x)"))
                .withMessageEndingWith("at column 95008")
                .matches(error -> error.getMessage().length() < 200);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Curves.parse(stops + stops))
                .withMessageContaining("at most 100000 characters");
    }
}
