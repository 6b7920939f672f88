package dev.tweenery.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OklabTest {
    /** The table of XYZ and OKLab pairs, to three decimals, that Björn Ottosson published with the definition. */
    @ParameterizedTest
    @CsvSource({
        "0.950, 1.000, 1.089, 1.000, 0.000, 0.000",
        "1, 0, 0, 0.450, 1.236, -0.019",
        "0, 1, 0, 0.922, -0.671, 0.263",
        "0, 0, 1, 0.153, -1.415, -0.449"
    })
    void matchesThePublishedTableAndInvertsIt(double x, double y, double z, double lightness, double a, double b) {
        double red = 3.2409699419 * x - 1.5373831776 * y - 0.4986107603 * z;
        double green = -0.9692436363 * x + 1.8759675015 * y + 0.0415550574 * z;
        double blue = 0.0556300797 * x - 0.2039769589 * y + 1.0569715142 * z;
        double[] lab = new double[3];
        Oklab.fromLinear(red, green, blue, lab);
        assertThat(lab).containsExactly(new double[] {lightness, a, b}, within(1e-3));
        assertThat(Oklab.red(lab[0], lab[1], lab[2])).isCloseTo(red, within(1e-6));
        assertThat(Oklab.green(lab[0], lab[1], lab[2])).isCloseTo(green, within(1e-6));
        assertThat(Oklab.blue(lab[0], lab[1], lab[2])).isCloseTo(blue, within(1e-6));
    }

    /** CSS {@code green} is {@code oklab(51.975% -0.1403 0.10768)} and {@code oklch(51.975% 0.17686 142.495)}. */
    @Test
    void matchesCssForAnSrgbColour() {
        double[] components = new double[4];
        ColorSpace.OKLAB.encode(0xFF008000, components);
        assertThat(components).containsExactly(new double[] {0.51975, -0.1403, 0.10768, 1}, within(1e-5));
        ColorSpace.OKLCH.encode(0xFF008000, components);
        assertThat(components)
                .containsExactly(new double[] {0.51975, 0.17686, Math.toRadians(142.495), 1}, within(1e-5));
    }
}
