package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.react.component.HostComponent;
import java.awt.Color;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

/** The expected places come from the examples' styles and from the equations of their motions. */
class ExamplesTest extends RenderRig {
    static final int LISBON = 0xf76b15;
    static final int HEADER = 0x6e56cf;

    @Test
    void threeViewsFadeRoundAndTurnAsTheirTwoValuesSay() {
        start(example("three-views.jsx"), 1, root -> {});
        assertThat(pixels(0, 0, 400, 400)).containsOnly(0xffffffff);

        for (int millis : new int[] {1500, 2500, 3200, 5000}) {
            playTo(millis);
            double eased = easeInOut(millis / 5000.0);
            assertPixel(200, 80, faded(0xe5484d, eased));
            assertPixel(150, 270, faded(0x3e63dd, eased));
            int arc = (int) (Math.min(50, 101 * eased) * (1 - Math.sqrt(0.5)));
            assertPixel(150 + arc - 1, 30 + arc - 1, WHITE);
            assertPixel(150 + arc + 1, 30 + arc + 1, faded(0xe5484d, eased));

            // Two points inside and outside each corner of the turning square.
            for (int corner = 0; corner < 4; corner++) {
                double angle = 2 * Math.PI * eased + Math.PI / 4 + corner * Math.PI / 2;
                double reach = Math.hypot(50, 50) * (1 - eased / 2);
                IntFunction<Integer> along =
                        extra -> pixel((int) (200 + 100 * eased + (reach + extra) * Math.cos(angle)), (int)
                                (200 + (reach + extra) * Math.sin(angle)));
                assertThat(difference(along.apply(-3), faded(0x30a46c, eased))).isLessThanOrEqualTo(2);
                assertThat(along.apply(3)).isEqualTo(WHITE);
            }
        }
        playTo(5100);
        assertThat(renderer.isAtRest()).isTrue();
    }

    @Test
    void theCardFollowsADragAndSpringsBackOrFliesOff() {
        start(example("swipe-card.jsx"), 1, root -> {});
        int[] atRest = pixels(0, 0, 400, 400);
        assertThat(boundsOf(LISBON, 2, new Rectangle(0, 150, 400, 1))).isEqualTo(new Rectangle(80, 150, 240, 1));

        drag(100, 60);
        // Through its middle, a card that is turned by 4.5 degrees is wider by the secant.
        assertThat(boundsOf(LISBON, 100, new Rectangle(0, 200, 400, 1)).getMaxX())
                .isCloseTo(260 + 120 / Math.cos(Math.toRadians(4.5)), within(1.0));
        renderer.root().pointerUp(260, 200);
        playTo(4000);
        assertThat(pixels(0, 0, 400, 400)).isEqualTo(atRest);

        drag(4000, -130);
        renderer.root().pointerUp(70, 200);
        playTo(5000);
        assertPixel(200, 100, 0x3e63dd);
    }

    @Test
    void theHeaderShrinksWithTheScrollAndStopsAtItsBar() {
        start(example("collapsing-header.jsx"), 1, root -> {});
        Rectangle edge = new Rectangle(395, 0, 1, 400);
        assertThat(boundsOf(HEADER, 0, edge).height).isEqualTo(160);
        renderer.root().wheel(200, 300, 0, 40);
        playTo(500);
        assertThat(boundsOf(HEADER, 0, edge).height).isEqualTo(120);
        renderer.root().wheel(200, 300, 0, 300);
        playTo(1000);
        assertThat(boundsOf(HEADER, 0, edge).height).isEqualTo(56);
    }

    @Test
    void theRowsOfTheListArriveInTurnAndAgainAfterATap() {
        int[] dots = {0xe5484d, 0xf76b15, 0x30a46c, 0x3e63dd, 0x8e4ec6};
        start(example("staggered-list.jsx"), 1, root -> {});
        for (int start : new int[] {0, 3000}) {
            playTo(start + 280);
            assertThat(pixel(360, 92)).isNotEqualTo(0xf0f0f3);
            assertThat(pixels(0, 64 + 3 * 64, 400, 128)).containsOnly(0xfff0f0f3);
            playTo(start + 2800);
            for (int row = 0; row < dots.length; row++) {
                assertThat(boundsOf(dots[row], 30, new Rectangle(0, 92 + 64 * row, 70, 1)))
                        .isEqualTo(new Rectangle(28, 92 + 64 * row, 32, 1));
            }
            renderer.root().pointerDown(342, 32);
            playTo(start + 3000);
            renderer.root().pointerUp(342, 32);
            playTo(start + 3000);
        }
    }

    @Test
    void aSwingComponentIsPaintedInItsTurnWithAnimatedProps() throws IOException {
        Path file = component(folder, """
                const Swatch = Animated.createAnimatedComponent(requireNativeComponent('Swatch'));
                const blue = new Animated.Value(0);
                Animated.timing(blue, { toValue: 200, duration: 1000, easing: (t) => t, useNativeDriver: true }).start();
                """, """
                <Swatch blue={blue} style={[at(10, 10, 100, 50), { padding: 5, transform: [{ translateX: blue }] }]} />
                <View style={[at(150, 0, 10, 100), { backgroundColor: 'red' }]} />""");
        HostComponent<JPanel> swatch = HostComponent.<JPanel>of("Swatch", JPanel::new)
                .number("blue", 0, (panel, blue) -> panel.setBackground(new Color((int) Math.round(blue))));
        start(file, 1, root -> root.component(swatch));
        playTo(500);
        assertThat(boundsOf(100, 0, new Rectangle(400, 400))).isEqualTo(new Rectangle(115, 15, 90, 40));
        assertPixel(155, 30, RED);
    }

    private void drag(long start, int distance) {
        playTo(start);
        renderer.root().pointerDown(200, 200);
        for (int step = 1; step <= 10; step++) {
            playTo(start + 20L * step);
            renderer.root().pointerMove(200 + distance * step / 10.0, 200);
        }
        playTo(start + 300);
    }

    /** React Native's default easing: cubic-bezier(0.42, 0, 1, 1), forwards and then mirrored. */
    private static double easeInOut(double time) {
        if (time > 0.5) {
            return 1 - easeInOut(1 - time);
        }
        double t = 0;
        for (double step = 0.5; step > 1e-9; step /= 2) {
            double next = t + step;
            double x = 3 * 0.42 * next * (1 - next) * (1 - next) + 3 * next * next * (1 - next) + next * next * next;
            t = x <= 2 * time ? next : t;
        }
        return (3 * t * t * (1 - t) + t * t * t) / 2;
    }
}
