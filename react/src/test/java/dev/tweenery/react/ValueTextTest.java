package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.react.view.Paragraph;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueTextTest extends RootFixture {
    private static final String IMPORT = "import {hostValue, ValueText} from 'tweenery';";

    @Test
    void followsAHostValueWithNoTurnOfTheScriptAndAcrossRenders() {
        AnimatedDouble gold = animator.value(7);
        run(app(IMPORT + """
                        export default ({unit = ' g'}) => (
                          <Text testID="gold" style={{alignSelf: 'flex-start', fontSize: 10}}>
                            <ValueText value={hostValue('gold')} groupSeparator="," />{unit}
                          </Text>
                        );
                        """).value("gold", gold));
        assertThat(texts()).containsExactly("7 g");

        gold.set(12_345_678_901.2);
        frames.step(Duration.ofMillis(20));
        assertThat(texts()).containsExactly("12,345,678,901 g");
        assertThat(view("gold").width()).isEqualTo(80);
        assertThat(root.isIdle()).isTrue();

        Paragraph shown = view("gold").paragraph();
        int changes = layer.changes;
        gold.set(12_345_678_900.8);
        advance(20);
        assertThat(view("gold").paragraph()).isSameAs(shown);
        assertThat(layer.changes).isEqualTo(changes);

        root.setProps(Map.of("unit", "!"));
        advance(0);
        assertThat(texts()).containsExactly("12,345,678,901!");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void followsAnAnimationOnEitherDriver(boolean useNativeDriver) {
        run(IMPORT + """
                export default () => {
                  const value = useAnimatedValue(0);
                  useEffect(() => Animated.timing(
                      value, {toValue: 10, duration: 1000, easing: Easing.linear, useNativeDriver: %s}).start(), []);
                  const angle = value.interpolate({inputRange: [0, 10], outputRange: ['0%%', '100%%']});
                  return <><ValueText value={value} /><ValueText value={angle} /></>;
                };
                """.formatted(useNativeDriver));
        advance(400);
        assertThat(texts().get(0)).isEqualTo("4");
        advance(700);
        assertThat(texts()).containsExactly("10", "100%");
    }

    @Test
    void roundsPadsAndSeparates() {
        run(IMPORT + """
                export default () => <>
                  <ValueText value={-0.04} decimals={1} />
                  <ValueText value={2.5} />
                  <ValueText value={-7} minDigits={3} />
                  <ValueText value={999999.996} decimals={2} groupSeparator="." decimalSeparator="," />
                  <ValueText value={1e21} />
                </>;
                """);
        assertThat(texts()).containsExactly("0.0", "3", "-007", "1.000.000,00", "1" + "0".repeat(21));
    }
}
