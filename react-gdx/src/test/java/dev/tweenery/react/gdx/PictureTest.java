package dev.tweenery.react.gdx;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.MipMapGenerator;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PictureTest extends GameRig {
    @Test
    void aViewAndAShaderUniformHaveTheirValuesAtChosenTimes() throws IOException {
        show(component("""
                const Swatch = Animated.createAnimatedComponent(requireNativeComponent('Swatch'));
                const time = new Animated.Value(0);
                const run = () => Animated.timing(time, { toValue: 1, duration: 1000, easing: Easing.linear, useNativeDriver: true }).start();
                """, """
                <Animated.View onLayout={run} style={[at(0, 10, 50, 30), { backgroundColor: 'lime', transform: [{ translateX: Animated.multiply(time, 200) }] }]} />
                <Swatch level={time} style={[at(100, 100, 100, 100), { padding: 10 }]} />
                <View style={[at(100, 250, 100, 100), { opacity: 0.5, borderRadius: 50, overflow: 'hidden' }]}>
                  <Swatch level={time} style={{ flex: 1, transform: [{ rotate: '90deg' }] }} />
                </View>
                """), root -> root.component(Swatch.COMPONENT));

        for (int millis : new int[] {0, 250, 500, 1000}) {
            stepTo(millis);
            int red = Math.round(0.255f * millis);
            Screenshot screen = shoot();
            assertThat(screen.boundsOf(LIME)).isEqualTo(new Rectangle(millis / 5, 10, 50, 30));
            screen.expect(110, 110, red << 16 | BLUE);
            screen.expect(189, 189, red << 16);
            screen.expect(109, 109, BLACK);
            // Turned, faded, and cut to a circle.
            screen.expect(170, 300, (red / 2) << 16 | 0x80);
            screen.expect(130, 300, (red / 2) << 16);
            screen.expect(195, 255, BLACK);
        }
    }

    @Test
    void threeViewsLooksAsItDoesInJava2d() throws IOException {
        compare(Path.of("../examples/react/three-views.jsx"), 2, 1000, 2500, 4000, 5000);
    }

    @Test
    void ellipsesLookAsTheyDoInJava2d() throws IOException {
        compare(component("const oval = { borderRadius: '50%', backgroundColor: 'red' };", """
                        <View style={[at(0, 0, 400, 400), { backgroundColor: 'white' }]} />
                        <View style={[at(20, 20, 200, 60), oval, { borderWidth: 4, boxShadow: '0 8px 12px blue' }]} />
                        <View style={[at(260, 20, 60, 200), oval, { borderTopLeftRadius: 10, boxShadow: 'inset 0 0 12px blue' }]} />
                        <View style={[at(20, 140, 200, 80), oval, { overflow: 'hidden' }]}>
                          <View style={[at(0, 0, 100, 80), { backgroundColor: 'lime' }]} />
                        </View>
                        """), 8, 20);
    }

    @Test
    void bordersShadowsClipsGroupsAndImagesLookAsTheyDoInJava2d() throws IOException {
        BufferedImage quarters = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
        int[] colors = {0xffff0000, 0xff008000, 0x800000ff, 0};
        for (int i = 0; i < 32 * 32; i++) {
            quarters.setRGB(i % 32, i / 32, colors[i % 32 / 16 + i / 512 * 2]);
        }
        ImageIO.write(quarters, "png", folder.resolve("quarters.png").toFile());
        compare(Files.copy(Path.of("src/test/resources/gallery.jsx"), folder.resolve("gallery.jsx")), 8, 20);
    }

    /** On ANGLE, libGDX chooses the same generator of mipmaps as it is told to here. */
    @Test
    void anImageThatIsNotSquareIsDrawnWhereLibGdxWouldMakeItsMipmapsInSoftware() throws IOException {
        BufferedImage wide = new BufferedImage(64, 16, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 16; i++) {
            wide.setRGB(i % 64, i / 64, i % 2 == 0 ? RED : BLUE);
        }
        ImageIO.write(wide, "png", folder.resolve("wide.png").toFile());
        MipMapGenerator.setUseHardwareMipMap(false);
        try {
            show("", "<Image source={require('./wide.png')} style={at(10, 10, 16, 4)} />");
            shoot().expect(18, 12, 0x800080);
        } finally {
            MipMapGenerator.setUseHardwareMipMap(true);
        }
    }

    @Test
    void dashedAndDottedBordersLeaveGaps() throws IOException {
        show("", """
                <View style={[at(10, 10, 300, 100), { borderWidth: 5, borderColor: 'red', borderStyle: 'dashed' }]} />
                <View style={[at(10, 200, 300, 100), { borderWidth: 5, borderColor: 'red', borderStyle: 'dotted' }]} />
                """);
        Screenshot screen = shoot();

        // A dash and its gap are six widths long, and a dot and its gap two.
        assertThat(marksAlong(screen, 12)).isBetween(9L, 11L);
        assertThat(marksAlong(screen, 202)).isBetween(29L, 31L);
    }

    @Test
    void textWrapsAlignsAndKeepsTheColoursOfItsRuns() throws IOException {
        show("", """
                <Text style={[at(0, 0, 200, 200), { fontSize: 40, lineHeight: 50, color: 'red', textAlign: 'right' }]}>
                  HHHH <Text style={{ color: 'lime' }}>HHHH</Text>
                </Text>
                <Text numberOfLines={1} style={[at(0, 300, 200, 100), { fontSize: 40, color: 'blue' }]}>HHHH HHHH HHHH</Text>
                """);
        Screenshot screen = shoot();
        Rectangle first = screen.boundsOf(RED);

        // Inter's capitals are 0.727 em high.
        assertThat(first.height).isCloseTo(29, within(1));
        assertThat(first.x + first.width).isBetween(194, 200);
        assertThat(screen.boundsOf(LIME)).isEqualTo(new Rectangle(first.x, first.y + 50, first.width, first.height));
        assertThat(screen.boundsOf(BLUE).height).isCloseTo(29, within(1));
        assertThat(screen.boundsOf(BLUE).getMaxX()).isBetween(150.0, 200.0);
    }

    @Test
    void textSurvivesFillingTheGlyphTextureManyTimesInAFrame() throws IOException {
        show("const sizes = Array.from({ length: 12 }, (_, i) => 240 + i);", """
                <Text style={[at(0, 0, 200, 50), { fontSize: 40, color: 'red' }]}>HHHH</Text>
                {sizes.map((fontSize) => <Text key={fontSize} style={[at(0, 150, 9999, 300), { fontSize, color: 'blue' }]}>ABCDEFGHKMNOQRSUVWXYZ</Text>)}
                <Text style={[at(0, 50, 200, 50), { fontSize: 40, color: 'lime' }]}>HHHH</Text>
                """);
        Screenshot screen = shoot();

        assertThat(screen.boundsOf(RED).height).isCloseTo(29, within(1));
        assertThat(screen.boundsOf(LIME).getSize())
                .isEqualTo(screen.boundsOf(RED).getSize());
    }

    @Test
    void aFamilyOfTheGamesIsUsedWhereItIsNamed() throws IOException {
        add(component("", """
                <Text style={{ fontSize: 40, color: 'red', fontFamily: 'Title' }}>l</Text>
                <Text style={{ fontSize: 40, color: 'lime' }}>l</Text>
                """), RootBuilder::virtualClock);
        game.run(() -> {
            actor.addFont(
                    "title", 400, false, Gdx.files.classpath("com/formdev/flatlaf/fonts/inter/Inter-BoldItalic.otf"));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> actor.addFont("x", 400, false, Gdx.files.local("pom.xml")))
                    .withMessage("cannot read the font pom.xml: it is not a TrueType or OpenType font");
        });
        stepTo(0);
        Screenshot screen = shoot();

        assertThat(screen.boundsOf(RED).width).isGreaterThan(2 * screen.boundsOf(LIME).width);
    }

    @Test
    void itFollowsItsSizeItsViewportAndItsOwnTransformAndAlpha() throws IOException {
        show(
                "const Half = () => <View style={[at(0, 0, Native.useWindowDimensions().width / 2, '50%'), { backgroundColor: 'red', borderRadius: 9, overflow: 'hidden' }]}><View style={{ flex: 1, backgroundColor: 'lime' }} /></View>;",
                "<Half />");
        assertThat(shoot().boundsOf(LIME)).isEqualTo(new Rectangle(0, 0, 200, 200));

        game.run(() -> {
            stage.setViewport(new FitViewport(200, 100));
            stage.getViewport().update(SIDE, SIDE, true);
        });
        settle();
        assertThat(shoot().boundsOf(LIME)).isEqualTo(new Rectangle(0, 100, 200, 100));

        game.run(() -> {
            actor.setScale(0.5f);
            actor.setX(50);
        });
        assertThat(shoot().boundsOf(LIME)).isEqualTo(new Rectangle(100, 200, 100, 50));

        game.run(() -> actor.getColor().a = 0.5f);
        shoot().expect(150, 225, 0x008000);
    }

    @Test
    void itDrawsIntoTheGamesFrameBufferWithinItsScissorAndLeavesItsStateAlone() throws IOException {
        show(
                "",
                "<View style={{ flex: 1, opacity: 0.5, backgroundColor: 'red' }}><View style={{ flex: 1, backgroundColor: 'lime' }} /></View>");
        Screenshot screen = game.get(() -> {
            FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
            buffer.begin();
            Gdx.gl.glClearColor(0, 0, 1, 1);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            Gdx.gl.glEnable(GL20.GL_CULL_FACE);
            Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
            Gdx.gl.glScissor(0, 0, 100, SIDE);
            stage.draw();
            assertThat(Gdx.gl.glIsEnabled(GL20.GL_CULL_FACE)).isTrue();
            assertThat(Gdx.gl.glIsEnabled(GL20.GL_SCISSOR_TEST)).isTrue();
            Gdx.gl.glScissor(0, 0, 10, SIDE);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
            Screenshot taken = Screenshot.take();
            buffer.end();
            buffer.dispose();
            return taken;
        });

        screen.expect(5, 50, BLUE);
        screen.expect(99, 50, 0x008080);
        screen.expect(100, 50, BLUE);
    }

    @Test
    void aSquareAndARoundViewLookTheSameWhateverFollowsThemInTheirBatch() throws IOException {
        String square =
                "<View style={[at(10, 10, 30, 30), { backgroundColor: 'lime', transform: [{ rotate: '20deg' }] }]} />";
        String round = "<View style={[at(60, 10, 30, 30), { backgroundColor: 'red', borderRadius: 15 }]} />";
        String bordered = "<View style={[at(110, 10, 30, 30), { borderWidth: 4, borderColor: 'blue' }]} />";
        show("", square);
        Screenshot first = shoot();
        show("", square + round);
        Screenshot second = shoot();
        show("", square + round + bordered + square.replace("10, 10", "160, 10"));
        Screenshot all = shoot();

        for (int y = 0; y < 50; y++) {
            for (int x = 0; x < 50; x++) {
                all.expect(x, y, first.at(x, y));
                all.expect(150 + x, y, first.at(x, y));
                all.expect(50 + x, y, second.at(50 + x, y));
            }
        }
        all.expect(25, 25, LIME);
        all.expect(61, 11, BLACK);
        all.expect(111, 11, BLUE);
    }

    @Test
    void aThousandMovingViewsWithTextTakeOneDrawCallAndMakeNoGarbage() throws IOException {
        show("""
                const time = new Animated.Value(0);
                const run = () => Animated.timing(time, { toValue: 1, duration: 60000, useNativeDriver: true }).start();
                const style = { width: 10, height: 10, borderRadius: 3, borderWidth: 1, backgroundColor: 'red', transform: [{ translateX: time }] };
                const cells = Array.from({ length: 1000 }, (_, i) => <View key={i} style={{ ...style, opacity: 0.5, transform: [] }} />);
                """, """
                <Animated.View onLayout={run} style={{ flexDirection: 'row', flexWrap: 'wrap', transform: style.transform }}>{cells}</Animated.View>
                <Text style={{ color: 'white', textShadowRadius: 2, textShadowColor: 'blue' }}>Score</Text>
                """);
        game.run(() -> {
            var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 10; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                clock.step(0.016f);
                stage.hit(10, SIDE - 258, true);
                stage.draw();
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();

            GLProfiler profiler = new GLProfiler(Gdx.graphics);
            profiler.enable();
            stage.draw();
            profiler.disable();
            assertThat(profiler.getDrawCalls()).isOne();
            assertThat(profiler.getVertexCount().total).isGreaterThan(6000);
        });
    }

    @Test
    void aBoxThatIsRenderedAgainAndResizedLooksLikeANewOne() throws IOException {
        String box = "<View style={[{ width: '50%', height: '50%' }, props.style ?? FIRST]} />";
        String first =
                "const FIRST = { backgroundColor: 'red', borderWidth: 9, boxShadow: '9px 9px lime', opacity: 0.5 };";
        show(first, box);
        shoot();
        game.run(() -> actor.setProps(Map.of("style", Map.of("backgroundColor", "blue", "borderRadius", "50%"))));
        settle();
        shoot();
        game.run(() -> {
            actor.setFillParent(false);
            actor.setBounds(0, 200, 400, 200);
        });
        settle();
        Screenshot changed = shoot();

        show("", "<View style={{ width: 200, height: 100, backgroundColor: 'blue', borderRadius: '50%' }} />");
        Screenshot fresh = shoot();
        fresh.expect(100, 50, BLUE);
        assertThat(IntStream.range(0, SIDE * SIDE)
                        .filter(i -> changed.at(i % SIDE, i / SIDE) != fresh.at(i % SIDE, i / SIDE))
                        .count())
                .as("pixels that differ")
                .isZero();
    }

    private static long marksAlong(Screenshot screen, int y) {
        return IntStream.range(1, SIDE)
                .filter(x -> screen.at(x, y) >= 0x800000 && screen.at(x - 1, y) < 0x800000)
                .count();
    }

    /** A pixel may be off by a flat tolerance, and at an edge by half of that edge's contrast besides. */
    private void compare(Path file, int tolerance, int... times) throws IOException {
        show(file, root -> {});
        try (ReactRenderer java2d = new ReactRenderer(ScriptSource.file(file), SIDE, SIDE, 1, root -> {})) {
            java2d.stepTo(Duration.ZERO);
            for (int millis : times) {
                stepTo(millis);
                java2d.stepTo(ofMillis(millis));
                Screenshot actual = shoot();
                Screenshot expected = new Screenshot(java2d.paint());
                List<String> wrong = new ArrayList<>();
                for (int i = 0; i < SIDE * SIDE && wrong.size() < 20; i++) {
                    int x = i % SIDE;
                    int y = i / SIDE;
                    int excess = Screenshot.distance(actual.at(x, y), expected.at(x, y)) - tolerance;
                    if (excess > 0 && excess > expected.contrastAt(x, y) / 2) {
                        wrong.add("%d,%d is %06x and not %06x".formatted(x, y, actual.at(x, y), expected.at(x, y)));
                    }
                }
                assertThat(wrong).as("at %d ms", millis).isEmpty();
                assertThat(expected.boundsOf(WHITE).isEmpty()).isFalse();
            }
        }
    }
}
