package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.react.view.View;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values are those of React Native's {@code calculateAnimationProgress}. */
class LayoutAnimationTest extends RootFixture {
    private static final String ROWS = """
            import {LayoutAnimation} from 'react-native';
            export default ({rows = ['a', 'b'], config, style}) => {
              if (config) {
                const chosen = LayoutAnimation.Presets[config] ?? config;
                LayoutAnimation.configureNext(chosen, () => console.log('end'), () => console.log('fail'));
              }
              return rows.map((id) => (
                <Pressable key={id} testID={id} onPress={() => console.log(id)} style={[{height: 100}, id === 'a' && style]}
                    onLayout={({nativeEvent}) => id === 'x' && console.log(`y ${nativeEvent.layout.y}`)}>
                  <Text>{id}</Text>
                </Pressable>
              ));
            };
            """;

    private void change(Object config, String... rows) {
        root.setProps(Map.of("config", config, "rows", List.of(rows)));
        advance(0);
    }

    private static Map<String, ?> only(String part, Map<String, ?> settings) {
        return Map.of("duration", 400, part, settings);
    }

    @Test
    void aRowFadesInAsTheOthersMakeRoomAndTheEndIsReportedOnce() {
        run(ROWS);
        change("linear", "c", "a", "b");
        assertThat(List.of(view("c").opacity(), top(view("a")))).containsExactly(0.0, 0.0);
        advance(200);
        assertThat(view("c").opacity()).isCloseTo(0.4, within(1e-9));
        assertThat(top(view("b"))).isCloseTo(140, within(1e-9));
        assertThat(root.viewAt(5, 139).testId()).isEqualTo("a");
        advance(280);
        assertThat(logged).isEmpty();
        advance(20);
        assertThat(logged).containsExactly("end");
        assertThat(List.of(view("c").opacity(), top(view("b")))).containsExactly(1.0, 200.0);
        advance(100);
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "linear, 25",
        "keyboard, 25",
        "easeIn, 6.25",
        "easeOut, 43.75",
        "easeInEaseOut, 14.6447",
        "spring, 117.6777"
    })
    void eachTypeHasReactNativesCurve(String type, double afterAQuarter) {
        run(ROWS);
        change(only("update", Map.of("type", type)), "c", "a", "b");
        advance(100);
        assertThat(top(view("a"))).isCloseTo(afterAQuarter, within(1e-3));
        assertThat(view("c").opacity()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"opacity, 0.25, 1, 1", "scaleX, 1, 0.25, 1", "scaleY, 1, 1, 0.25", "scaleXY, 1, 0.25, 0.25"})
    void eachPropertyStartsFromNothingAfterItsDelay(String property, double opacity, double scaleX, double scaleY) {
        run(ROWS);
        change(only("create", Map.of("type", "linear", "property", property, "delay", 100)), "c", "a", "b");
        advance(80);
        assertThat(view("c").isVisible()).isFalse();
        assertThat(top(view("a"))).isEqualTo(100);
        advance(120);
        View c = view("c");
        assertThat(new double[] {
                    c.opacity(), c.placement().get(0, 0), c.placement().get(1, 1), left(c), top(c)
                })
                .containsExactly(
                        new double[] {opacity, scaleX, scaleY, 200 * (1 - scaleX), 50 * (1 - scaleY)}, within(1e-9));
    }

    @Test
    void aLeavingRowStaysWithItsTextAndTakesNoTouch() {
        run(ROWS);
        change("linear", "b");
        advance(100);
        assertThat(view("a").opacity()).isCloseTo(0.8, within(1e-9));
        assertThat(texts()).containsExactly("a", "b");
        assertThat(tap(5, 5)).isFalse();
        assertThat(layer.released).isZero();
        advance(400);
        assertThat(texts()).containsExactly("b");
        assertThat(layer.released).isEqualTo(3);
        assertThat(logged).containsExactly("end");
    }

    @Test
    void aSecondAnimationGoesOnFromWhatIsShown() {
        run(ROWS);
        change("linear", "c", "a", "b");
        advance(200);
        change("linear", "a", "b");
        assertThat(top(view("a"))).isCloseTo(40, within(1e-9));
        advance(250);
        assertThat(top(view("a"))).isCloseTo(20, within(1e-9));
        assertThat(view("c").opacity()).isCloseTo(0.2, within(1e-9));
        advance(260);
        assertThat(texts()).containsExactly("a", "b");
        assertThat(logged).containsExactly("end", "end");
    }

    @Test
    void onlyTheNextChangeIsAnimatedAndOnLayoutHearsOfTheEndAtOnce() {
        run(ROWS);
        change(false, "x");
        change("linear", "a", "x");
        advance(100);
        change(false, "b", "a", "x");
        assertThat(view("b").opacity()).isOne();
        assertThat(top(view("x"))).isCloseTo(120, within(1e-9));
        advance(400);
        assertThat(top(view("x"))).isEqualTo(200);
        assertThat(logged).containsExactly("y 0", "y 100", "y 200", "end");
    }

    @Test
    void anUpdateMixesSizeOpacityAndTransform() {
        run(ROWS);
        Map<String, ?> style = Map.of("height", 200, "opacity", 0.5, "transform", List.of(Map.of("translateX", 50)));
        root.setProps(Map.of("config", "linear", "style", style));
        advance(0);
        advance(100);
        View a = view("a");
        assertThat(new double[] {a.height(), a.opacity(), left(a), a.placement().get(1, 1)})
                .containsExactly(new double[] {120, 0.9, 10, 1}, within(1e-9));
        change("linear", "a", "b");
        advance(250);
        assertThat(new double[] {a.height(), a.opacity(), left(a)})
                .containsExactly(new double[] {110, 0.95, 5}, within(1e-9));
    }

    @Test
    void aViewThatIsDisplayedAgainEntersAndDoesNotGlideFromTheCorner() {
        run(ROWS);
        root.setProps(Map.of("rows", List.of("b", "a"), "style", Map.of("display", "none")));
        advance(0);
        change("linear", "b", "a");
        advance(100);
        assertThat(box(view("a"))).isEqualTo(box(0, 100, 400, 100));
        assertThat(view("a").opacity()).isCloseTo(0.2, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void scrollingToTheEndOfAListThatIsStillGrowingGetsThere(boolean animated) {
        run("""
                import {LayoutAnimation} from 'react-native';
                export default ({count = 4}) => {
                  const list = useRef();
                  LayoutAnimation.linear();
                  return (
                    <ScrollView testID="list" ref={list} onContentSizeChange={() => list.current.scrollToEnd({animated: %s})}>
                      {Array.from({length: count}, (_, i) => <View key={i} style={{height: 100}} />)}
                    </ScrollView>
                  );
                };
                """.formatted(animated));
        root.setProps(Map.of("count", 7));
        advance(1500);
        assertThat(view("list").scrollY()).isEqualTo(300);
    }

    @Test
    void reducedMotionShowsTheEndAndKeepsTheWait() {
        animator.setReducedMotion(true);
        run(ROWS);
        change("linear", "c", "d", "b");
        assertThat(texts()).containsExactly("c", "d", "b");
        assertThat(List.of(view("c").opacity(), top(view("b")))).containsExactly(1.0, 200.0);
        advance(480);
        assertThat(logged).isEmpty();
        advance(20);
        assertThat(logged).containsExactly("end");
    }

    @Test
    void aWrongConfigIsNamedAndTheChangeShowsAtOnce() {
        run(ROWS);
        change(only("delete", Map.of("type", "linear", "property", "width")), "b");
        assertThat(texts()).containsExactly("b");
        assertThat(logged).containsExactly("fail", "end");
        assertThat(takeWarnings())
                .containsExactly("App.jsx:5: the layout animation is ignored: delete.property must be one of opacity, "
                        + "scaleX, scaleY, scaleXY, but was \"width\"");
    }

    @Test
    void closingInMidFlightReleasesEveryViewAndAsksForNoMoreFrames() {
        run(ROWS);
        change("spring", "b", "c");
        advance(100);
        root.close();
        advance(40);
        assertThat(layer.released).isEqualTo(10);
        assertThat(frames.isFrameRequested()).isFalse();
    }
}
