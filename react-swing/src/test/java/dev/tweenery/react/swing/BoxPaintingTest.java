package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class BoxPaintingTest extends RenderRig {
    @Test
    void bordersMeetAlongTheDiagonalsAndEachCornerHasItsOwnRadius() throws IOException {
        show("""
                <View style={[at(0, 0, 100, 100), { backgroundColor: 'black', borderWidth: 10, borderTopWidth: 20,
                    borderColor: 'red', borderTopColor: 'lime' }]} />
                <View style={[at(200, 0, 100, 100), { backgroundColor: 'blue', borderTopLeftRadius: 50, borderBottomRightRadius: 20 }]} />
                <View style={[at(0, 200, 0, 0), { borderLeftWidth: 50, borderRightWidth: 50, borderBottomWidth: 100,
                    borderColor: 'transparent', borderBottomColor: 'red' }]} />
                <View style={[at(200, 200, 100, 100), { borderWidth: 4, borderStyle: 'dashed' }]} />""");
        assertPixel(50, 19, LIME);
        assertPixel(50, 20, BLACK);
        assertPixel(9, 50, RED);
        assertPixel(10, 50, BLACK);
        assertPixel(6, 10, LIME);
        assertPixel(3, 10, RED);

        // A corner's arc crosses the diagonal 0.293 of its radius from each edge.
        assertPixel(213, 13, WHITE);
        assertPixel(215, 15, BLUE);
        assertPixel(299, 0, BLUE);
        assertPixel(200, 99, BLUE);
        assertPixel(295, 95, WHITE);
        assertPixel(293, 93, BLUE);

        assertPixel(27, 250, RED);
        assertPixel(23, 250, WHITE);
        assertThat(IntStream.range(210, 282).filter(x -> pixel(x, 202) == BLACK))
                .hasSize(36);
    }

    @Test
    void aGroupFadesAsOneAndIsClippedAndOrderedAsStyled() throws IOException {
        show("""
                <View style={[at(0, 0, 60, 60), { opacity: 0.5, backgroundColor: 'red' }]}>
                  <View style={[at(30, 30, 60, 60), { backgroundColor: 'blue' }]} />
                </View>
                <View style={[at(200, 0, 100, 100), { overflow: 'hidden', borderRadius: 50, borderWidth: 5 }]}>
                  <View style={[at(-50, -50, 200, 200), { backgroundColor: 'lime' }]} />
                </View>
                <View style={[at(0, 200, 50, 50), { overflow: 'hidden' }]}>
                  <View style={[at(25, 25, 50, 50), { backgroundColor: 'red' }]} />
                </View>
                <View style={[at(200, 200, 50, 50), { zIndex: 1, backgroundColor: 'black' }]} />
                <View style={[at(225, 225, 50, 50), { backgroundColor: 'blue' }]} />""");
        assertPixel(10, 10, faded(RED, 0.5));
        assertPixel(45, 45, faded(BLUE, 0.5));
        assertPixel(89, 89, faded(BLUE, 0.5));
        assertPixel(250, 2, BLACK);
        assertPixel(250, 6, LIME);
        assertPixel(210, 10, WHITE);
        assertThat(boundsOf(RED)).isEqualTo(new Rectangle(25, 225, 25, 25));
        assertPixel(240, 240, BLACK);
    }

    @Test
    void aShadowFallsOffAsAGaussianAndDoesNotShowThroughItsBox() throws IOException {
        show("""
                <View style={[at(50, 50, 100, 100), { boxShadow: '10px 0 20px 5px black' }]} />
                <View style={[at(250, 50, 100, 100), { boxShadow: 'inset 10px 0 0 0 red' }]} />
                <View style={[at(50, 250, 100, 100), { opacity: 0.5, boxShadow: '0 20px 0 0 blue' }]} />""");
        // The edge is at 165, and one deviation is 10. These are the normal distribution at 1.05, 0.05 and -0.95.
        assertPixel(154, 100, faded(BLACK, 0.8531));
        assertPixel(164, 100, faded(BLACK, 0.5199));
        assertPixel(174, 100, faded(BLACK, 0.1711));
        assertPixel(149, 100, WHITE);
        assertThat(boundsOf(RED)).isEqualTo(new Rectangle(250, 50, 10, 100));
        assertPixel(100, 369, faded(BLUE, 0.5));
        assertPixel(100, 370, WHITE);
    }

    @Test
    void aRadiusOfFiftyPercentMakesAnEllipseOfTheBoxItsShadowAndItsClip() throws IOException {
        show("""
                <View style={[at(0, 0, 200, 60), { borderRadius: '50%', backgroundColor: 'red', boxShadow: '0 100px 0 0 blue' }]} />
                <View style={[at(0, 200, 200, 60), { borderRadius: '50%', overflow: 'hidden' }]}>
                  <View style={[at(20, 5, 160, 50), { backgroundColor: 'lime' }]} />
                </View>""");
        // At 0.6 of one half axis from the centre, an ellipse reaches 0.8 of the other.
        int[] colors = {RED, BLUE, LIME};
        for (int i = 0; i < colors.length; i++) {
            assertPixel(22, 100 * i + 12, colors[i]);
            assertPixel(22, 100 * i + 9, WHITE);
        }
    }

    @Test
    void aPerspectiveEnlargesTheNearSideAndABackFaceCanBeHidden() throws IOException {
        show("""
                <View style={[at(100, 100, 200, 100), { backgroundColor: 'red', transform: [{ perspective: 400 }, { rotateY: '60deg' }] }]}>
                  <View style={[at(150, 0, 50, 100), { backgroundColor: 'blue' }]} />
                </View>
                <View style={[at(0, 300, 50, 50), { backgroundColor: 'lime', backfaceVisibility: 'hidden', transform: [{ rotateX: '180deg' }] }]} />
                <View style={[at(100, 300, 50, 50), { backgroundColor: 'black', transform: [{ rotateX: '180deg' }] }]} />""");
        // A point x from the middle is x sin 60 further away, so it shrinks by 400 / (400 + x sin 60).
        DoubleUnaryOperator shrink = x -> 400 / (400 + x * Math.sin(Math.PI / 3));
        Rectangle red = boundsOf(RED);
        assertThat(red.getMinX()).isCloseTo(200 - 50 * shrink.applyAsDouble(-100), within(1.0));
        assertThat(red.getMinY()).isCloseTo(150 - 50 * shrink.applyAsDouble(-100), within(1.0));
        Rectangle blue = boundsOf(BLUE);
        assertThat(blue.getMinX()).isCloseTo(200 + 25 * shrink.applyAsDouble(50), within(1.0));
        assertThat(blue.getMaxX()).isCloseTo(200 + 50 * shrink.applyAsDouble(100), within(1.0));
        assertThat(blue.getMaxY()).isCloseTo(150 + 50 * shrink.applyAsDouble(50), within(1.0));
        assertPixel(25, 325, WHITE);
        assertPixel(125, 325, BLACK);
    }

    @Test
    void aPlaneThatReachesBehindTheEyeShowsOnlyWhatIsInFront() throws IOException {
        show("""
                <View style={[at(100, -300, 200, 1000), { backgroundColor: 'red', transform: [{ perspective: 100 }, { rotateX: '60deg' }] }]} />""");
        assertThat(boundsOf(RED).getMinY())
                .isCloseTo(200 - 250 * 100 / (100 + 500 * Math.sin(Math.PI / 3)), within(1.0));
        assertPixel(0, 399, RED);
    }

    @Test
    void atTwoHundredPercentEdgesAreStillOnePixelSharp() throws IOException {
        Path file = component(folder, "", """
                <View style={[at(10.5, 10, 20, 20), { opacity: 0.5, backgroundColor: 'blue', borderWidth: 0.5, borderColor: 'red' }]} />""");
        start(file, 2, root -> {});
        assertThat(picture.getWidth()).isEqualTo(800);
        assertPixel(20, 40, WHITE);
        assertPixel(21, 40, faded(RED, 0.5));
        assertPixel(22, 40, faded(BLUE, 0.5));
    }

    @Test
    void imagesAreFittedTintedTiledRoundedAndShrunkSmoothly() throws IOException {
        image("flag.png", 40, 20, (x, y) -> x < 20 ? 0xffff0000 : 0xff0000ff);
        image("half.png", 40, 40, (x, y) -> x < 20 ? 0xff123456 : 0);
        image("fine.png", 512, 512, (x, y) -> x % 4 == 0 ? 0xff000000 : 0xffffffff);
        show("""
                <Image source={require('./flag.png')} resizeMode="contain" style={at(0, 0, 80, 80)} />
                <Image source={require('./flag.png')} style={[at(100, 0, 80, 80), { borderRadius: 40 }]} />
                <Image source={require('./flag.png')} resizeMode="repeat" style={at(200, 0, 80, 80)} />
                <Image source={require('./half.png')} tintColor="lime" style={at(0, 100, 40, 40)} />
                <Image source={require('./fine.png')} style={at(100, 100, 30, 30)} />
                <Image source={require('./flag.png')} blurRadius={4} style={at(200, 100, 40, 20)} />""");
        assertThat(boundsOf(RED, 100, new Rectangle(80, 80))).isEqualTo(new Rectangle(0, 20, 40, 40));
        assertPixel(102, 40, RED);
        assertPixel(177, 40, BLUE);
        assertPixel(105, 5, WHITE);
        assertPixel(185, 40, WHITE);
        assertPixel(250, 70, RED);
        assertPixel(270, 70, BLUE);
        assertThat(boundsOf(LIME)).isEqualTo(new Rectangle(0, 100, 20, 40));
        IntStream.range(100, 130).forEach(x -> assertPixel(x, 115, faded(BLACK, 0.25)));
        assertPixel(200, 100, RED);
        assertThat(pixel(218, 110) & 0xff).isBetween(40, 80);
    }

    private void image(String name, int width, int height, BiFunction<Integer, Integer, Integer> color)
            throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, color.apply(i % width, i / width));
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }
}
