package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How animated values reach the components that show them. */
class AnimatedComponentTest extends RootFixture {
    /** A value that moves by one point in ten milliseconds. */
    private static final String SLIDE = """
            function useSlide(useNativeDriver = false) {
              const value = useAnimatedValue(0);
              useEffect(() => {
                Animated.timing(value, {toValue: 100, duration: 1000, easing: Easing.linear, useNativeDriver}).start();
              }, []);
              return value;
            }
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFixedPartOfAnAnimatedTransformFollowsARenderInMidFlight(boolean nativeDriver) {
        run(SLIDE + """
                export default ({shift = 0}) =>
                  <Animated.View testID="v" style={{transform: [{translateX: useSlide(%b)}, {translateX: shift}]}} />;
                """.formatted(nativeDriver));
        advance(100);
        root.setProps(Map.of("shift", 200));
        advance(0);
        assertThat(left(view("v"))).isCloseTo(210, within(1e-6));
        advance(100);
        assertThat(left(view("v"))).isCloseTo(220, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewThatChangesItsValueLeavesTheOldOne(boolean nativeDriver) {
        run(SLIDE + """
                export default function App({swapped}) {
                  const moving = useSlide(%b), still = useAnimatedValue(70);
                  return <>
                    <Animated.View testID="v" style={{transform: [{translateX: swapped ? still : moving}]}} />
                    <Animated.View testID="other" style={{transform: [{translateX: moving}]}} />
                  </>;
                }
                """.formatted(nativeDriver));
        advance(100);
        root.setProps(Map.of("swapped", true));
        advance(100);
        assertThat(left(view("v"))).isCloseTo(70, within(1e-6));
        assertThat(left(view("other"))).isCloseTo(20, within(1e-6));
    }

    @Test
    void aWrappedComponentRendersAgainOnlyIfItsRefCannotTakeProps() {
        run(SLIDE + """
                const Direct = Animated.createAnimatedComponent(props => { console.log('render'); return <View {...props} />; });
                const Rendered = Animated.createAnimatedComponent(class extends require('react').Component {
                  render() { return <Text>{this.props.count}</Text>; }
                });
                export default function App() {
                  const value = useSlide();
                  return <><Direct testID="v" style={{transform: [{translateX: value}]}} /><Rendered count={value} /></>;
                }
                """);
        advance(500);
        assertThat(left(view("v"))).isCloseTo(50, within(1e-6));
        assertThat(texts()).containsExactly("50");
        assertThat(logged).containsExactly("render");
    }

    @Test
    void aRefIsSetOnceThroughRendersAndClearedAtTheEnd() {
        run(SLIDE + """
                const plain = view => console.log(view ? 'set' : 'cleared');
                const cleaning = () => () => console.log('cleaned');
                export default function App({gone, width = 1}) {
                  const style = {width, opacity: useSlide()};
                  return gone ? null : <><Animated.View ref={plain} style={style} /><Animated.View ref={cleaning} /></>;
                }
                """);
        root.setProps(Map.of("width", 2));
        advance(20);
        assertThat(logged).containsExactly("set");
        root.setProps(Map.of("gone", true));
        advance(20);
        assertThat(logged).containsExactly("set", "cleared", "cleaned");
    }

    @Test
    void aListenerHearsAValueThatIsWorkedOutFromAScriptDrivenOne() {
        run("""
                const value = new Animated.Value(0);
                const derived = Animated.add(value.interpolate({inputRange: [0, 1], outputRange: [0, 10]}), 1);
                derived.addListener(({value}) => console.log(value));
                export default function App() {
                  useEffect(() => value.setValue(2), []);
                  return <Animated.View style={{width: derived}} />;
                }
                """);
        assertThat(logged).containsExactly("21");
    }
}
