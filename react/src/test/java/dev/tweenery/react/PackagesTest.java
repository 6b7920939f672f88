package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.View;
import java.util.Map;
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

    @Test
    void aCoveredScreenKeepsItsLayoutAndIsNeitherDrawnNorTouched() {
        run("""
                import {Screen, ScreenContainer} from 'react-native-screens';
                export default ({state = 0}) => <ScreenContainer style={{flex: 1}}><Screen testID="screen" activityState={state} style={{flex: 1}} /></ScreenContainer>;
                """);
        assertThat(view("screen").isVisible()).isFalse();
        assertThat(view("screen").height()).isEqualTo(400);
        assertThat(root.viewAt(10, 10)).isNotSameAs(view("screen"));

        root.setProps(Map.of("state", 2));
        advance(0);
        assertThat(view("screen").opacity()).isEqualTo(1);
        assertThat(root.viewAt(10, 10)).isSameAs(view("screen"));
    }

    @Test
    void aNativeStackCoversAScreenOnceTheNextHasArrivedAndGoesBackFromItsHeader() {
        run("""
                import {ScreenStack, ScreenStackItem} from 'react-native-screens';
                export default function App() {
                  const [names, setNames] = useState(['Home']);
                  return <ScreenStack style={{flex: 1}}>{names.map(name =>
                    <ScreenStackItem key={name} style={{position: 'absolute', inset: 0}} headerConfig={{title: name}}
                      onAppear={() => console.log('+' + name)} onDisappear={() => console.log('-' + name)} onHeaderBackButtonClicked={() => setNames(['Home'])}>
                      <Pressable testID={name} style={{flex: 1}} onPress={() => setNames(['Home', 'Item'])} />
                    </ScreenStackItem>)}</ScreenStack>;
                }
                """);

        tap(200, 200);
        advance(100);
        assertThat(texts()).containsExactly("Home", "Item");
        assertThat(opacityOf(view("Home"))).isEqualTo(1);
        assertThat(opacityOf(view("Item"))).isStrictlyBetween(0.0, 1.0);
        advance(400);
        assertThat(opacityOf(view("Home"))).isZero();

        tap(28, 28);
        assertThat(texts()).containsExactly("Home");
        assertThat(opacityOf(view("Home"))).isEqualTo(1);
        assertThat(logged).containsExactly("+Home", "+Item", "-Home", "-Item", "+Home");
    }

    @Test
    void whatReactNativeExportsCanAlsoBeImportedFromItsFiles() {
        run("""
                import Deep from 'react-native/Libraries/Components/View/View';
                import flatten from 'react-native/Libraries/StyleSheet/flattenStyle.js';
                import {get} from 'react-native/Libraries/TurboModule/TurboModuleRegistry';
                console.log(Deep === View, flatten([{top: 1}, {top: 2}]).top, get('Camera'), require('react-native/package.json').name);
                try { require('react-native/Libraries/Core/InitializeCore'); } catch (error) { console.log(error.message); }
                export default () => null;
                """);

        assertThat(logged).hasSize(2).startsWith("true 2 null react-native");
        assertThat(logged.get(1)).contains("cannot find the module 'react-native/Libraries/Core/InitializeCore'");
    }

    @Test
    void aNativeComponentFailsOnlyOnceItIsRendered() {
        run("""
                import {codegenNativeComponent} from 'react-native';
                const Camera = codegenNativeComponent('Camera');
                export default ({on}) => on ? <Camera /> : <Text>off</Text>;
                """);
        assertThat(texts()).containsExactly("off");

        root.setProps(Map.of("on", true));
        advance(0);
        assertThat(takeError().message()).contains("there is no native component Camera");
    }

    @Test
    void aScriptCanChooseItsColourScheme() {
        run("""
                import {Appearance, Switch, useColorScheme} from 'react-native';
                export default function App() {
                  const scheme = useColorScheme();
                  return <><Switch value={scheme === 'dark'} onChange={e => Appearance.setColorScheme(e.nativeEvent.value ? 'dark' : null)} /><Text>{scheme}</Text></>;
                }
                """);

        tap(10, 10);
        assertThat(texts()).containsExactly("dark");
        tap(10, 10);
        assertThat(texts()).containsExactly("light");
    }

    @Test
    void stylesThatPackagesSetForOtherPlatformsGetNoWarning() {
        run("export default () => <View style={{cursor: 'pointer', borderCurve: 'continuous', blink: true}} />;");

        assertThat(takeWarnings()).containsExactly("App.jsx:1: the style blink is ignored: it is not supported");
    }

    @Test
    void anErrorNamesThePackageThatNeedsReanimated() {
        write("node_modules/sheet/index.js", "require('react-native-reanimated');");
        run("import 'sheet'; export default () => null;");

        assertThat(takeError().message()).contains("'react-native-reanimated' does not run", "package sheet");
    }

    private static double opacityOf(View view) {
        View parent = view.parent();
        return view.opacity() * (parent == null ? 1 : opacityOf(parent));
    }
}
