package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.Bitmap;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SvgTest extends RenderRig {
    private static final String IMPORTS = """
            import Svg, { Circle, ClipPath, Defs, Ellipse, G, Line, LinearGradient, Mask, Path, Pattern, Polygon,
              RadialGradient, Rect, Stop, Symbol, Text as SvgText, TSpan, Use } from 'react-native-svg';
            """;

    private final List<String> console = new ArrayList<>();

    private void draw(String statements, String jsx, double scale) throws IOException {
        start(
                component(folder, IMPORTS + statements, jsx),
                scale,
                root -> root.onConsole((level, text) -> console.add(text)));
    }

    private void draw(String elements) throws IOException {
        draw("", "<Svg width='400' height={400}>" + elements + "</Svg>", 1);
    }

    private void assertBounds(int color, int x, int y, int width, int height) {
        assertThat(boundsOf(color)).isEqualTo(new Rectangle(x, y, width, height));
    }

    @Test
    void shapesInheritFromGroupsAndTakeEveryKindOfTransform() throws IOException {
        draw("""
                <G fill="red" x={10} y={20}><Rect x="5" y="5" width="10%" height={30} /></G>
                <G color="lime" transform="translate(200) rotate(90)"><Polygon points={[[0, 0], [40, 0], [40, 10], [0, 10]]} fill="currentColor" /></G>
                <Rect width={20} height={10} fill="blue" transform={[{ translateY: 100 }, { scale: 2 }]} />
                <Path d="M100 100h40v10h-40z" rotation={90} origin="100, 100" />
                """);
        assertBounds(RED, 15, 25, 40, 30);
        assertBounds(LIME, 190, 0, 10, 40);
        assertBounds(BLUE, 0, 100, 40, 20);
        assertBounds(BLACK, 90, 100, 10, 40);
    }

    @Test
    void aViewBoxMeetsSlicesOrStretchesAtTheDensityOfTheScreen() throws IOException {
        String svg =
                "<Svg width={100} height={40} viewBox='10 10 10 10' preserveAspectRatio='%s'><Rect x={10} y={10} width={5} height={5} fill='%s' /></Svg>";
        draw(
                "",
                svg.formatted("xMaxYMid", "red")
                        + svg.formatted("xMinYMin slice", "lime")
                        + svg.formatted("none", "blue"),
                2);
        assertBounds(RED, 120, 0, 40, 40);
        assertBounds(LIME, 0, 80, 100, 80);
        assertBounds(BLUE, 0, 160, 100, 40);
        assertPixel(120, 39, RED);
        assertPixel(119, 39, WHITE);
    }

    @Test
    void definitionsServeAsClipsMasksGradientsAndCopies() throws IOException {
        draw("""
                <Rect width={100} height={100} fill="red" clipPath="url(#two)" />
                <Rect x={100} width={200} height={10} fill="url(#fade)" />
                <Ellipse cx={200} cy={100} rx={80} ry={40} fill="url(#glow)" />
                <Use href="#tile" x={300} y={300} fill="lime" />
                <Use href="#icon" y={300} width={50} height={50} />
                <Rect y={200} width={100} height={50} fill="blue" mask="url(#half)" />
                <Defs>
                  <ClipPath id="two"><Rect x={10} y={10} width={10} height={10} /><Circle cx={50} cy={50} r={10} /></ClipPath>
                  <LinearGradient id="fade"><Stop offset="0" stopColor="black" /><Stop offset="100%" stopColor="black" stopOpacity={0} /></LinearGradient>
                  <RadialGradient id="glow"><Stop offset={0.5} stopColor="yellow" /><Stop offset={0.5} stopColor="cyan" /></RadialGradient>
                  <Rect id="tile" width={20} height={30} />
                  <Symbol id="icon" viewBox="0 0 1 1"><Rect width={1} height={0.5} fill="magenta" /></Symbol>
                  <Mask id="half"><Rect width={50} height={400} fill="white" /></Mask>
                </Defs>
                """);
        assertBounds(RED, 10, 10, 50, 50);
        assertPixel(30, 30, WHITE);
        assertPixel(200, 5, faded(BLACK, 0.5));
        assertPixel(236, 100, 0xffff00);
        assertPixel(200, 124, 0x00ffff);
        assertBounds(LIME, 300, 300, 20, 30);
        assertBounds(0xff00ff, 0, 300, 50, 25);
        assertBounds(BLUE, 0, 200, 50, 50);
    }

    @Test
    void aMaskShowsOnlyItsRegionInEitherUnits() throws IOException {
        draw("""
                <Mask id="user" maskUnits="userSpaceOnUse" x={10} y={20} width={30} height="10%"><Rect width={400} height={400} fill="white" /></Mask>
                <Mask id="box" x="25%" y={0.5} width={0.5}><Rect width={400} height={400} fill="white" /></Mask>
                <Mask id="all"><Rect width={400} height={400} fill="white" /></Mask>
                <Rect width={100} height={100} fill="red" mask="url(#user)" />
                <G x={200} fill="blue" mask="url(#box)">
                  <Rect x={20} y={100} width={40} height={40} /><G x={60}><Rect y={100} width={40} height={40} /></G>
                </G>
                <Rect x={20} y={300} width={20} height={20} stroke="lime" strokeWidth={20} mask="url(#all)" />
                """);
        assertBounds(RED, 10, 20, 30, 40);
        assertBounds(BLUE, 240, 120, 40, 20);
        assertBounds(LIME, 10, 290, 40, 40);
        assertThat(console).isEmpty();
    }

    @Test
    void aGroupFadesAsOne() throws IOException {
        draw(
                "<G opacity={0.5}><Rect width={20} height={20} fill='blue' /><Rect width={10} height={10} fill='red' /></G>");
        assertPixel(5, 5, faded(RED, 0.5));
    }

    @Test
    void textIsAnchoredAndItsSpansFollowEachOther() throws IOException {
        draw(
                "<SvgText x={200} y={100} fontSize={40} textAnchor='end' fill='red'>HH<TSpan fill='blue' dy={50}>H</TSpan></SvgText>");
        assertThat(boundsOf(RED).getMaxY()).isEqualTo(100);
        assertThat(boundsOf(BLUE).getMaxY()).isEqualTo(150);
        assertThat(boundsOf(BLUE).getMaxX()).isBetween(192.0, 200.0);
        assertThat(boundsOf(BLUE).x - boundsOf(RED).getMaxX()).isBetween(1.0, 12.0);
    }

    @Test
    void theNativeDriverMovesNumbersColoursTextsAndTransformsAndOnlyChangesAreDrawn() throws IOException {
        draw("""
                const [ALine, APath, ARect] = [Line, Path, Rect].map((each) => Animated.createAnimatedComponent(each));
                const t = new Animated.Value(0);
                const to = (...outputRange) => t.interpolate({ inputRange: [0, 1], outputRange });
                Animated.timing(t, { toValue: 1, duration: 1000, easing: (x) => x, useNativeDriver: true }).start();
                """, """
                <Svg width={400} height={400}>
                  <ALine x2={200} y1={10} y2={10} stroke="red" strokeWidth={4} strokeDasharray={200} strokeDashoffset={to(200, 0)} />
                  <APath d={to('M0 50h0v10H0z', 'M0 50h200v10H0z')} fill="lime" />
                  <ARect y={100} width={10} height={10} fill="blue" style={{ transform: [{ translateX: to(0, 200) }] }} />
                  <ARect y={150} width={10} height={10} fill="magenta" transform={[{ translateX: to(0, 200) }]} />
                  <ARect y={200} width={10} height={10} fill={to('#000', '#888')} />
                </Svg>
                """, 1);
        playTo(500);
        assertBounds(RED, 0, 8, 100, 4);
        assertBounds(LIME, 0, 50, 100, 10);
        assertBounds(BLUE, 100, 100, 10, 10);
        assertBounds(0xff00ff, 100, 150, 10, 10);
        assertPixel(5, 205, 0x444444);

        playTo(1200);
        assertBounds(RED, 0, 8, 200, 4);
        Bitmap bitmap = renderer.root().view().child(0).child(0).picture().bitmap(1);
        int version = bitmap.version();
        playTo(1300);
        assertThat(bitmap.version()).isEqualTo(version);
    }

    @Test
    void aPressReachesOnlyTheShapeUnderItAndRendersChangeThePicture() throws IOException {
        draw("""
                function Dots() {
                  const [gone, setGone] = React.useState(false);
                  return <Svg width={200} height={200} viewBox="0 0 20 20">
                    <Rect width={20} height={20} fill="blue" onPress={() => console.log('back')} />
                    {!gone && <G onPress={() => setGone(true)}><Circle cx={10} cy={10} r={5} fill="red" /></G>}
                  </Svg>;
                }
                """, "<Dots />", 1);
        tap(55, 55, 100);
        assertThat(console).containsExactly("back");
        assertPixel(100, 100, RED);
        tap(100, 100, 300);
        assertThat(console).containsExactly("back");
        assertPixel(100, 100, BLUE);
    }

    @Test
    void whatIsIgnoredIsNamedAndTheRestIsDrawn() throws IOException {
        draw("""
                <Pattern id="dots" />
                <Path d="M0 0 L nonsense" />
                <G id="loop"><Use href="#loop" /></G>
                <Circle r={5} fill="url(#nowhere)" />
                <Rect width={10} height={10} fill="red" filter="url(#blur)" strokeWidth="wide" />
                """);
        assertBounds(RED, 0, 0, 10, 10);
        playTo(20);
        assertThat(String.join("\n", console))
                .contains("Pattern is ignored", "d of Path", "#loop", "#nowhere", "filter of Rect", "but was wide");
    }

    private void tap(int x, int y, long millis) {
        renderer.root().pointerDown(x, y);
        playTo(millis);
        renderer.root().pointerUp(x, y);
        playTo(millis + 100);
    }
}
