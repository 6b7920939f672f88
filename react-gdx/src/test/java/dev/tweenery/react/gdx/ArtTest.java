package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each scene is checked on the GPU and in Java2D, against the same values. */
@Tag("slow")
class ArtTest extends GameRig {
    private static final int MAGENTA = 0xff00ff;
    private static final String IMPORTS = "import { imageRegion } from 'tweenery';"
            + "import LinearGradient from 'react-native-linear-gradient';"
            + "import * as Expo from 'expo-linear-gradient';";

    @Test
    void photosAreUprightInAllEightOrientations() throws IOException {
        // What the standard says is at the upright top left, top right, bottom left and bottom right.
        int[][] upright = {
            {RED, LIME, BLUE, WHITE}, {LIME, RED, WHITE, BLUE}, {WHITE, BLUE, LIME, RED}, {BLUE, WHITE, RED, LIME},
            {RED, BLUE, LIME, WHITE}, {BLUE, RED, WHITE, LIME}, {WHITE, LIME, BLUE, RED}, {LIME, WHITE, RED, BLUE}
        };
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(image(96, 64, (x, y) -> upright[0][x / 48 + y / 32 * 2]), "jpg", plain);
        StringBuilder jsx = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            ByteArrayOutputStream photo = new ByteArrayOutputStream();
            photo.write(plain.toByteArray(), 0, 20);
            photo.write(HexFormat.of()
                    .parseHex("ffe100224578696600004d4d002a00000008000101120003000000010%03x000000000000"
                            .formatted(i + 1)));
            photo.write(plain.toByteArray(), 20, plain.size() - 20);
            Files.write(folder.resolve(i + ".jpg"), photo.toByteArray());
            jsx.append("<Image source={require('./%d.jpg')} style={{position: 'absolute', left: %d, top: %d}} />"
                    .formatted(i, i % 4 * 100, i / 4 * 100));
        }
        inBoth(jsx.toString(), screen -> {
            for (int i = 0; i < 8; i++) {
                int width = i < 4 ? 96 : 64;
                int height = i < 4 ? 64 : 96;
                for (int corner = 0; corner < 4; corner++) {
                    int x = i % 4 * 100 + corner % 2 * (width - 1);
                    int y = i / 4 * 100 + corner / 2 * (height - 1);
                    screen.expect(x, y, upright[i][corner]);
                }
                screen.expect(i % 4 * 100 + width, i / 4 * 100, BLACK);
                screen.expect(i % 4 * 100, i / 4 * 100 + height, BLACK);
            }
        });
    }

    @Test
    void aPngIsTurnedByItsExifTooAndItsRegionsCountFromTheUprightCorner() throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(image(40, 20, (x, y) -> x < 20 ? RED : BLUE), "png", plain);
        byte[] chunk = HexFormat.of().parseHex("655849664d4d002a00000008000101120003000000010006000000000000");
        CRC32 sum = new CRC32();
        sum.update(chunk);
        ByteBuffer turned = ByteBuffer.allocate(plain.size() + chunk.length + 8)
                .put(plain.toByteArray(), 0, 33)
                .putInt(chunk.length - 4)
                .put(chunk)
                .putInt((int) sum.getValue())
                .put(plain.toByteArray(), 33, plain.size() - 33);
        Files.write(folder.resolve("turned.png"), turned.array());
        inBoth("""
                <Image source={imageRegion(require('./turned.png'), {x: 0, y: 15, width: 20, height: 25})} />
                """, screen -> {
            assertThat(screen.boundsOf(RED)).isEqualTo(new Rectangle(0, 0, 20, 5));
            assertThat(screen.boundsOf(BLUE)).isEqualTo(new Rectangle(0, 5, 20, 20));
        });
    }

    @Test
    void aRegionShowsNothingOfItsNeighboursHoweverItIsDrawn() throws IOException {
        png("sheet", 128, 128, (x, y) -> x >= 33 && x < 97 && y >= 33 && y < 97 ? LIME : MAGENTA);
        inBoth(
                """
                {[{}, {blurRadius: 6}, {resizeMode: 'repeat'}, {capInsets: {left: 9, top: 9}}].flatMap((props, row) =>
                  [5, 21, 64, 90].map((side, column) =>
                    <Image key={4 * row + column} {...props}
                      source={imageRegion(require('./sheet.png'), {x: 33, y: 33, width: 64, height: 64})}
                      style={[at(100 * column + 5, 100 * row + 5, side, side),
                        {transform: [{translateX: 0.3}, {rotate: `${column % 2 * 5}deg`}]}]} />))}
                """,
                screen -> {
                    assertThat(IntStream.range(0, SIDE * SIDE).map(i -> screen.at(i % SIDE, i / SIDE) & MAGENTA))
                            .allMatch(stray -> stray == 0);
                    for (int i = 0; i < 16; i++) {
                        int middle = 5 + new int[] {5, 21, 64, 90}[i % 4] / 2;
                        screen.expect(i % 4 * 100 + middle, i / 4 * 100 + middle, LIME);
                    }
                });
    }

    @Test
    void aRegionThatIsRotatedAndTrimmedIsPutBackAsItWas() throws IOException {
        // Upright it is 20 by 10, with red at the left. Turned clockwise, red is at the top.
        png("sheet", 40, 40, (x, y) -> x < 5 || x >= 15 || y < 8 || y >= 28 ? MAGENTA : y < 18 ? RED : BLUE);
        inBoth("""
                <Image style={{position: 'absolute', left: 100, top: 100}} source={imageRegion(require('./sheet.png'),
                  {x: 5, y: 8, width: 20, height: 10, rotated: true, offsetX: 3, offsetY: 7, originalWidth: 30, originalHeight: 30})} />
                """, screen -> {
            assertThat(screen.boundsOf(RED)).isEqualTo(new Rectangle(103, 107, 10, 10));
            assertThat(screen.boundsOf(BLUE)).isEqualTo(new Rectangle(113, 107, 10, 10));
        });
    }

    @Test
    void pixelArtKeepsItsEdges() throws IOException {
        png("checks", 2, 2, (x, y) -> x == y ? RED : BLUE);
        inBoth("""
                <Image source={require('./checks.png')} style={[at(0, 0, 100, 100), {imageRendering: 'pixelated'}]} />
                <Image source={require('./checks.png')} style={at(0, 200, 100, 100)} />
                """, screen -> {
            screen.expect(49, 49, RED);
            screen.expect(50, 49, BLUE);
            screen.expect(50, 50, RED);
            // The middle of that pixel is 0.49 of the way between the middles of two texels.
            screen.expect(49, 210, 130 << 16 | 125);
        });
    }

    @Test
    void aNinePatchKeepsItsCapsAndStretchesOrTilesTheRest() throws IOException {
        png("frame", 12, 12, (x, y) -> {
            int caps = (x < 3 || x >= 7 ? 1 : 0) + (y < 4 || y >= 10 ? 1 : 0);
            return caps == 2 ? RED : caps == 1 ? LIME : x < 5 ? BLUE : WHITE;
        });
        inBoth("""
                {[[at(10, 10, 108, 56)], [at(10, 100, 108, 56), 'repeat'], [at(200, 10, 4, 3)],
                  [[at(200, 200, 100, 100), {transform: [{rotate: '30deg'}]}]]].map(([style, mode], key) =>
                  <Image key={key} source={require('./frame.png')} style={style} resizeMode={mode}
                    capInsets={{left: 3, top: 4, right: 5, bottom: 2}} />)}
                """, screen -> {
            for (int top : new int[] {10, 100}) {
                screen.expect(12, top + 3, RED);
                screen.expect(13, top + 3, LIME);
                screen.expect(112, top, LIME);
                screen.expect(113, top + 54, RED);
                screen.expect(117, top + 53, LIME);
                screen.expect(13, top + 4, BLUE);
                screen.expect(112, top + 53, WHITE);
            }
            screen.expect(35, 30, BLUE);
            assertThat(IntStream.range(13, 21).map(x -> screen.at(x, 120)))
                    .containsExactly(BLUE, BLUE, WHITE, WHITE, BLUE, BLUE, WHITE, WHITE);
            screen.expect(200, 10, RED);
            screen.expect(203, 12, RED);
            // No seam lets the black through.
            for (int i = 0; i < SIDE * SIDE; i++) {
                int row = i / SIDE;
                if (Math.hypot(i % SIDE - 249.5, row - 249.5) < 49) {
                    assertThat(Screenshot.distance(screen.at(i % SIDE, i / SIDE), BLACK))
                            .isEqualTo(255);
                }
            }
        });
    }

    @Test
    void gradientsLieAsCssSays() throws IOException {
        inBoth(
                """
                <View style={[at(0, 0, 100, 50), {backgroundImage: 'linear-gradient(to right, red, blue)'}]} />
                <View style={[at(0, 50, 100, 50), {experimental_backgroundImage: 'linear-gradient(red 20px, lime 20px)'}]} />
                <View style={[at(100, 0, 200, 50), {backgroundImage: 'linear-gradient(to top right, red 50%, blue 50%)'}]} />
                <View style={[at(0, 100, 200, 100), {backgroundImage: 'radial-gradient(closest-side, white, black)'}]} />
                <View style={[at(200, 100, 200, 100), {backgroundImage: 'radial-gradient(circle at left top, white, black)'}]} />
                <View style={[at(0, 200, 100, 50), {backgroundImage: 'linear-gradient(90deg, red, transparent), linear-gradient(blue, blue)'}]} />
                <View style={[at(100, 200, 100, 50), {backgroundImage: 'linear-gradient(90deg, black, 20.5%, white)'}]} />
                <View style={[at(200, 200, 100, 100), {borderRadius: 50, opacity: 0.5, backgroundImage: 'linear-gradient(red, red)'}]} />
                <LinearGradient colors={['red', 'lime', 'blue']} locations={[0, 0.2, 1]} start={{x: 0.5, y: 0}} end={{x: 1, y: 0}} style={at(0, 300, 200, 50)} />
                <LinearGradient colors={['red', 'blue']} useAngle angle={270} style={at(200, 300, 100, 50)} />
                <Expo.LinearGradient colors={['red', 'blue']} style={at(300, 300, 50, 100)} />
                """,
                screen -> {
                    screen.expect(24, 10, mix(RED, BLUE, 0.245));
                    screen.expect(50, 69, RED);
                    screen.expect(50, 70, LIME);
                    screen.expect(110, 5, RED);
                    screen.expect(110, 0, BLUE);
                    screen.expect(290, 44, BLUE);
                    screen.expect(290, 49, RED);
                    screen.expect(149, 150, mix(WHITE, BLACK, 0.495));
                    screen.expect(100, 174, mix(WHITE, BLACK, 0.49));
                    screen.expect(259, 179, mix(WHITE, BLACK, Math.hypot(59.5, 79.5) / Math.hypot(200, 100)));
                    screen.expect(49, 210, mix(RED, BLUE, 0.495));
                    screen.expect(120, 210, 0x808080);
                    screen.expect(250, 250, 0x800000);
                    screen.expect(205, 205, BLACK);
                    screen.expect(50, 310, RED);
                    screen.expect(159, 310, mix(LIME, BLUE, (0.595 - 0.2) / 0.8));
                    screen.expect(224, 310, mix(BLUE, RED, 0.245));
                    screen.expect(310, 324, mix(RED, BLUE, 0.245));
                });
    }

    @Test
    void whatSticksOutOfAViewThatIsOutOfSightIsStillDrawnAndClipped() throws IOException {
        inBoth("""
                <View style={[at(-500, 0, 50, 50), {opacity: 0.5, backgroundColor: 'blue'}]}>
                  <View style={[at(510, 10, 20, 20), {backgroundColor: 'red'}]} />
                </View>
                <View style={[at(-100, 100, 50, 50), {boxShadow: '120px 0 0 lime'}]} />
                <View style={[at(100, 200, 50, 50), {overflow: 'hidden'}]}>
                  <View style={[at(-25, -25, 100, 100), {backgroundColor: 'blue', transform: [{rotate: '30deg'}]}]} />
                </View>
                <View style={[at(300, 300, 50, 50), {backgroundColor: 'white', transform: [{rotate: '90deg'}]}]} />
                """, screen -> {
            screen.expect(20, 20, 0x800000);
            assertThat(screen.boundsOf(LIME)).isEqualTo(new Rectangle(20, 100, 50, 50));
            assertThat(screen.boundsOf(BLUE)).isEqualTo(new Rectangle(100, 200, 50, 50));
            assertThat(screen.boundsOf(WHITE)).isEqualTo(new Rectangle(300, 300, 50, 50));
        });
    }

    private void inBoth(String jsx, Consumer<Screenshot> check) throws IOException {
        Path file = component(IMPORTS, "<View style={{flex: 1, backgroundColor: 'black'}}>" + jsx + "</View>");
        show(file, root -> {});
        try (ReactRenderer java2d =
                new ReactRenderer(ScriptSource.file(file), SIDE, SIDE, 1, root -> root.onError(errors::add))) {
            java2d.stepTo(Duration.ZERO);
            List<Screenshot> screens = List.of(shoot(), new Screenshot(java2d.paint()));
            assertThat(errors).isEmpty();
            assertThat(screens).allSatisfy(check);
        }
    }

    private void png(String name, int width, int height, IntBinaryOperator color) throws IOException {
        ImageIO.write(
                image(width, height, color),
                "png",
                folder.resolve(name + ".png").toFile());
    }

    static BufferedImage image(int width, int height, IntBinaryOperator color) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, color.applyAsInt(i % width, i / width));
        }
        return image;
    }

    private static int mix(int from, int to, double share) {
        return IntStream.of(0, 8, 16)
                .map(shift ->
                        (int) Math.round((1 - share) * (from >> shift & 0xff) + share * (to >> shift & 0xff)) << shift)
                .sum();
    }
}
