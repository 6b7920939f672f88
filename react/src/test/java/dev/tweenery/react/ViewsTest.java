package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Font;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ViewsTest extends RootFixture {
    @Test
    void flexboxPlacesViewsAndFollowsTheWindow() {
        run("""
                import {useWindowDimensions} from 'react-native';
                export default () => (
                  <View style={{flex: 1, flexDirection: 'row', padding: 10, gap: 20, alignItems: 'center'}}>
                    <View testID="a" style={[{width: '50%', height: 40}, false, {marginTop: 10}]} />
                    <View testID="b" style={{flex: 1, aspectRatio: '2 / 1'}} onLayout={e => console.log(e.nativeEvent.layout)} />
                    <View testID="c" style={{position: 'absolute', right: 5, bottom: 5, width: 9, height: useWindowDimensions().height / 4}} />
                  </View>);
                """);
        assertThat(box(view("a"))).isEqualTo(box(10, 185, 190, 40));
        assertThat(view("b").width()).isEqualTo(170);
        assertThat(box(view("c"))).isEqualTo(box(386, 295, 9, 100));

        root.resize(220, 200, 1);
        advance(0);
        assertThat(box(view("c"))).isEqualTo(box(206, 145, 9, 50));
        assertThat(logged).hasSize(2).last().isEqualTo("{\"x\":130,\"y\":80,\"width\":80,\"height\":40}");
    }

    @Test
    void aBoxResolvesItsShorthands() {
        run("""
                export default () => <>
                  <View testID="a" style={{width: 100, height: 40, backgroundColor: 'rgba(255, 0, 0, 0.5)', borderWidth: 2,
                    borderTopWidth: 4, borderColor: 'blue', borderLeftColor: '#0f0', borderRadius: 60, borderTopLeftRadius: 20,
                    padding: 3, overflow: 'hidden', boxShadow: '1px 2px 3px 4px red, inset 0 0 5px blue'}} />
                  <View testID="b" style={{width: 30, height: 30, borderRadius: '50%', backgroundColor: 'white',
                    shadowOpacity: 0.2, shadowRadius: 4, shadowOffset: {width: 0, height: 7}}} />
                </>;
                """);
        Box a = view("a").box();
        assertThat(List.of(a.backgroundColor(), a.borderColor(Side.LEFT), a.borderColor(Side.TOP)))
                .containsExactly(0x80FF0000, 0xFF00FF00, 0xFF0000FF);
        assertThat(List.of(
                        a.borderWidth(Side.LEFT),
                        a.borderWidth(Side.TOP),
                        view("a").inset(Side.TOP)))
                .containsExactly(2.0, 4.0, 7.0);
        assertThat(a.radius(Corner.TOP_RIGHT)).isCloseTo(20, within(1e-9));
        assertThat(a.radius(Corner.TOP_LEFT)).isCloseTo(20.0 / 3, within(1e-9));
        assertThat(a.clips()).isTrue();
        assertThat(a.shadow(0).isInset()).isTrue();
        assertThat(a.shadow(1).spread()).isEqualTo(4);

        Box b = view("b").box();
        assertThat(b.radius(Corner.BOTTOM_LEFT)).isEqualTo(15);
        assertThat(b.shadow(0).color()).isEqualTo(0x33000000);
        assertThat(List.of(b.shadow(0).offsetY(), b.shadow(0).blur())).containsExactly(7.0, 8.0);
    }

    @Test
    void transformsTurnAboutTheirOrigin() {
        run("""
                const at = {position: 'absolute', left: 100, top: 100, width: 40, height: 20};
                export default () => <>
                  <View testID="centre" style={[at, {transform: [{rotate: '90deg'}]}]} />
                  <View testID="corner" style={[at, {transform: 'scale(2)', transformOrigin: 'right bottom'}]} />
                  <View testID="share" style={[at, {transform: [{translateX: '50%'}, {translateY: 5}]}]} />
                  <View testID="deep" style={[at, {transform: [{perspective: 100}, {rotateY: '60deg'}]}]} />
                  <View testID="back" style={[at, {transform: [{rotateY: '120deg'}], backfaceVisibility: 'hidden'}]} />
                </>;
                """);
        assertThat(left(view("centre"))).isCloseTo(130, within(1e-9));
        assertThat(top(view("centre"))).isCloseTo(90, within(1e-9));
        assertThat(List.of(left(view("corner")), top(view("corner")))).containsExactly(60.0, 80.0);
        assertThat(List.of(left(view("share")), top(view("share")))).containsExactly(120.0, 105.0);

        // The left edge comes 20 sin 60 nearer, and so is magnified.
        double nearer = 100 / (100 - 20 * Math.sin(Math.PI / 3));
        assertThat(left(view("deep")) / view("deep").placement().get(2, 2)).isCloseTo(120 - 10 * nearer, within(1e-9));
        assertThat(view("deep").placement().isAffine()).isFalse();
        assertThat(view("back").isVisible()).isFalse();
    }

    @Test
    void childrenAreKeptInOrderAsTheyMoveComeAndGo() {
        run(app("""
                export default ({ids, raised}) => (
                  <View testID="list">{ids.map(id => <View key={id} testID={id} style={{height: 10, zIndex: id === raised ? 1 : 0}} />)}</View>);
                """).props(Map.of("ids", List.of("a", "b", "c"))));
        View kept = view("a");
        root.setProps(Map.of("ids", List.of("c", "d", "a"), "raised", "c"));
        advance(0);

        assertThat(all(view("list")).skip(1).map(view -> view.testId() + view.y()))
                .containsExactly("d10.0", "a20.0", "c0.0");
        assertThat(view("a")).isSameAs(kept);
        assertThat(layer.released).isEqualTo(1);
    }

    @Test
    void nestedTextsInheritTheirStylesAndWrap() {
        run("""
                export default function App() {
                  const [n, setN] = useState(1);
                  useEffect(() => { setTimeout(() => setN(1234567890), 100); }, []);
                  return (
                    <Text testID="t" style={{width: 100, fontSize: 20, color: 'red', textAlign: 'center'}}>
                      n {n} <Text style={{fontWeight: 'bold', textTransform: 'uppercase', opacity: 0.2}}>big</Text>
                    </Text>);
                }
                """);
        List<TextRun> runs = view("t").paragraph().runs();
        assertThat(runs).extracting(TextRun::text).containsExactly("n 1 ", "BIG");
        assertThat(runs).extracting(TextRun::color).containsExactly(0xFFFF0000, 0x33FF0000);
        assertThat(runs.get(1).font()).isEqualTo(new Font("", 20, 700, false, 0, 0));
        assertThat(view("t").paragraph().align()).isEqualTo(Paragraph.Align.CENTER);
        assertThat(view("t").height()).isEqualTo(20);

        advance(100);
        assertThat(view("t").height()).isEqualTo(40);
    }

    @Test
    void anImageHasItsOwnSizeAndTheVariantThatSuitsTheDisplay() throws IOException {
        Files.write(folder.resolve("logo.png"), FakeLayer.image(30, 10));
        Files.write(folder.resolve("logo@2x.png"), FakeLayer.image(60, 20));
        run(app("""
                import logo from './logo.png';
                export default ({uri}) => <>
                  <Image testID="own" source={logo} onLoad={e => console.log(e.nativeEvent.source.width)} />
                  <Image testID="cover" source={require('./logo.png')} style={{width: 20, height: 20}} />
                  <Image testID="inline" source={{uri}} resizeMode="contain" style={{width: 20, height: 20, tintColor: 'red'}} />
                  <Image testID="remote" source={{uri: 'https://example.invalid/a.png'}} onError={() => console.log('failed')} />
                </>;
                """)
                .size(400, 400, 2)
                .props(Map.of(
                        "uri", "data:image/png;base64," + Base64.getEncoder().encodeToString(FakeLayer.image(4, 2)))));

        assertThat(box(view("own"))).isEqualTo(box(0, 0, 30, 10));
        assertThat(view("own").picture().source().name()).endsWith("logo@2x.png");
        assertThat(view("cover").picture().bounds()).isEqualTo(new Rect(-20, 0, 40, 20));
        assertThat(view("inline").picture().bounds()).isEqualTo(new Rect(0, 5, 20, 15));
        assertThat(view("inline").picture().tint()).isEqualTo(0xFFFF0000);
        assertThat(view("remote").picture()).isNull();
        assertThat(logged).containsExactly("failed", "30");
        assertThat(takeWarnings()).singleElement().asString().contains("a.png is not shown");
    }

    @Test
    void aRefMeasuresItsViewAndSetsPropsThatOutliveARender() {
        run("""
                export default function App() {
                  const outer = useRef(), inner = useRef();
                  const [, again] = useState();
                  useEffect(() => {
                    inner.current.measure(console.log);
                    inner.current.measureLayout(outer.current, console.log);
                    inner.current.setNativeProps({style: {opacity: 0.25}});
                    again(1);
                  }, []);
                  return (
                    <View ref={outer} style={{margin: 10, transform: [{translateX: 100}]}}>
                      <View style={{margin: 1}}><View testID="a" ref={inner} style={{margin: 5, width: 20, height: 30, opacity: 1}} /></View>
                    </View>);
                }
                """);
        assertThat(logged).containsExactly("5 5 20 30 116 16", "6 6 20 30");
        assertThat(view("a").opacity()).isEqualTo(0.25);
    }

    @Test
    void suspenseHidesWhatIsNotReady() {
        run("""
                const Late = React.lazy(() => new Promise(done => setTimeout(done, 100, {default: () => <Text>late</Text>})));
                export default () => <React.Suspense fallback={<Text>waiting</Text>}><Late /></React.Suspense>;
                """);
        assertThat(texts()).containsExactly("waiting");
        advance(600);
        assertThat(texts()).containsExactly("late");
    }

    @Test
    void theCommonComponentsRender() throws IOException {
        Files.write(folder.resolve("back.png"), FakeLayer.image(30, 10));
        run("""
                import * as RN from 'react-native';
                function App() {
                  const [open, setOpen] = useState(false);
                  useEffect(() => { RN.InteractionManager.runAfterInteractions(() => console.log(RN.PixelRatio.get())); }, []);
                  return (
                    <RN.SafeAreaView>
                      <RN.Button title="open" onPress={() => setOpen(true)} />
                      <RN.Switch value={open} /><RN.StatusBar /><RN.ActivityIndicator />
                      <RN.ImageBackground source={require('./back.png')} style={{...RN.StyleSheet.absoluteFillObject, top: 300}}>
                        <Text>{RN.useColorScheme()}</Text>
                      </RN.ImageBackground>
                      <RN.SectionList sections={[{title: 'head', data: ['row']}]} refreshing={false} onRefresh={() => {}}
                        renderSectionHeader={({section}) => <Text>{section.title}</Text>} renderItem={({item}) => <Text>{item}</Text>} />
                      <RN.Modal testID="modal" visible={open} animationType="slide" onShow={() => console.log('shown')}><Text>modal</Text></RN.Modal>
                    </RN.SafeAreaView>);
                }
                RN.AppRegistry.registerComponent('main', () => App);
                """);
        assertThat(texts()).containsExactly("OPEN", "light", "head", "row");
        assertThat(takeWarnings()).singleElement().asString().contains("the prop refreshControl of ScrollView");

        tap(200, 10);
        assertThat(top(view("modal"))).isGreaterThan(300);
        advance(400);
        assertThat(top(view("modal"))).isZero();
        assertThat(logged).containsExactly("1", "shown");
    }
}
