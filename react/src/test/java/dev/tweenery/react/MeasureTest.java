package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class MeasureTest extends RootFixture {
    /** A label that is put against the right edge once its width is known. */
    private static final String TOOLTIP = """
            export default ({text = 'tip'}) => {
              const tip = useRef();
              const [place, setPlace] = useState({});
              React.useLayoutEffect(() => setPlace({text, left: 400 - tip.current.offsetWidth}), [text]);
              const left = place.text === text ? place.left : 0;
              return <Text ref={tip} style={{position: 'absolute', left, fontSize: 10}}>{text}</Text>;
            };
            """;

    @Test
    void everyWayOfMeasuringAnswersAtOnceInALayoutEffect() {
        run("""
                export default () => {
                  const [outer, inner, hidden] = [useRef(), useRef(), useRef()];
                  React.useLayoutEffect(() => {
                    const view = inner.current;
                    view.measure(console.log);
                    view.measureInWindow(console.log);
                    view.measureLayout(outer.current, console.log);
                    view.measureLayout(view, console.log);
                    view.measureLayout(hidden.current, console.log, () => console.log('not inside'));
                    const {left, top, right, bottom} = view.getBoundingClientRect();
                    console.log(left, top, right, bottom);
                    console.log(view.offsetLeft, view.offsetTop, view.offsetWidth, view.offsetHeight);
                    console.log(view.clientLeft, view.clientWidth, view.clientHeight, view.scrollHeight);
                    hidden.current.measureInWindow(console.log);
                    view.setNativeProps({style: {width: 44}});
                    console.log(view.offsetWidth);
                  }, []);
                  return (
                    <View ref={outer} style={{margin: 10, borderWidth: 1, transform: [{translateX: 100}]}}>
                      <View ref={inner} style={{margin: 5, width: 20, height: 30, borderWidth: 2, transform: [{scale: 2}]}}>
                        <View style={{height: 70}} />
                      </View>
                      <View style={{display: 'none'}}><View ref={hidden} style={{height: 9}} /></View>
                    </View>
                  );
                };
                """);
        assertThat(logged)
                .containsExactly(
                        "6 6 40 60 106 1",
                        "106 1 40 60",
                        "6 6 20 30",
                        "0 0 20 30",
                        "not inside",
                        "106 1 146 61",
                        "5 5 20 30",
                        "2 16 26 70",
                        "0 0 0 0",
                        "44");
        assertThat(layer.released).isZero();
    }

    @Test
    void noFrameShowsTheLayoutThatAnEffectHasMeasuredAndThenChanged() {
        root = app(TOOLTIP).start(layer);
        Set<Double> rightEdges = new LinkedHashSet<>();
        animator.scheduler()
                .addPersistentFrameCallback(
                        now -> all(root.view()).skip(1).forEach(tip -> rightEdges.add(tip.x() + tip.width())));
        for (String text : List.of("tip", "a longer one", "ok")) {
            root.setProps(Map.of("text", text));
            await(() -> texts().contains(text));
        }
        assertThat(rightEdges).containsExactly(400.0);
    }

    @Test
    void aThousandMeasurementsWaitForOneFrame() {
        root = app("""
                export default () => {
                  const rows = [];
                  React.useLayoutEffect(() => console.log(rows.reduce((sum, row) => sum + row.offsetTop, 0)), []);
                  return Array.from({length: 1000}, (_, i) => <View key={i} ref={(row) => void rows.push(row)} style={{height: 1}} />);
                };
                """).start(layer);
        for (int frame = 0; frame < 2 && logged.isEmpty(); frame++) {
            awaitFrameRequest();
            frames.step(Duration.ZERO);
        }
        assertThat(logged).containsExactly("499500");
    }

    @Test
    void scrollingAndNativeAnimationsCountAlsoWhileChangesWait() {
        run("""
                export default ({above = 0}) => {
                  const [list, row, x] = [useRef(), useRef(), useAnimatedValue(0)];
                  useEffect(() => {
                    list.current.scrollTo({y: 30, animated: false});
                    Animated.timing(x, {toValue: 100, duration: 1000, easing: Easing.linear, useNativeDriver: true}).start();
                  }, []);
                  React.useLayoutEffect(() => row.current.measureInWindow((x, y) => console.log(Math.round(x), y)), [above]);
                  return (
                    <ScrollView ref={list}>
                      <View style={{height: above}} />
                      <Animated.View style={{transform: [{translateX: x}]}}><View ref={row} style={{height: 900}} /></Animated.View>
                    </ScrollView>
                  );
                };
                """);
        advance(1100);
        root.setProps(Map.of("above", 50));
        advance(0);
        assertThat(logged).containsExactly("0 0", "100 20");
    }

    @Test
    void aLayoutAnimationIsMeasuredAtItsEnd() {
        run("""
                import {LayoutAnimation} from 'react-native';
                export default ({top = 0}) => {
                  const view = useRef();
                  LayoutAnimation.linear();
                  return <View ref={view} style={{top, height: 9}} onLayout={() => console.log(view.current.getBoundingClientRect().y)} />;
                };
                """);
        root.setProps(Map.of("top", 70));
        advance(0);
        assertThat(logged).containsExactly("0", "70");
    }

    @Test
    void aRootThatRunsFromRightToLeftIsMeasuredSo() {
        run(app("export default () => <View style={{width: 30}} ref={(view) => console.log(view?.offsetLeft)} />;")
                .rightToLeft(true));
        assertThat(logged).containsExactly("370");
    }

    @Test
    void waitingIsNotCountedAsRunning() {
        root = app(TOOLTIP).timeLimit(Duration.ofMillis(300)).start(layer);
        awaitFrameRequest();
        // A script that does no work is otherwise given five times its limit.
        LockSupport.parkNanos(Duration.ofMillis(1700).toNanos());
        await(() -> texts().contains("tip"));
    }

    @Test
    void aScriptThatIsWaitingCanBeReloadedAndClosed() throws InterruptedException {
        List<Thread> others = ScriptThreads.all();
        root = app(TOOLTIP).start(layer);
        awaitFrameRequest();
        root.reload();
        await(() -> texts().contains("tip"));
        frames.step(Duration.ZERO);
        root.setProps(Map.of("text", "more"));
        awaitFrameRequest();
        root.close();
        for (Thread thread : ScriptThreads.all()) {
            if (!others.contains(thread)) {
                thread.join(60_000);
                assertThat(thread.isAlive()).isFalse();
            }
        }
    }

    @Test
    void anEndlessLoopOfChangesAndMeasurementsIsRefused() {
        run("""
                export default () => <View ref={(view) => { while (view) view.setNativeProps({height: view.offsetHeight + 1}); }} />;
                """);
        assertThat(takeError().message()).contains("at most 1000 times without a break");
    }

    private void awaitFrameRequest() {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!frames.isFrameRequested()) {
            assertThat(deadline - System.nanoTime()).isPositive();
            LockSupport.parkNanos(1_000_000);
        }
    }
}
