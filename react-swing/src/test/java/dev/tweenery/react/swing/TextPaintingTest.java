package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** In a monospaced font, where a character goes can be counted. */
class TextPaintingTest extends RenderRig {
    private static final double ADVANCE = new Font(Font.MONOSPACED, Font.PLAIN, 20)
            .getStringBounds("m", new FontRenderContext(null, true, true))
            .getWidth();

    /** A text with room for ten characters, in the nth band of 100 points. */
    private static final String TEN = """
            const Ten = ({ n = 0, left = 0, style, ...rest }) => <Text {...rest} style={[{ position: 'absolute', left, top: n * 100,
                width: %s, fontFamily: 'monospace', fontSize: 20, lineHeight: 30 }, style]} />;
            const Mark = ({ color, ...rest }) => <Text {...rest} style={{ color, backgroundColor: color }} />;
            """.formatted(Math.ceil(10.5 * ADVANCE));

    @Test
    void wordsWrapAndANestedSpanGoesWithThem() throws IOException {
        showTexts("""
                <Ten>one two <Mark color="red">three</Mark></Ten>
                <Ten n={1}>abcdefghijk<Mark color="lime">l</Mark></Ten>
                <Ten n={2}>a{'\\n\\n'}b<Mark color="blue">c</Mark></Ten>""");
        assertCells(RED, 0, 5, 30);
        assertCells(LIME, 1, 2, 130);
        assertCells(BLUE, 1, 2, 260);
    }

    @Test
    void linesAreAlignedAndLettersSpaced() throws IOException {
        showTexts("""
                <Ten style={{ textAlign: 'center' }}><Mark color="red">ab</Mark></Ten>
                <Ten n={1} style={{ textAlign: 'justify' }}>a b <Mark color="lime">c</Mark> overflows</Ten>
                <Ten n={2} style={{ letterSpacing: %s }}>ab<Mark color="blue">c</Mark></Ten>""".formatted(ADVANCE));
        assertCells(RED, 4.25, 6.25, 0);
        assertCells(LIME, 9.5, 10.5, 100);
        assertCells(BLUE, 4, 6, 200);
    }

    @Test
    void whatDoesNotFitInItsLinesIsCutWhereAsked() throws IOException {
        showTexts("""
                <Ten numberOfLines={2}>first one and then a lot more</Ten><Ten left={200}>first one and then…</Ten>
                <Ten n={1} numberOfLines={1} ellipsizeMode="head">abcdefghijklmnop</Ten><Ten n={1} left={200}>…hijklmnop</Ten>
                <Ten n={2} numberOfLines={1} ellipsizeMode="middle">abcdefghijklmnop</Ten><Ten n={2} left={200}>abcd…lmnop</Ten>
                <Ten n={3} numberOfLines={1} ellipsizeMode="clip">abcdefghijklmnop</Ten><Ten n={3} left={200}>abcdefghij</Ten>""");
        assertThat(boundsOf(BLACK).getMaxY()).isGreaterThan(310);
        assertThat(pixels(0, 0, 200, 400)).isEqualTo(pixels(200, 0, 200, 400));
    }

    @Test
    void rightToLeftWordsAreReordered() throws IOException {
        showTexts("<Ten><Mark color='red'>של</Mark><Mark color='blue'>ום</Mark></Ten>");
        assertThat(boundsOf(BLUE).getCenterX()).isLessThan(boundsOf(RED).getMinX());
    }

    @Test
    void linesAndShadowsFollowTheGlyphs() throws IOException {
        showTexts("""
                <Ten style={{ color: 'red', textDecorationLine: 'underline line-through' }}>{'\\u00a0\\u00a0\\u00a0'}</Ten>
                <Ten n={1} style={{ color: 'lime', textShadowColor: 'blue', textShadowOffset: { width: 0, height: 40 }, textShadowRadius: 0.1 }}>HH</Ten>""");
        assertThat(boundsOf(RED).getWidth()).isCloseTo(3 * ADVANCE, within(1.0));
        assertThat(boundsOf(RED).getHeight()).isBetween(6.0, 12.0);
        assertThat(boundsOf(BLUE).getCenterY()).isCloseTo(boundsOf(LIME).getCenterY() + 40, within(1.0));
    }

    @Test
    void aNestedSpanCanBePressed() throws IOException {
        List<Object> presses = new ArrayList<>();
        Path file = component(folder, TEN, "<Ten>one <Text onPress={() => props.onLink('two')}>two</Text></Ten>");
        start(file, 1, root -> root.event("onLink", presses::addAll));
        for (int cell : new int[] {1, 5}) {
            renderer.root().pointerDown(cell * ADVANCE, 15);
            playTo(cell * 200L);
            renderer.root().pointerUp(cell * ADVANCE, 15);
            playTo(cell * 200L + 200);
        }
        assertThat(presses).containsExactly("two");
    }

    private void showTexts(String jsx) throws IOException {
        start(component(folder, TEN, jsx), 1, root -> {});
    }

    private void assertCells(int color, double from, double to, int top) {
        Rectangle bounds = boundsOf(color);
        assertThat(bounds.getMinX()).isCloseTo(from * ADVANCE, within(1.5));
        assertThat(bounds.getMaxX()).isCloseTo(to * ADVANCE, within(1.5));
        assertThat(bounds.y).isEqualTo(top);
        assertThat(bounds.height).isEqualTo(30);
    }
}
