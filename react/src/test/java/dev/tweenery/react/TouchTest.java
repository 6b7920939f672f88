package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TouchTest extends RootFixture {
    @Test
    void aPressFollowsTransformsOrderAndPointerEvents() {
        run("""
                const Key = ({id, style, ...rest}) =>
                  <Pressable onPress={() => console.log(id)} style={[{position: 'absolute', width: 100, height: 20}, style]} {...rest} />;
                export default () => <>
                  <Key id="turned" style={{left: 100, top: 100, transform: [{rotate: '90deg'}]}} />
                  <Key id="raised" style={{top: 200, zIndex: 1}} /><Key id="under" style={{top: 200}} />
                  <Key id="slop" style={{top: 300}} hitSlop={10} /><Key id="ghost" style={{top: 300}} pointerEvents="none" />
                  <View style={{width: 10, height: 10, overflow: 'hidden'}}><Key id="clipped" /></View>
                </>;
                """);
        assertThat(tap(110, 110)).isFalse();
        assertThat(tap(150, 70)).isTrue();
        tap(50, 210);
        tap(50, 310);
        tap(105, 325);
        assertThat(tap(50, 5)).isFalse();
        assertThat(logged).containsExactly("turned", "raised", "slop", "slop");
    }

    @Test
    void aPressThatLeavesItsViewOrIsHeldIsNoPress() {
        run("""
                export default () => <Pressable style={{height: 50}} onPress={() => console.log('press')} onLongPress={() => console.log('long')}
                  onHoverIn={() => console.log('in')} onHoverOut={() => console.log('out')} />;
                """);
        drag(10, 10, 0, 200);
        root.pointerUp(10, 210);
        root.pointerDown(10, 10);
        advance(600);
        root.pointerUp(10, 10);
        assertThat(root.pointerMove(20, 20)).isTrue();
        assertThat(root.pointerMove(20, 200)).isFalse();
        advance(200);
        assertThat(logged).containsExactly("long", "in", "out");
    }

    @Test
    void touchablesShowThatTheyArePressed() {
        run("""
                import {TouchableHighlight, TouchableOpacity} from 'react-native';
                export default () => <>
                  <TouchableOpacity testID="fade" activeOpacity={0.3} style={{height: 50}} onPress={() => console.log('fade')} />
                  <TouchableHighlight testID="glow" underlayColor="red" onPress={() => {}}><View style={{height: 50}} /></TouchableHighlight>
                  <Text style={{fontSize: 20}}>plain <Text onPress={() => console.log('link')}>link</Text></Text>
                </>;
                """);
        root.pointerDown(10, 10);
        advance(200);
        assertThat(view("fade").opacity()).isEqualTo(0.3);
        root.pointerUp(10, 10);
        advance(400);
        assertThat(view("fade").opacity()).isEqualTo(1);

        root.pointerDown(10, 60);
        advance(20);
        assertThat(view("glow").box().backgroundColor()).isEqualTo(0xFFFF0000);
        root.pointerCancel();
        advance(200);
        assertThat(view("glow").box().backgroundColor()).isZero();

        tap(10, 110);
        tap(70, 110);
        assertThat(logged).containsExactly("fade", "link");
    }

    @Test
    void aPanResponderTakesATouchFromAButtonAndSpringsBack() {
        run("""
                import {PanResponder} from 'react-native';
                export default function App() {
                  const pan = useRef(new Animated.ValueXY()).current;
                  const responder = useRef(PanResponder.create({
                    onMoveShouldSetPanResponder: (_, {dx}) => Math.abs(dx) > 5,
                    onPanResponderMove: Animated.event([null, {dx: pan.x, dy: pan.y}], {useNativeDriver: false}),
                    onPanResponderRelease: (_, {vx}) => {
                      console.log(vx);
                      Animated.spring(pan, {toValue: {x: 0, y: 0}, useNativeDriver: true}).start();
                    },
                  })).current;
                  return (
                    <Animated.View testID="card" {...responder.panHandlers} style={{transform: pan.getTranslateTransform()}}>
                      <Pressable style={{height: 100}} onPress={() => console.log('press')} />
                    </Animated.View>);
                }
                """);
        for (int round = 0; round < 2; round++) {
            drag(50, 50, 100, 0);
            // The step that won the touch is where the gesture counts from.
            assertThat(left(view("card"))).isEqualTo(90);
            root.pointerUp(150, 50);
            advance(60);
            assertThat(left(view("card"))).isBetween(1.0, 89.0);
            advance(3000);
            assertThat(left(view("card"))).isZero();
        }
        tap(50, 50);
        assertThat(logged).containsExactly("0.5", "0.5", "press");
    }

    @Test
    void aResponderMayRefuseToLetGo() {
        run("""
                const say = (text, answer) => () => { console.log(text); return answer; };
                export default () => (
                  <View onMoveShouldSetResponderCapture={() => true} onResponderReject={say('rejected')} onTouchEnd={say('bubbled')}>
                    <View style={{height: 50}} onStartShouldSetResponder={() => true} onResponderGrant={say('granted')}
                      onResponderTerminationRequest={say('asked', false)} onResponderRelease={e => console.log(e.nativeEvent.locationX)} />
                  </View>);
                """);
        root.pointerDown(5, 5);
        root.pointerUp(9, 5);
        advance(0);
        assertThat(logged).containsExactly("granted", "asked", "rejected", "9", "bubbled");
    }
}
