package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PackagesTest extends RootFixture {
    @Test
    void aSafeAreaHasNoInsetsAndTheFrameOfItsProvider() {
        write("node_modules/react-native-safe-area-context/index.js", "throw new Error('the native one')");
        run("""
                import {SafeAreaProvider, SafeAreaView, useSafeAreaFrame, useSafeAreaInsets} from 'react-native-safe-area-context';
                function Size() {
                  const {width, height} = useSafeAreaFrame();
                  return <Text>{width} {height} {useSafeAreaInsets().top}</Text>;
                }
                export default () => <SafeAreaView edges={['top']} style={{flex: 1, margin: 50}}>
                  <Size /><SafeAreaProvider style={{position: 'absolute', width: '50%', height: 70}}><Size /></SafeAreaProvider>
                </SafeAreaView>;
                """);
        assertThat(texts()).containsExactly("400 400 0", "150 70 0");

        root.resize(600, 300, 1);
        advance(20);
        assertThat(texts()).containsExactly("600 300 0", "250 70 0");
    }

    @Test
    void reanimatedIsRefusedByNameEvenWhereItIsInstalled() {
        write("node_modules/react-native-reanimated/index.js", "");
        run("import Reanimated from 'react-native-reanimated'; export default () => <Reanimated.View />;");

        assertThat(takeError().message()).contains("'react-native-reanimated' does not run in Tweenery", "Animated");
    }
}
