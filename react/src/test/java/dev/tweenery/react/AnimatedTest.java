package dev.tweenery.react;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.View;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnimatedTest extends RootFixture {
    private static final String TWO_VIEWS = """
            const slide = (value, useNativeDriver) =>
              Animated.timing(value, {toValue: 1000, duration: 10000, easing: Easing.linear, useNativeDriver});
            export default function App({block, hang}) {
              const native = useAnimatedValue(0), scripted = useAnimatedValue(0);
              useEffect(() => { slide(native, true).start(); slide(scripted, false).start(); }, []);
              useEffect(() => { if (block) for (const end = Date.now() + block; Date.now() < end; ); }, [block]);
              useEffect(() => { if (hang) { console.log('hanging'); setTimeout(() => { for (;;); }); } }, [hang]);
              return <>
                <Animated.View testID="native" style={{transform: [{translateX: native}]}} />
                <Animated.View testID="scripted" style={{transform: [{translateX: scripted}]}} />
              </>;
            }
            """;

    @Test
    void bothDriversShowTheSameValueAtEachFrame() {
        run(TWO_VIEWS);
        for (int frame = 0; frame < 10; frame++) {
            assertThat(left(view("native"))).isCloseTo(2 * frame, within(1e-6));
            assertThat(left(view("scripted"))).isCloseTo(2 * frame, within(1e-6));
            advance(20);
        }
    }

    @Test
    void whileTheScriptIsBlockedOnlyTheNativeViewMovesAndOnEveryFrame() {
        root = app(TWO_VIEWS).timeLimit(Duration.ofMinutes(5)).start(layer);
        await(() -> root.isLoaded() && left(view("scripted")) > 0);
        root.setProps(Map.of("hang", true));
        await(() -> logged.contains("hanging") && ScriptThreads.areBusyFor(Duration.ofMillis(200)));
        frames.step(Duration.ZERO);
        double stuck = left(view("scripted"));

        for (int frame = 1; frame <= 50; frame++) {
            int changes = layer.changes;
            frames.step(ofMillis(20));
            assertThat(left(view("native"))).isCloseTo(2 * frame, within(1e-6));
            assertThat(left(view("scripted"))).isEqualTo(stuck);
            assertThat(layer.changes).isEqualTo(changes + 1);
        }
    }

    @Test
    void aScriptThatWaitsInALoopOnAVirtualClockIsBlockedForThatLong() {
        run(TWO_VIEWS);
        advance(100);
        root.setProps(Map.of("block", 500));
        advance(0);
        advance(400);
        assertThat(left(view("native"))).isCloseTo(50, within(1e-6));
        assertThat(left(view("scripted"))).isCloseTo(10, within(1e-6));
        advance(200);
        assertThat(left(view("scripted"))).isCloseTo(70, within(1e-6));
    }

    @Test
    void noMessageCrossesToTheScriptBetweenANativeRunsStartAndItsEnd() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  useEffect(() => { Animated.timing(v, {toValue: 1, duration: 1000, useNativeDriver: true}).start(r => console.log(r.finished)); }, []);
                  return <Animated.View testID="a" style={{opacity: v}} />;
                }
                """);
        for (int frame = 1; frame < 50; frame++) {
            double before = view("a").opacity();
            frames.step(ofMillis(20));
            assertThat(view("a").opacity()).isGreaterThan(before);
            // On a virtual clock, a message would wait here for the script's next turn.
            assertThat(root.isIdle()).isTrue();
            assertThat(root.settle()).isFalse();
        }
        frames.step(ofMillis(20));
        assertThat(root.isIdle()).isFalse();
        advance(0);
        assertThat(logged).containsExactly("true");
        assertThat(root.isIdle() && !frames.isFrameRequested()).isTrue();
    }

    @Test
    void aSteadyNativeFrameAllocatesNothing() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  useEffect(() => { Animated.timing(v, {toValue: 1, duration: 60000, useNativeDriver: true}).start(); }, []);
                  const style = {width: 9, height: 9, opacity: v, borderRadius: Animated.multiply(v, 4), transform: [{scale: 2}, {rotate: v}],
                    backgroundColor: v.interpolate({inputRange: [0, 1], outputRange: ['red', 'blue']})};
                  return <View testID="all">{[0, 1, 2].map(i => <Animated.View key={i} style={style} />)}</View>;
                }
                """);
        assertThatFramesAllocateNothing(view("all").child(0));
    }

    @Test
    void aPublishedValueMovesItsViewsWithNoAllocation() {
        AnimatedDouble angle = animator.value(0);
        run(app("""
                import {hostValue} from 'tweenery';
                const v = hostValue('angle');
                export default () => <Animated.View testID="dial" style={{width: 9, height: 9, transform: [{rotate: v}]}} />;
                """).value("angle", angle));
        angle.animateTo(1, Motion.timed(Duration.ofMinutes(1), Curves.LINEAR));

        assertThatFramesAllocateNothing(view("dial"));
        assertThat(Math.abs(view("dial").placement().get(0, 1))).isCloseTo(Math.sin(angle.get()), within(1e-6));
        assertThat(angle.get()).isPositive();
    }

    private void assertThatFramesAllocateNothing(View view) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        double sum = 0;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                frames.stepTo(frames.clockNanos() + 10_000_000);
                sum += view.placement().get(0, 1) + view.box().radius(Corner.TOP_LEFT) + (view.isVisible() ? 1 : 0);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(sum).isPositive();
        assertThat(least).isZero();
    }

    @Test
    void aRenderInMidFlightDoesNotDisturbANativeView() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  const [n, setN] = useState(0);
                  useEffect(() => {
                    Animated.timing(v, {toValue: 1, duration: 1000, easing: Easing.linear, useNativeDriver: true}).start();
                    const id = setInterval(() => setN(n => n + 1), 70);
                    return () => clearInterval(id);
                  }, []);
                  const color = v.interpolate({inputRange: [0, 1], outputRange: ['#000000', '#0000fa']});
                  return <Animated.Text testID="a" style={n < 16 ? {opacity: v, color} : {opacity: 0.5}}>{n}</Animated.Text>;
                }
                """);
        for (int frame = 1; frame <= 50; frame++) {
            advance(20);
            assertThat(view("a").opacity()).isCloseTo(frame / 50.0, within(1e-6));
            assertThat(view("a").paragraph().runs().get(0).color()).isEqualTo(0xFF000000 + 5 * frame);
        }
        advance(200);
        assertThat(view("a").opacity()).isEqualTo(0.5);
        assertThat(view("a").paragraph().runs().get(0).color()).isEqualTo(0xFF000000);
    }

    @Test
    void aScriptDrivenValueCanBeTheContentOfAText() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  useEffect(() => { Animated.timing(v, {toValue: 100, duration: 80, easing: Easing.linear, useNativeDriver: false}).start(); }, []);
                  return <Animated.Text>{v}</Animated.Text>;
                }
                """);
        advance(40);
        assertThat(texts()).containsExactly("50");
    }

    @Test
    void timingsThatShareAnEasingKeepTheirOwnTargetsAndDurations() {
        run("""
                function Item({id, ...config}) {
                  const v = useAnimatedValue(0);
                  useEffect(() => { Animated.timing(v, {...config, easing: Easing.quad, useNativeDriver: true}).start(); }, []);
                  return <Animated.View testID={id} style={{transform: [{translateX: v}]}} />;
                }
                export default () => <>
                  <Item id="a" toValue={100} duration={200} /><Item id="b" toValue={200} duration={200} />
                  <Item id="c" toValue={160} duration={400} />
                </>;
                """);
        advance(100);
        assertThat(left(view("a"))).isCloseTo(25, within(1e-6));
        assertThat(left(view("b"))).isCloseTo(50, within(1e-6));
        assertThat(left(view("c"))).isCloseTo(10, within(1e-6));
    }

    @Test
    void aSequenceLosesNoTimeBetweenItsSteps() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  const to = toValue => Animated.timing(v, {toValue, duration: 100, easing: Easing.linear, useNativeDriver: true});
                  useEffect(() => {
                    Animated.sequence([to(100), Animated.delay(100), to(200)]).start(() => v.stopAnimation(console.log));
                  }, []);
                  return <Animated.View testID="a" style={{width: v, height: 1}} />;
                }
                """);
        advance(260);
        assertThat(view("a").width()).isEqualTo(160);
        advance(40);
        assertThat(logged).containsExactly("200");
    }

    @Test
    void aListenerHearsANativeValue() {
        run("""
                export default function App() {
                  const v = useAnimatedValue(0);
                  useEffect(() => {
                    v.addListener(({value}) => console.log(Math.round(value)));
                    Animated.timing(v, {toValue: 100, duration: 100, easing: Easing.linear, useNativeDriver: true}).start();
                  }, []);
                  return <Animated.View style={{opacity: v}} />;
                }
                """);
        advance(100);
        assertThat(logged).containsSubsequence("20", "40", "60", "80", "100");
    }

    @Test
    void reactNativeAnimatableRunsUnmodified() {
        run(builder(ScriptSource.file(Path.of("src/test/js/animatable.jsx"))));
        assertThat(view("fade").opacity()).isZero();
        advance(500);
        assertThat(view("fade").opacity()).isCloseTo(0.5, within(1e-6));
        assertThat(left(view("slide"))).isCloseTo(-50, within(1e-6));
        advance(500);
        assertThat(logged).containsExactly("faded");
        advance(500);
        assertThat(view("change").opacity()).isCloseTo(0.2, within(1e-6));
    }

    @Test
    void reactNativeCollapsibleRunsUnmodified() {
        run(builder(ScriptSource.file(Path.of("src/test/js/collapsible.jsx"))));
        assertThat(view("header b").parent().parent().y()).isEqualTo(30);
        tap(10, 10);
        // The package waits a frame before it measures.
        advance(220);
        assertThat(view("header b").parent().parent().y()).isEqualTo(70);
        advance(300);
        assertThat(view("header b").parent().parent().y()).isEqualTo(110);
        tap(10, 10);
        advance(500);
        assertThat(view("header b").parent().parent().y()).isEqualTo(30);
    }
}
