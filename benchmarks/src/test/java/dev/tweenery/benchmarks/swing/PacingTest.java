package dev.tweenery.benchmarks.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PacingTest {
    @Test
    void turnsArePooledIntoOneRow() {
        Pacing pooled = new Pacing(List.of(30.0, 10.0), new Usage(5, 8, 10))
                .plus(new Pacing(List.of(10.0, 30.0), new Usage(15, 16, 18)));
        assertThat(pooled.row("Timer")).isEqualTo("| Timer | 50.0 | 20.00 | 10.00 | 30.0 | 5.00 | 6.00 | 7.00 |");
    }

    @Test
    void aSceneIsJudgedByItsMedianRoundAgainstTheBestOfTheOthers() {
        assertThat(Scene.FORMS
                        .judge(List.of(turns(6, 90, 8), turns(6, 9, 8), turns(3, 3, 8)))
                        .figure())
                .isEqualTo(2);
    }

    private static List<Pacing> turns(double... busy) {
        return Arrays.stream(busy)
                .mapToObj(each -> new Pacing(List.of(16.0), new Usage(1, 1, each)))
                .toList();
    }
}
