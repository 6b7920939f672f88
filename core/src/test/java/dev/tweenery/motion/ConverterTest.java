package dev.tweenery.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.animation.Tween;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Point;
import org.junit.jupiter.api.Test;

class ConverterTest {
    private static final Converter<double[]> NUMBER =
            Converter.of(1, (value, vector) -> vector[0] = value[0], double[]::clone);

    @Test
    void aTweenGivesWhatARunWrites() {
        Rig rig = new Rig();
        Box box = new Box();
        Tween<Point> tween = Converters.POINT.tween(Point.ZERO, new Point(8, -4));
        rig.animator.animate(box, Box.CENTER).to(tween.end(), Rig.linear(100));
        rig.step(0, 25);
        assertThat(tween.transform(0.25)).isEqualTo(new Point(2, -1)).isEqualTo(box.center);
        assertThat(tween.transform(1.5)).isEqualTo(new Point(12, -6));
    }

    @Test
    void aTweenAlignsHuesAndEndsExactly() {
        Rgba green = Rgba.ofArgb(0xFF00FF00);
        Rgba blue = Rgba.ofArgb(0xFF0000FF);
        Tween<Rgba> tween = Converters.color(ColorSpace.OKLCH).tween(green, blue);
        assertThat(tween.transform(0.5).red()).as("by way of cyan, not red").isZero();
        assertThat(tween.transform(0.5)).isEqualTo(ColorSpace.OKLCH.mix(green, blue, 0.5));
        assertThat(tween.transform(1)).isEqualTo(blue);
    }

    @Test
    void aTweenKeepsCopiesOfMutableEnds() {
        double[] end = {8};
        Tween<double[]> tween = NUMBER.tween(new double[1], end);
        end[0] = 100;
        assertThat(tween.transform(0.5)).containsExactly(4);
        assertThat(tween.transform(1)).containsExactly(8);
    }

    @Test
    void anEndThatIsNotFiniteIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NUMBER.tween(new double[1], new double[] {Double.NaN}))
                .withMessage("end must be finite, but was NaN");
    }
}
