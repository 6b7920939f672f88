package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ScrollTest extends RootFixture {
    private static final String LIST = """
            export default function App({to, ...props}) {
              const ref = useRef(), y = useAnimatedValue(0);
              useEffect(() => { if (to === 'end') ref.current.scrollToEnd({animated: false}); else if (to) ref.current.scrollTo({y: to}); }, [to]);
              return <>
                <Animated.ScrollView testID="list" ref={ref} {...props}
                  onScroll={Animated.event([{nativeEvent: {contentOffset: {y}}}], {useNativeDriver: true})}
                  onMomentumScrollEnd={e => console.log('rest', Math.round(e.nativeEvent.contentOffset[props.horizontal ? 'x' : 'y']))}>
                  {[0, 1, 2, 3, 4].map(i => <Pressable key={i} style={{width: 400, height: props.short ? 100 : 400}} onPress={() => console.log(i)} />)}
                </Animated.ScrollView>
                <Animated.View testID="header" style={{position: 'absolute', transform: [{translateY: Animated.multiply(y, -0.5)}]}} />
              </>;
            }
            """;

    @Test
    void theWheelMovesANativeHeaderAtOnceAndStopsAtTheEnds() {
        run(LIST);
        assertThat(root.wheel(10, 10, 0, -30)).isFalse();
        assertThat(root.wheel(10, 10, 0, 120)).isTrue();
        assertThat(top(view("list").child(0))).isEqualTo(-120);
        assertThat(top(view("header"))).isEqualTo(-60);

        tap(10, 300);
        assertThat(logged).containsExactly("1");
        root.wheel(10, 10, 0, 1e6);
        assertThat(view("list").scrollY()).isEqualTo(1600);
    }

    @Test
    void aDragCancelsThePressAndAFlingCoastsWithTheHeaderInStep() {
        run(LIST);
        drag(10, 300, 0, -200);
        assertThat(view("list").scrollY()).isEqualTo(200);
        root.pointerUp(10, 100);
        for (int frame = 0; frame < 20; frame++) {
            advance(20);
            assertThat(top(view("header"))).isEqualTo(-view("list").scrollY() / 2);
        }
        advance(8000);
        // At 1000 points a second, with 0.135 of the speed left after each second.
        double rest = 200 - 1000 / Math.log(0.135);
        assertThat(view("list").scrollY()).isCloseTo(rest, within(1.0));
        assertThat(logged).containsExactly("rest " + Math.round(view("list").scrollY()));
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void aPressCatchesAFlingAndPressesNothing() {
        run(LIST);
        drag(10, 300, 0, -200);
        root.pointerUp(10, 100);
        advance(200);
        double caught = view("list").scrollY();
        tap(10, 100);
        advance(1000);
        assertThat(view("list").scrollY()).isEqualTo(caught);
        assertThat(logged).containsExactly("rest " + Math.round(caught));
    }

    @Test
    void itStretchesPastItsEndOnlyIfItBounces() {
        run(LIST);
        drag(10, 100, 0, 100);
        assertThat(view("list").scrollY()).isZero();
        root.pointerUp(10, 200);

        root.setProps(Map.of("bounces", true));
        advance(1000);
        drag(10, 100, 0, 100);
        assertThat(view("list").scrollY()).isBetween(-99.0, -10.0);
        root.pointerUp(10, 200);
        advance(2000);
        assertThat(view("list").scrollY()).isZero();
    }

    @Test
    void aPagedListGoesOnePageHoweverHardItIsFlung() {
        run(app(LIST).props(Map.of("horizontal", true, "pagingEnabled", true)));
        drag(390, 100, -380, 0);
        root.pointerUp(10, 100);
        advance(2000);
        root.wheel(10, 10, 0, 5);
        advance(1000);
        assertThat(logged).containsExactly("rest 400", "rest 800");
    }

    @Test
    void aScriptScrollsItAndItStaysWithinContentThatShrinks() {
        run(app(LIST).props(Map.of("contentOffset", Map.of("y", 100))));
        assertThat(top(view("header"))).isEqualTo(-50);
        root.setProps(Map.of("to", 500));
        advance(100);
        assertThat(view("list").scrollY()).isStrictlyBetween(100.0, 500.0);
        advance(300);
        assertThat(logged).containsExactly("rest 500");

        root.setProps(Map.of("to", "end"));
        advance(0);
        assertThat(view("list").scrollY()).isEqualTo(1600);
        root.setProps(Map.of("short", true));
        advance(0);
        assertThat(view("list").scrollY()).isEqualTo(100);
    }

    @Test
    void aPanResponderKeepsItsTouchFromTheListAroundIt() {
        run("""
                import {PanResponder} from 'react-native';
                const {panHandlers} = PanResponder.create({onMoveShouldSetPanResponder: () => true});
                export default () => <ScrollView testID="list"><View style={{height: 200}} {...panHandlers} /><View style={{height: 900}} /></ScrollView>;
                """);
        drag(10, 190, 0, -150);
        assertThat(view("list").scrollY()).isZero();
        drag(10, 390, 0, -150);
        assertThat(view("list").scrollY()).isEqualTo(150);
    }

    @Test
    void aFlatListMountsOnlyAWindowAndKeepsItsHeaderStuck() {
        run("""
                import {FlatList} from 'react-native';
                const data = Array.from({length: 10000}, (_, i) => i);
                export default () => <FlatList data={data} windowSize={3} keyExtractor={String} stickyHeaderIndices={[0]}
                  getItemLayout={(_, index) => ({index, length: 50, offset: 50 * index})}
                  renderItem={({item}) => <Text testID={'row' + item} style={{height: 50}}>{item}</Text>} />;
                """);
        advance(500);
        root.wheel(10, 10, 0, 250_000);
        advance(500);
        assertThat(texts())
                .contains("5000", "5007")
                .doesNotContain("100", "6000")
                .hasSizeLessThan(50);
        assertThat(top(view("row0").parent().parent())).isEqualTo(250_000);
    }

    @Test
    void anInvertedListFollowsThePointer() {
        run("""
                import {FlatList} from 'react-native';
                export default () => <FlatList testID="list" inverted data={[1, 2, 3]} renderItem={() => <View style={{height: 400}} />} />;
                """);
        drag(10, 100, 0, 150);
        assertThat(view("list").scrollY()).isCloseTo(150, within(1e-9));
    }
}
