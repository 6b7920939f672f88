package dev.tweenery.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColorSpaceTest {
    private static final Rgba TRANSPARENT = Rgba.ofArgb(0);
    private static final Rgba WHITE = Rgba.ofArgb(0xFFFFFFFF);
    private static final Rgba RED = Rgba.ofArgb(0xFFFF0000);
    private static final Rgba BLUE = Rgba.ofArgb(0xFF0000FF);

    @ParameterizedTest
    @EnumSource(names = "STRAIGHT_SRGB", mode = EnumSource.Mode.EXCLUDE)
    void halfWayFromTransparentToWhiteIsWhiteAtHalfAlpha(ColorSpace space) {
        assertThat(space.mix(TRANSPARENT, WHITE, 0.5).toArgb()).isEqualTo(0x80FFFFFF);
        assertThat(space.mix(Rgba.ofArgb(0x00FF0000), BLUE, 0.5).toArgb()).isEqualTo(0x800000FF);
    }

    @Test
    void straightMixingGoesThroughGreyAsFlutterDoes() {
        assertThat(ColorSpace.STRAIGHT_SRGB.mix(TRANSPARENT, WHITE, 0.5)).isEqualTo(new Rgba(0.5, 0.5, 0.5, 0.5));
    }

    @Test
    void eachSpaceHasItsOwnMiddleGrey() {
        Rgba black = Rgba.ofArgb(0xFF000000);
        assertThat(ColorSpace.SRGB.mix(black, WHITE, 0.5).toArgb()).isEqualTo(0xFF808080);
        assertThat(ColorSpace.LINEAR_SRGB.mix(black, WHITE, 0.5).toArgb()).isEqualTo(0xFFBCBCBC);
        assertThat(ColorSpace.OKLAB.mix(black, WHITE, 0.5).toArgb()).isEqualTo(0xFF636363);
    }

    @ParameterizedTest
    @EnumSource
    void anOvershootStaysInRangeAndNearItsEnd(ColorSpace space) {
        Rgba before = space.mix(RED, BLUE, -0.2);
        Rgba beyond = space.mix(RED, BLUE, 1.2);
        assertThat(before.red()).isBetween(0.8, 1.0);
        assertThat(before.blue()).isBetween(0.0, 0.1);
        assertThat(beyond.red()).isBetween(0.0, 0.1);
        assertThat(beyond.blue()).isBetween(0.8, 1.0);
    }

    @ParameterizedTest
    @EnumSource
    void argbSurvivesTheRoundTrip(ColorSpace space) {
        double[] components = new double[4];
        int[] changed = IntStream.range(0, (1 << 24) / 251)
                .map(i -> ((1 + i % 255) << 24) | (i * 251))
                .filter(argb -> {
                    space.encode(argb, components);
                    boolean fromInt = space.toArgb(components) == argb;
                    space.encode(Rgba.ofArgb(argb), components);
                    return !fromInt || space.decode(components).toArgb() != argb;
                })
                .limit(5)
                .toArray();
        assertThat(changed).isEmpty();
    }

    @Property(seed = "1")
    void thePackedAndThePreciseResultAgree(
            @ForAll ColorSpace space,
            @ForAll @DoubleRange(min = -1, max = 2) double x,
            @ForAll @DoubleRange(min = -1, max = 2) double y,
            @ForAll @DoubleRange(min = -1, max = 2) double z,
            @ForAll @DoubleRange(min = -1, max = 2) double alpha) {
        double[] components = {x, y, z, alpha};
        assertThat(space.toArgb(components)).isEqualTo(space.decode(components).toArgb());
    }

    @ParameterizedTest
    @EnumSource
    void evenNanDecodesToAColour(ColorSpace space) {
        double[] components = {Double.NaN, Double.POSITIVE_INFINITY, Double.NaN, Double.NaN};
        assertThat(space.decode(components).alpha()).isZero();
        assertThat(space.toArgb(components) >>> 24).isZero();
    }

    @Test
    void hueGoesTheShorterWay() {
        double[] from = {0.6, 0.1, Math.toRadians(170), 1};
        double[] to = {0.6, 0.1, Math.toRadians(-170), 1};
        ColorSpace.OKLCH.align(from, to);
        assertThat(Math.toDegrees(to[2])).isCloseTo(190, within(1e-9));
    }

    @Test
    void aGreyLendsNoHue() {
        Rgba grey = Rgba.ofArgb(0xFF808080);
        // With one hue throughout, the polar and the square form of OKLab take the same path.
        int expected = ColorSpace.OKLAB.mix(grey, BLUE, 0.5).toArgb();
        assertThat(ColorSpace.OKLCH.mix(grey, BLUE, 0.5).toArgb()).isEqualTo(expected);
        assertThat(ColorSpace.OKLCH.mix(BLUE, grey, 0.5).toArgb()).isEqualTo(expected);
    }

    @Test
    void packingRoundsAndClampsButAColourRefuses() {
        assertThat(Rgba.packArgb(1.5, -1, Double.NaN, 0.5)).isEqualTo(0x80FF0000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Rgba(255, 0, 0, 1))
                .withMessage("red must be between 0 and 1, but was 255");
    }
}
