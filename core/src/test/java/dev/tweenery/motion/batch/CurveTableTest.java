package dev.tweenery.motion.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Allocation;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CurveTableTest {
    @Test
    void aTableIsFilledWithinEachAllowance() {
        int[] calls = {0};
        CurveTable table = new CurveTable(t -> {
            calls[0]++;
            return t * t * t;
        });
        for (boolean whole = false; !whole; ) {
            calls[0] = 0;
            whole = table.fill(32);
            assertThat(calls[0]).isBetween(1, 48);
        }
        calls[0] = 0;
        for (int i = 0; i <= 1000; i++) {
            assertThat(table.transform(i / 1000.0)).isCloseTo(Math.pow(i / 1000.0, 3), within(1e-12));
        }
        assertThat(calls[0]).isZero();
    }

    @Test
    void runsStayOnTheirCurveBeforeDuringAndAfterTheFilling() {
        Rig rig = new Rig();
        Box box = new Box();
        for (int i = 0; i < 40; i++) {
            rig.animator
                    .animate(i == 0 ? box : new Box(), Box.X)
                    .to(1, Motion.timed(Duration.ofMillis(400), Curves.EASE));
        }
        for (int millis = 0; millis <= 400; millis++) {
            rig.frames.stepTo(millis * 1_000_000L);
            assertThat(box.x).isCloseTo(Curves.EASE.transform(millis / 400.0), within(1e-6));
        }
    }

    @Test
    void runsWithABezierEachGetNoTables() {
        int count = 200;
        long bytes = Allocation.of(() -> {
            Rig rig = new Rig();
            for (int i = 0; i < count; i++) {
                Curve own = new Cubic(i / 1000.0, 0.1, 0.6, 1);
                rig.animator.animate(new Box(), Box.X).to(1, Motion.timed(Duration.ofMinutes(1), own));
            }
            for (int frame = 0; frame < Loops.WORTH_A_COPY + 10; frame++) {
                rig.frames.stepTo(frame * 1_000_000L);
            }
        });
        assertThat(bytes / count).as("a table takes 8 KB").isLessThan(4096);
    }
}
