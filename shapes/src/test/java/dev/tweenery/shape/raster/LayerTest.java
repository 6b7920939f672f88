package dev.tweenery.shape.raster;

import static dev.tweenery.shape.raster.Pictures.SIDE;
import static dev.tweenery.shape.raster.Pictures.alpha;
import static dev.tweenery.shape.raster.Pictures.draw;
import static dev.tweenery.shape.raster.Pictures.fillRect;
import static dev.tweenery.shape.raster.Pictures.ink;
import static dev.tweenery.shape.raster.Pictures.randomPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerTest {
    private static Surface inLayer(Consumer<Canvas> drawing) {
        return draw(c -> {
            c.beginLayer(20);
            drawing.accept(c);
            c.endLayer(1);
        });
    }

    private static void assertColor(int actual, int expected) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat((actual >>> shift) & 255)
                    .as("%08x for %08x", actual, expected)
                    .isCloseTo((expected >>> shift) & 255, within(1));
        }
    }

    @Test
    void aLayerFadesAsAWholeAndIsClippedOnce() {
        Surface drawn = draw(c -> {
            c.clipRect(0, 0, 10.5, 40);
            c.beginLayer();
            fillRect(c, 0, 0, 20, 20, 0xffff0000);
            fillRect(c, 0, 0, 20, 20, 0xff0000ff);
            c.endLayer(0.5);
        });
        assertColor(drawn.argb(5, 5), 0x800000ff);
        assertColor(drawn.argb(10, 5), 0x400000ff);
        assertThat(drawn.argb(11, 5)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"ALPHA, 255, 0", "ALPHA_INVERTED, 0, 255", "LUMA, 182, 0", "LUMA_INVERTED, 73, 255"})
    void mattes(Matte matte, int under, int beside) {
        Surface drawn = inLayer(c -> {
            fillRect(c, 0, 0, 40, 40, -1);
            c.beginMatte();
            fillRect(c, 10, 10, 10, 10, 0xff00ff00);
            c.endMatte(matte);
        });
        assertThat(alpha(drawn, 15, 15)).isCloseTo(under, within(1));
        assertThat(new int[] {alpha(drawn, 5, 15), alpha(drawn, 25, 15), alpha(drawn, 15, 30)})
                .containsOnly(beside);
    }

    @ParameterizedTest
    @CsvSource({
        "ADD, false, 1110", "SUBTRACT, false, 1000", "INTERSECT, false, 0100", "DIFFERENCE, false, 1010",
        "ADD, true, 1101", "SUBTRACT, true, 0100", "INTERSECT, true, 1000", "DIFFERENCE, true, 0101"
    })
    void masksCombine(MaskMode mode, boolean inverted, String shown) {
        Surface drawn = inLayer(c -> {
            fillRect(c, 0, 0, 40, 40, -1);
            c.beginMatte();
            c.mask(new Path().rect(20, 0, 20, 40), MaskMode.SUBTRACT, 1, false);
            c.mask(new Path().rect(10, 0, 20, 40), mode, 1, inverted);
            c.endMatte(Matte.ALPHA);
        });
        for (int i = 0; i < 4; i++) {
            assertThat(alpha(drawn, 5 + 10 * i, 20)).isEqualTo(shown.charAt(i) == '1' ? 255 : 0);
        }
    }

    /** The first mask is 80% opaque on the left half, and the second 40% on the middle half. */
    @ParameterizedTest
    @CsvSource({"LIGHTEN, 204, 204, 102, 0", "DARKEN, 0, 102, 0, 0"})
    void masksLightenAndDarken(MaskMode mode, int first, int both, int second, int neither) {
        Surface drawn = inLayer(c -> {
            fillRect(c, 0, 0, 40, 40, -1);
            c.beginMatte();
            c.mask(new Path().rect(0, 0, 20, 40), MaskMode.ADD, 0.8, false);
            c.mask(new Path().rect(10, 0, 20, 40), mode, 0.4, false);
            c.endMatte(Matte.ALPHA);
        });
        int[] expected = {first, both, second, neither};
        for (int i = 0; i < 4; i++) {
            assertThat(alpha(drawn, 5 + 10 * i, 20)).isBetween(expected[i] - 1, expected[i] + 1);
        }
    }

    /** Worked by hand from the W3C's formulas, for (0.8, 0.4, 0.2) over (0.2, 0.6, 0.8). */
    @ParameterizedTest
    @CsvSource({
        "NORMAL, cc6633", "MULTIPLY, 293d29", "SCREEN, d6c2d6", "OVERLAY, 5285ad", "DARKEN, 336633",
        "LIGHTEN, cc99cc", "COLOR_DODGE, ffffff", "COLOR_BURN, 000000", "HARD_LIGHT, ad7a52", "SOFT_LIGHT, 598db4",
        "DIFFERENCE, 993399", "EXCLUSION, ad85ad", "HUE, cd6734", "SATURATION, 3399cc", "COLOR, cd6734",
        "LUMINOSITY, 3298cb", "ADD, ffffff"
    })
    void blendModes(BlendMode mode, String expected) {
        Surface drawn = draw(c -> {
            fillRect(c, 0, 0, 20, 40, 0xff3399cc);
            c.beginLayer();
            fillRect(c, 10, 0, 30, 40, 0xffcc6633);
            c.endLayer(1, mode);
        });
        assertColor(drawn.argb(15, 5), 0xff000000 | Integer.parseInt(expected, 16));
        assertColor(drawn.argb(5, 5), 0xff3399cc);
        assertColor(drawn.argb(25, 5), 0xffcc6633);
    }

    @Test
    void colourFiltersKeepAlpha() {
        Surface filled = inLayer(c -> {
            fillRect(c, 0, 0, 9, 9, 0x80ff0000);
            c.fillColor(0xff0000ff, 0.5);
        });
        assertColor(filled.argb(4, 4), 0x80800080);
        Surface tinted = inLayer(c -> {
            fillRect(c, 0, 0, 9, 9, 0xff404040);
            c.tint(0xffff0000, 0xff00ff00, 1);
        });
        assertColor(tinted.argb(4, 4), 0xffbf4000);
    }

    @ParameterizedTest
    @CsvSource({"1.5", "2.2", "4"})
    void aBlurredEdgeFollowsTheNormalDistribution(double sigma) {
        Surface drawn = inLayer(c -> {
            fillRect(c, -99, -99, 119, 119, 0xffff8000);
            c.blur(sigma, sigma);
        });
        for (int x = 0; x < SIDE; x++) {
            double tail = 0;
            for (double z = (x + 0.5 - 20) / sigma + 0.005; z < 6; z += 0.01) {
                tail += Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) * 0.01;
            }
            assertThat(alpha(drawn, x, 0) / 255.0).isCloseTo(tail, within(0.02));
            assertThat(alpha(drawn, 0, x) / 255.0).isCloseTo(tail, within(0.02));
        }
        assertColor(drawn.argb(0, 0), 0xffff8000);
    }

    @Test
    void aShadowFallsBehindEvenFromOutOfView() {
        Surface drawn = inLayer(c -> {
            fillRect(c, -10, 0, 8, 8, -1);
            fillRect(c, 10, 20, 20, 8, -1);
            c.dropShadow(0xff0000ff, 12.5, 0, 0, false);
        });
        assertColor(drawn.argb(5, 4), 0xff0000ff);
        assertColor(drawn.argb(2, 4), 0x800000ff);
        assertColor(drawn.argb(25, 24), -1);
        assertColor(drawn.argb(35, 24), 0xff0000ff);
    }

    @Test
    void endsMustMatchTheirBeginnings() {
        assertThatIllegalStateException().isThrownBy(() -> inLayer(Canvas::restore));
        assertThatIllegalStateException().isThrownBy(() -> draw(c -> c.blur(1, 1)));
    }

    @Test
    void aSteadyFrameAllocatesNothingAndRepeatsItsPixels() {
        Surface surface = new Surface(SIDE, SIDE);
        Canvas canvas = new Canvas();
        Path path = randomPath(new Random(3), 4, 0.001, true);
        Stroke stroke = new Stroke().width(3).cap(Stroke.Cap.ROUND).dash(new double[] {5, 4}, 2, 0);
        Brush brush = new Brush().radial(20, 20, 20, 15, 15).stop(0, -1).stop(1, 0x80ff0000);
        Runnable frame = () -> {
            surface.clear();
            canvas.begin(surface);
            canvas.clipPath(path, FillRule.NON_ZERO);
            canvas.beginLayer(8);
            canvas.stroke(path, stroke, brush);
            canvas.beginMatte();
            canvas.mask(path, MaskMode.ADD, 0.8, false, 2);
            canvas.endMatte(Matte.ALPHA);
            canvas.dropShadow(0xff000000, 1, 1, 2, false);
            canvas.endLayer(0.9, BlendMode.HUE);
        };
        frame.run();
        int[] first = surface.pixels().clone();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 20; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frame.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(ink(surface)).isPositive();
        assertThat(surface.pixels()).isEqualTo(first);
        surface.clear();
        assertThat(surface.pixels()).containsOnly(0);
    }
}
