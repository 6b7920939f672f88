package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class IgnoredPropsTest extends RootFixture {
    @Test
    void eachIsNamedOnceWithItsLineWhenItFirstAsksForSomething() {
        run("""
                export default ({zoom = 1}) => [1, 2].map(key => <View key={key} onPointerOver={() => {}}>
                  <Text adjustsFontSizeToFit selectable={false}>a</Text>
                  <ScrollView maximumZoomScale={zoom} contentInset={{top: 0}} />
                </View>);
                """);
        assertThat(takeWarnings())
                .containsExactlyInAnyOrder(
                        "App.jsx:1: the prop onPointerOver of View is ignored: it is not supported",
                        "App.jsx:2: the prop adjustsFontSizeToFit of Text is ignored: it is not supported");
        root.setProps(Map.of("zoom", 2));
        advance(0);
        assertThat(takeWarnings())
                .containsExactly("App.jsx:3: the prop maximumZoomScale of ScrollView is ignored: it is not supported");
    }

    @Test
    void whatReactNativePassesDownOrOnlyAPhoneHasIsNotNamed() {
        run("""
                import {Button, SectionList, Switch, TouchableOpacity} from 'react-native';
                export default () => <SectionList inverted stickySectionHeadersEnabled sections={[{data: [1]}]}
                  keyboardShouldPersistTaps="handled" removeClippedSubviews scrollEventThrottle={16} snapToEnd={false}
                  renderSectionHeader={() => <Button title="a" onPress={() => {}} />}
                  renderItem={() => <TouchableOpacity><Text allowFontScaling>b</Text><Switch /></TouchableOpacity>} />;
                """);
        assertThat(texts()).contains("A", "b");
        assertThat(warnings).isEmpty();
    }
}
