package dev.tweenery.react;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.view.View;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ApplicationTest extends RootFixture {
    private static final class Shader {
        double progress;
        int tint;
        String label;
        boolean disposed;
        Consumer<Map<String, ?>> onChange;
    }

    private final Shader shader = new Shader();
    private final HostComponent<Shader> dissolve = HostComponent.of("Dissolve", () -> shader)
            .number("progress", -1, (it, value) -> it.progress = value)
            .color("color", 0, (it, value) -> it.tint = value)
            .text("label", "none", (it, value) -> it.label = value)
            .event("onChange", (it, sender) -> it.onChange = sender)
            .onDispose(it -> it.disposed = true);

    @Test
    void aRegisteredComponentsPropsAreDrivenNatively() {
        run(app("""
                import {requireNativeComponent} from 'react-native';
                const Dissolve = Animated.createAnimatedComponent(requireNativeComponent('Dissolve'));
                export default function App({gone}) {
                  const v = useAnimatedValue(0);
                  useEffect(() => { Animated.timing(v, {toValue: 1, duration: 1000, easing: Easing.linear, useNativeDriver: true}).start(); }, []);
                  return !gone && <Dissolve testID="a" progress={v} color={v.interpolate({inputRange: [0, 1], outputRange: ['black', '#0000c8']})}
                    onChange={e => console.log(e.nativeEvent.level)} style={{opacity: v}} />;
                }
                """).component(dissolve));
        assertThat(view("a").component()).isSameAs(shader);
        assertThat(shader.label).isEqualTo("none");

        frames.step(ofMillis(500));
        assertThat(shader.progress).isCloseTo(0.5, within(1e-9));
        assertThat(shader.tint).isEqualTo(0xFF000064);
        assertThat(root.isIdle()).isTrue();

        shader.onChange.accept(Map.of("level", 3));
        advance(0);
        root.setProps(Map.of("gone", true));
        advance(20);
        assertThat(logged).containsExactly("3");
        assertThat(shader.disposed).isTrue();
    }

    @Test
    void aPropOfTheWrongTypeAndAnUnknownComponentAreReportedWithNameAndPlace() {
        String start = "import {requireNativeComponent} from 'react-native';\n";
        run(app(start
                        + "const Dissolve = requireNativeComponent('Dissolve');\nexport default () => <Dissolve progress='half' color='red' />;")
                .component(dissolve));
        assertThat(takeError().toString())
                .endsWith("App.jsx:3: the prop progress of Dissolve must be a finite number, but was \"half\"");
        assertThat(shader.progress).isEqualTo(-1);
        assertThat(shader.tint).isEqualTo(0xFFFF0000);

        run(app(start + "requireNativeComponent('Disolve');").component(dissolve));
        assertThat(takeError().toString()).contains("App.jsx:2: ", "no component named Disolve", "registered Dissolve");
    }

    @Test
    void aPublishedValueMovesAViewInTheSameFrameWithNoWorkForTheScript() {
        AnimatedDouble health = animator.value(100);
        run(app("""
                import {hostValue} from 'tweenery';
                export default ({id = 0}) =>
                  <Animated.View key={id} testID="bar" style={{opacity: hostValue('health').interpolate({inputRange: [0, 100], outputRange: [0, 1]})}} />;
                """).value("health", health));
        assertThat(view("bar").opacity()).isEqualTo(1);

        health.animateTo(0, Motion.timed(ofMillis(100), Curves.LINEAR));
        frames.step(Duration.ZERO);
        for (int frame = 1; frame <= 4; frame++) {
            frames.step(ofMillis(20));
            assertThat(view("bar").opacity()).isCloseTo(1 - frame * 0.2, within(1e-9));
            assertThat(root.isIdle()).isTrue();
        }
        health.set(70);
        root.setProps(Map.of("id", 1));
        advance(20);
        assertThat(view("bar").opacity()).isCloseTo(0.7, within(1e-9));
    }

    @Test
    void aScriptCallsTheExposedFunctionsAndEventsAndNothingElse() {
        List<Object> heard = new ArrayList<>();
        run(app("""
                import {callHost} from 'tweenery';
                callHost('add', 1, {b: 2}).then(console.log);
                callHost('fail').catch(error => console.log(error.message));
                setTimeout(() => callHost('getClass'));
                export default ({onSave}) => <Pressable style={{flex: 1}} onPress={event => onSave('a', [1], event)} />;
                """)
                .function(
                        "add",
                        arguments -> Map.of(
                                "sum", (Double) arguments.get(0) + (Double) ((Map<?, ?>) arguments.get(1)).get("b")))
                .function("fail", arguments -> {
                    throw new IllegalStateException("not now");
                })
                .event("onSave", heard::addAll));
        tap(5, 5);
        assertThat(logged).containsExactly("{\"sum\":3}", "fail failed: not now");
        assertThat(heard).containsExactly("a", List.of(1.0), null);
        assertThat(takeError().toString()).contains("App.jsx:4: ", "no function named getClass");
    }

    @Test
    void propsThatAreNotPlainDataAreRefusedByName() {
        run("export default () => null;");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> root.setProps(Map.of("items", List.of(1, new Object()))))
                .withMessageStartingWith("props.items[1] must be");
    }

    @Test
    void aVirtualClockGivesTheSameTimesAndRandomNumbersOnEveryRun() {
        String source = """
                let ticks = 0;
                const id = setInterval(() => { console.log(performance.now()); if (++ticks === 2) clearInterval(id); }, 15);
                requestAnimationFrame(time => console.log('frame', time, new Date().toISOString(), Math.random()));
                export default () => null;
                """;
        run(source);
        assertThat(root.isIdle()).isFalse();
        advance(40);
        assertThat(root.isIdle()).isTrue();
        List<String> first = List.copyOf(logged);
        assertThat(first).hasSize(3).startsWith("15").endsWith("30");
        assertThat(first.get(1)).startsWith("frame 20 2026-01-01T00:00:00.020Z 0.");

        logged.clear();
        run(source);
        advance(40);
        assertThat(logged).isEqualTo(first);
    }

    @Test
    void aRealClockRunsTimersAndThenAsksForNoFrames() {
        root = app("setTimeout(() => requestAnimationFrame(() => console.log('done')), 30); export default () => null;")
                .start(layer);
        await(() -> !logged.isEmpty() && root.isIdle() && !frames.isFrameRequested());
        assertThatIllegalStateException().isThrownBy(root::settle);
    }

    @Test
    void aClosedRootCanBeCollectedWhileItsAnimatorAndEngineLiveOn() {
        run("""
                import {ActivityIndicator} from 'react-native';
                setInterval(() => {}, 10);
                export default () => <ScrollView contentOffset={{y: 1}}><ActivityIndicator /><Text>a</Text></ScrollView>;
                """);
        WeakReference<View> view = new WeakReference<>(root.view());
        root.close();
        root = null;
        await(() -> {
            System.gc();
            return view.get() == null;
        });
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void closingEndsTheThreadsWhateverTheScriptIsDoingEvenFromAHandler() {
        for (int round = 0; round < 3; round++) {
            app("for (;;);").start(layer).close();
        }
        root = app("""
                export default function App({onQuit}) {
                  useEffect(() => { onQuit(); setTimeout(() => { for (;;); }, 1); }, []);
                  return <Text>a</Text>;
                }
                """).event("onQuit", arguments -> root.close()).start(layer);
        await(() -> root.isLoaded() && ScriptThreads.all().isEmpty());
        assertThat(root.view().childCount()).isZero();
        assertThat(root.pointerDown(1, 1)).isFalse();
    }
}
