package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GestureHandlerTest extends RootFixture {
    private static final String PRELUDE = """
            import * as GH from 'react-native-gesture-handler';
            const {Gesture, GestureDetector, PanGestureHandler, TapGestureHandler} = GH;
            const states = name => e => console.log(name, Object.keys(GH.State).find(key => GH.State[key] === e.nativeEvent.state));
            const say = text => () => console.log(text);
            const fill = {flex: 1};
            const x = new Animated.Value(0);
            const follow = Animated.event([{nativeEvent: {translationX: x}}], {useNativeDriver: true});
            const Card = props => <Animated.View testID="card" style={[fill, {transform: [{translateX: x}]}]} {...props} />;
            const List = props => <ScrollView testID="list" {...props}><View style={{width: 2000, height: 2000}}>{props.children}</View></ScrollView>;
            """;

    private void show(String element) {
        run(PRELUDE + "export default props => " + element + ";");
    }

    private void swipe(double x, double y, double dx, double dy) {
        drag(x, y, dx, dy);
        advance(100);
        root.pointerUp(x + dx, y + dy);
        advance(20);
    }

    private List<String> takeLog() {
        List<String> taken = List.copyOf(logged);
        logged.clear();
        return taken;
    }

    @Test
    void aPanMovesItsViewWithNoTurnOfTheScript() {
        show("<PanGestureHandler onGestureEvent={follow}><Card /></PanGestureHandler>");

        assertThat(root.pointerDown(100, 100)).isTrue();
        root.pointerMove(110, 100);
        root.pointerMove(160, 100);
        assertThat(left(view("card"))).isEqualTo(50);

        advance(20);
        root.pointerMove(190, 100);
        assertThat(left(view("card"))).isEqualTo(80);
        assertThat(root.isIdle()).as("nothing was sent to the script").isTrue();
    }

    @Test
    void aPanEndsWithItsTranslationAndVelocity() {
        show("""
                <PanGestureHandler onHandlerStateChange={states('pan')}
                  onEnded={({nativeEvent: e}) => console.log(e.oldState, e.translationX, Math.round(e.velocityX), e.absoluteX)}><Card /></PanGestureHandler>""");

        drag(100, 100, 200, 0);
        root.pointerUp(300, 100);
        advance(20);

        assertThat(logged).containsExactly("pan BEGAN", "pan ACTIVE", "pan END", "4 180 1000 300");
    }

    @Test
    void anEdgeSwipeKeepsToItsAreaAndItsOffsets() {
        show("""
                <PanGestureHandler activeOffsetX={5} failOffsetY={[-20, 20]} hitSlop={{right: -350}} onHandlerStateChange={states('pan')}><Card /></PanGestureHandler>""");

        swipe(60, 100, 100, 0);
        assertThat(takeLog()).isEmpty();
        swipe(45, 100, -40, 0);
        assertThat(takeLog()).containsExactly("pan BEGAN", "pan FAILED");
        swipe(40, 100, 20, 200);
        assertThat(takeLog()).containsExactly("pan BEGAN", "pan FAILED");
        swipe(40, 100, 200, 100);
        assertThat(takeLog()).containsExactly("pan BEGAN", "pan ACTIVE", "pan END");
    }

    @Test
    void aGestureReachesPastItsViewByItsHitSlop() {
        show(
                "<TapGestureHandler hitSlop={20} onActivated={say('tap')}><View style={{width: 50, height: 50}} /></TapGestureHandler>");

        tap(75, 25);
        assertThat(logged).isEmpty();
        tap(65, 25);
        assertThat(logged).containsExactly("tap");
    }

    @Test
    void aPanTakesTheTouchFromAPressableAndLeavesItTaps() {
        show(
                "<PanGestureHandler><View style={fill}><Pressable style={fill} onPress={say('press')} /></View></PanGestureHandler>");

        swipe(100, 100, 50, 0);
        assertThat(logged).isEmpty();
        tap(100, 100);
        assertThat(logged).containsExactly("press");
    }

    @Test
    void aResponderThatBlocksKeepsTheTouch() {
        show("""
                <PanGestureHandler onHandlerStateChange={states('pan')}><View style={fill}
                  onStartShouldSetResponder={() => true} onResponderGrant={() => true} onResponderRelease={say('released')} /></PanGestureHandler>""");

        swipe(100, 100, 50, 0);

        assertThat(logged).containsExactly("pan BEGAN", "pan CANCELLED", "released");
    }

    @Test
    void aPanAndAListEachGetTheirOwnDirectionAndKeepIt() {
        show(
                "<List><PanGestureHandler activeOffsetX={[-10, 10]} onGestureEvent={follow} onHandlerStateChange={states('pan')}><Card /></PanGestureHandler></List>");

        drag(100, 300, 200, 0);
        root.pointerMove(300, 20);
        root.pointerMove(300, 10);
        root.pointerUp(300, 10);
        advance(20);
        assertThat(takeLog()).containsExactly("pan BEGAN", "pan ACTIVE", "pan END");
        assertThat(view("list").scrollY()).isZero();

        swipe(300, 300, 0, -100);
        assertThat(takeLog()).containsExactly("pan BEGAN", "pan CANCELLED");
        assertThat(view("list").scrollY()).isEqualTo(100);
    }

    @Test
    void aPlainPanLeavesAListWithinItItsDrags() {
        show("<PanGestureHandler onActivated={say('pan')}><Card><List /></Card></PanGestureHandler>");

        swipe(100, 300, 0, -200);
        swipe(100, 300, 15, -30);
        assertThat(logged).isEmpty();
        assertThat(view("list").scrollY()).isEqualTo(230);

        swipe(100, 300, 100, 0);
        assertThat(logged).containsExactly("pan");
    }

    @Test
    void aPanGoesOnBesideAListThatItNames() {
        run(PRELUDE + """
                const list = React.createRef();
                export default () => <PanGestureHandler simultaneousHandlers={list} onEnded={e => console.log(e.nativeEvent.absoluteY)}>
                  <View style={fill}><List ref={list} /></View></PanGestureHandler>;""");

        swipe(100, 300, 0, -100);

        assertThat(logged).containsExactly("200");
        assertThat(view("list").scrollY()).isEqualTo(100);
    }

    @Test
    void aPanGoesOnBesideTheNativeGestureThatItIsComposedWith() {
        show("""
                <GestureDetector gesture={Gesture.Simultaneous(Gesture.Pan().minDistance(1).onEnd(say('pan')), Gesture.Native())}><List /></GestureDetector>""");

        swipe(100, 300, 0, -100);

        assertThat(logged).containsExactly("pan");
        assertThat(view("list").scrollY()).isEqualTo(100);
    }

    @Test
    void theInnerOfTwoPansWins() {
        show("""
                <PanGestureHandler onHandlerStateChange={states('outer')}>
                  <PanGestureHandler onHandlerStateChange={states('inner')}><Card /></PanGestureHandler></PanGestureHandler>""");

        swipe(100, 100, 100, 0);

        assertThat(logged)
                .containsExactly("inner BEGAN", "outer BEGAN", "outer CANCELLED", "inner ACTIVE", "inner END");
    }

    @Test
    void aPanIsCancelledWhenItIsDisabledOrThePointerIsLost() {
        show(
                "<PanGestureHandler enabled={!props.off} onGestureEvent={follow} onCancelled={say('cancelled')}><Card /></PanGestureHandler>");

        drag(100, 100, 100, 0);
        root.pointerCancel();
        advance(20);
        assertThat(takeLog()).containsExactly("cancelled");

        drag(100, 100, 200, 0);
        root.setProps(Map.of("off", true));
        advance(40);
        root.pointerMove(390, 100);
        assertThat(takeLog()).containsExactly("cancelled");
        assertThat(left(view("card"))).isEqualTo(180);
    }

    @Test
    void aViewMayGoInTheMiddleOfItsPan() {
        show(
                "props.gone ? <Text>gone</Text> : <PanGestureHandler onGestureEvent={follow}><Card /></PanGestureHandler>");

        drag(100, 100, 100, 0);
        root.setProps(Map.of("gone", true));
        advance(20);
        root.pointerMove(300, 100);
        root.pointerUp(300, 100);
        advance(100);

        assertThat(texts()).containsExactly("gone");
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void aSingleTapWaitsForADoubleAndALongPressForNothing() {
        show("""
                <GestureDetector gesture={Gesture.Race(
                  Gesture.LongPress().onStart(e => console.log('long', e.duration)),
                  Gesture.Exclusive(Gesture.Tap().numberOfTaps(2).onEnd(say('double')), Gesture.Tap().onEnd(say('single'))))}><Card /></GestureDetector>""");

        tap(100, 100);
        advance(100);
        assertThat(logged).isEmpty();
        advance(200);
        assertThat(takeLog()).containsExactly("single");

        tap(100, 100);
        tap(100, 100);
        advance(300);
        assertThat(takeLog()).containsExactly("double");

        root.pointerDown(100, 100);
        advance(600);
        assertThat(takeLog()).containsExactly("long 500");
        root.pointerUp(100, 100);
        advance(300);
        assertThat(logged).isEmpty();
    }

    @Test
    void aBuiltPanLivesThroughTheRendersThatItCauses() {
        run(PRELUDE + """
                export default function App() {
                  const [sum, setSum] = useState(0);
                  const pan = Gesture.Pan().runOnJS(true).onChange(e => setSum(sum + e.changeX)).onEnd((e, success) => console.log(e.translationX, success));
                  return <GestureDetector gesture={pan}><View style={fill}><Text>{sum}</Text></View></GestureDetector>;
                }""");

        swipe(100, 100, 100, 0);

        assertThat(texts()).containsExactly("90");
        assertThat(logged).containsExactly("90 true");
    }

    @Test
    void theHooksFeedTheNativeDriverAndRecogniseAFling() {
        run(PRELUDE + """
                const onUpdate = Animated.event([{nativeEvent: {handlerData: {translationX: x}}}], {useNativeDriver: true});
                export default function App() {
                  const pan = GH.usePanGesture({onUpdate});
                  const fling = GH.useFlingGesture({direction: GH.Directions.LEFT, onActivate: say('fling')});
                  return <GestureDetector gesture={GH.useSimultaneousGestures(pan, fling)}><Card /></GestureDetector>;
                }""");

        swipe(300, 100, -100, 0);
        assertThat(left(view("card"))).isEqualTo(-90);
        assertThat(logged).isEmpty();

        swipe(300, 100, -250, 0);
        assertThat(logged).containsExactly("fling");
    }

    @Test
    void aButtonWinsItsTapFromAGestureAroundIt() {
        show("""
                <TapGestureHandler onActivated={say('around')}><View style={fill}>
                  <GH.RectButton style={{height: 50}} onPress={say('rect')} />
                  <GH.TouchableOpacity style={{height: 50}} onPress={say('touchable')} />
                  <GH.RectButton style={{height: 50}} enabled={false} onPress={say('disabled')} /></View></TapGestureHandler>""");

        tap(100, 25);
        tap(100, 75);
        tap(100, 125);

        assertThat(logged).containsExactly("rect", "touchable", "around");
    }

    @Test
    void aSwipeableRowOpensToItsActionsAndClosesAtATap() {
        run(PRELUDE + """
                import Swipeable from 'react-native-gesture-handler/Swipeable';
                export default () => <Swipeable onSwipeableOpen={side => console.log('open', side)} onSwipeableClose={side => console.log('closed', side)}
                  renderRightActions={() => <GH.RectButton style={{width: 80}} onPress={say('delete')} />}><View testID="row" style={{height: 50}} /></Swipeable>;""");

        swipe(300, 25, -30, 0);
        advance(1000);
        assertThat(left(view("row").parent())).isZero();

        swipe(300, 25, -100, 0);
        advance(1000);
        assertThat(left(view("row").parent())).isEqualTo(-80);

        tap(360, 25);
        tap(100, 25);
        advance(1000);
        assertThat(left(view("row").parent())).isZero();
        assertThat(logged).containsExactly("open right", "delete", "closed right");
    }
}
