package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RightToLeftTest extends ScrollFixture {
    private static final String SIDES = """
            import {I18nManager} from 'react-native';
            console.log(I18nManager.isRTL);
            const box = {width: 50, height: 50};
            export default ({direction}) => <View style={{direction}}>
              <View testID="start" style={[box, {marginStart: 10, borderStartWidth: 2, borderStartColor: 'red', borderTopStartRadius: 5}]} />
              <View testID="left" style={[box, {position: 'absolute', left: 10, borderLeftWidth: 2, borderLeftColor: 'red', borderTopLeftRadius: 5}]} />
              <Text testID="text">a</Text>
            </View>;
            """;

    @Test
    void aDirectionStyleTurnsStartAndEndOnly() {
        run(SIDES);
        assertMarkedOn(Side.LEFT, view("start"));
        root.setProps(Map.of("direction", "rtl"));
        advance(0);
        assertMarkedOn(Side.RIGHT, view("start"));
        assertMarkedOn(Side.LEFT, view("left"));
        assertThat(view("text").paragraph().align()).isEqualTo(Paragraph.Align.RIGHT);
        assertThat(logged).containsExactly("false");
    }

    @Test
    void aRightToLeftRootAlsoSwapsLeftAndRight() {
        run(app(SIDES).rightToLeft(true));
        assertMarkedOn(Side.RIGHT, view("start"));
        assertMarkedOn(Side.RIGHT, view("left"));
        assertThat(logged).containsExactly("true");
    }

    @Test
    void aRowStartsOnTheRightAndScriptsCountFromTheLeft() {
        run(list(Map.of("horizontal", true, "style", Map.of("direction", "rtl"), "snapToInterval", 300)));
        assertThat(screenX(view("item0"))).isEqualTo(300);
        drag(50, 50, 280, 0);
        advance(200);
        root.pointerUp(330, 50);
        advance(1000);
        assertThat(screenX(view("item4"))).isEqualTo(200);
        change(Map.of("count", 30));
        assertThat(screenX(view("item4"))).isEqualTo(200);

        root.wheel(200, 50, -48, 0, true);
        advance(1000);
        change(Map.of("call", List.of("scrollTo", Map.of("x", 2600))));
        advance(1000);
        assertThat(screenX(view("item0"))).isEqualTo(300);
        change(Map.of("call", List.of("scrollToEnd")));
        advance(1000);
        assertThat(screenX(view("item29"))).isZero();
        assertThat(logged).containsExactly("rest 1300", "rest 2000", "rest 2600", "rest 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"root", "style", "inverted"})
    void aFlatListMountsTheItemsInSightAndFindsAnIndex(String how) {
        run(app("""
                import {FlatList} from 'react-native';
                const data = Array.from({length: 300}, (_, i) => i);
                export default function App({how, index}) {
                  const ref = useRef();
                  useEffect(() => { if (index) ref.current.scrollToIndex({index, animated: false}); }, [index]);
                  return <View style={{direction: 'rtl'}}><FlatList ref={ref} horizontal inverted={how === 'inverted'} data={data}
                    windowSize={3} keyExtractor={String} renderItem={({item}) => <Text testID={'item' + item} style={{width: 100}}>{item}</Text>} /></View>;
                }
                """).props(Map.of("how", how)).rightToLeft(!how.equals("style")));
        for (int step = 0; step < 10; step++) {
            advance(200);
            root.wheel(200, 5, 0, 300);
        }
        advance(500);
        double first = how.equals("inverted") ? 0 : 300;
        assertThat(screenX(view("item30"))).isEqualTo(first);
        assertThat(texts()).contains("33").doesNotContain("15", "50");
        root.setProps(Map.of("how", how, "index", 20));
        advance(500);
        assertThat(screenX(view("item20"))).isEqualTo(first);
    }

    private static void assertMarkedOn(Side side, View view) {
        assertThat(view.x()).isEqualTo(side == Side.LEFT ? 10 : 340);
        assertThat(view.box().borderWidth(side)).isEqualTo(2);
        assertThat(view.box().borderColor(side)).isEqualTo(0xFFFF0000);
        assertThat(view.box().radius(side == Side.LEFT ? Corner.TOP_LEFT : Corner.TOP_RIGHT))
                .isEqualTo(5);
    }

    private static double screenX(View view) {
        double[] middle = {view.width() / 2, 0};
        for (View at = view; at != null; at = at.parent()) {
            at.placement().toParent(middle);
        }
        return middle[0] - view.width() / 2;
    }
}
