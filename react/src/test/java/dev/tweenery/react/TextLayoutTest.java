package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.view.Paragraph.Align;
import dev.tweenery.react.view.Side;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextLayoutTest extends RootFixture {
    @Test
    void anEmptyTextIsOneLineHighAndHasNoWidth() {
        run("""
                export default () => <View style={{alignItems: 'flex-start'}}>
                  <Text testID="empty" style={{fontSize: 20}}>{''}</Text>
                  <Text testID="childless" style={{fontSize: 10}} />
                  <Text testID="nested" style={{fontSize: 30}}><Text>{null}</Text></Text>
                </View>;""");

        assertThat(box(view("empty"))).isEqualTo(box(0, 0, 0, 20));
        assertThat(box(view("childless"))).isEqualTo(box(0, 20, 0, 10));
        assertThat(box(view("nested"))).isEqualTo(box(0, 30, 0, 30));
    }

    @Test
    void aTextIsNoHigherThanItsContainerUnlessThatScrolls() {
        run("""
                const long = id => <Text testID={id} style={{fontSize: 10}}>{'x'.repeat(100)}</Text>;
                export default () => <View style={{width: 100}}>
                  <View style={{height: 25}}>{long('fixed')}</View>
                  <View style={{maxHeight: 30}}>{long('bounded')}</View>
                  <View style={{height: 25}}><ScrollView>{long('scrolled')}</ScrollView></View>
                </View>;""");

        assertThat(Stream.of("fixed", "bounded", "scrolled").map(id -> view(id).height()))
                .containsExactly(25.0, 30.0, 50.0);
    }

    @Test
    void alignmentFollowsTheDirectionOfTheLayout() {
        run("""
                export default ({direction}) => <View style={{direction}}>
                  {['auto', 'start', 'end', 'left', 'right'].map(textAlign =>
                    <Text key={textAlign} style={{textAlign}}>a</Text>)}
                </View>;""");
        assertThat(aligns()).containsExactly(Align.LEFT, Align.LEFT, Align.RIGHT, Align.LEFT, Align.RIGHT);

        root.setProps(Map.of("direction", "rtl"));
        advance(0);

        assertThat(aligns()).containsExactly(Align.RIGHT, Align.RIGHT, Align.LEFT, Align.RIGHT, Align.LEFT);
    }

    @Test
    void linesCanStandInTheMiddleOrAtTheBottom() {
        run("""
                const style = {height: 54, padding: 2, fontSize: 10};
                export default () => <View>
                  <Text testID="center" style={[style, {textAlignVertical: 'center'}]}>a</Text>
                  <Text testID="bottom" style={[style, {verticalAlign: 'bottom'}]}>a</Text>
                </View>;""");

        assertThat(view("center").inset(Side.TOP)).isEqualTo(22);
        assertThat(view("bottom").inset(Side.TOP)).isEqualTo(42);
    }

    @Test
    void aWrappedLineKeepsTheDirectionOfItsParagraph() {
        run("""
                const style = {fontSize: 20, width: 60};
                export default () => <View>
                  <Text testID="wrapped" style={style}>אבגדה ab גד</Text>
                  <Text testID="told" style={[style, {writingDirection: 'rtl'}]}>ab!</Text>
                </View>;""");

        assertThat(pieces("wrapped", 1)).containsExactly(" גד", "ab");
        assertThat(pieces("told", 0)).containsExactly("!", "ab");
    }

    @Test
    void onTextLayoutHearsOfAllLinesOnce() {
        run("""
                const tell = e => console.log(e.nativeEvent.lines.map(l => [l.text, l.x, l.y, l.width]).join(';'));
                export default ({top = 0}) => <Text numberOfLines={1} onTextLayout={tell}
                  style={{top, fontSize: 20, width: 50, textAlign: 'right'}}>abc def</Text>;""");

        root.setProps(Map.of("top", 5));
        advance(20);

        assertThat(logged).containsExactly("abc ,20,0,30;def,20,20,30");
    }

    /** From the left. */
    private Stream<String> pieces(String testId, int line) {
        TextBlock<FakeLayer.Boxes> block = TextBlock.of(view(testId).paragraph(), 60, layer::typeface);
        return block.lines().get(line).pieces().stream()
                .map(piece -> piece.glyphs().text());
    }

    private Stream<Align> aligns() {
        return all(root.view())
                .filter(view -> view.paragraph() != null)
                .map(view -> view.paragraph().align());
    }
}
