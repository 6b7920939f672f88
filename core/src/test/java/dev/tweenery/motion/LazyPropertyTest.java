package dev.tweenery.motion;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.geometry.Point;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LazyPropertyTest {
    private static final DoubleProperty<double[]> X = DoubleProperty.of("x", xy -> xy[0], (xy, x) -> xy[0] = x);
    private static final Motion SECOND = Motion.timed(ofSeconds(1), Curves.LINEAR);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final double[] ball = new double[2];

    @Test
    void isDefinedOnceWhenItIsFirstUsed() {
        AtomicInteger definitions = new AtomicInteger();
        DoubleProperty<double[]> x = DoubleProperty.lazyDouble(() -> {
            definitions.incrementAndGet();
            return X;
        });
        assertThat(definitions).hasValue(0);

        animator.animate(ball, x).to(100, SECOND);
        playHalf();

        assertThat(ball[0]).isEqualTo(50);
        assertThat(definitions).hasValue(1);
    }

    @Test
    void takesOverFromThePartsThatItsDefinitionCovers() {
        Property<double[], Point> position = Property.lazy(() -> Property.<double[], Point>inPlace(
                        "position",
                        Converters.POINT,
                        xy -> new Point(xy[0], xy[1]),
                        (xy, in) -> System.arraycopy(in, 0, xy, 0, 2))
                .covering(X));
        Playback part = animator.animate(ball, X).to(-100, SECOND);

        animator.animate(ball, position).to(new Point(100, 40), SECOND);
        playHalf();

        assertThat(part.endReason()).contains(EndReason.INTERRUPTED);
        assertThat(ball).containsExactly(50, 20);
    }

    private void playHalf() {
        frames.step(Duration.ZERO);
        frames.step(Duration.ofMillis(500));
    }
}
