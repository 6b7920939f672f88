package dev.tweenery.benchmarks.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PacingTest {
    @Test
    void turnsArePooledIntoOneRow() {
        Pacing pooled = new Pacing(List.of(30.0, 10.0), 5).plus(new Pacing(List.of(10.0, 30.0), 15));
        assertThat(pooled.row("Timer")).isEqualTo("| Timer | 50.0 | 20.00 | 10.00 | 30.0 | 25.0 | 5.00 |");
    }
}
