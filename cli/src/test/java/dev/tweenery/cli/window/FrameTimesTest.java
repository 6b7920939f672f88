package dev.tweenery.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.frame.FramePhase;
import org.junit.jupiter.api.Test;

class FrameTimesTest {
    private long now;
    private final FrameTimes times = new FrameTimes(() -> now, () -> {});

    private void frame(long atMillis, boolean continues) {
        now = atMillis * 1_000_000;
        times.entering(FramePhase.COMMANDS);
        now += 1_500_000;
        times.frameEnded(continues);
    }

    @Test
    void aMissedRefreshIsLateButARestIsNot() {
        frame(0, true);
        frame(10, true);
        frame(20, true);
        frame(70, false);
        frame(5000, true);
        frame(5010, true);
        assertThat(times.summary()).isEqualTo("50 fps  1.50 ms  1 late");
    }
}
