package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Scope;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.host.HostAnimator;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A root on the animator of a view, which is placed by hand as a toolkit would place it. */
class SleepTest extends RootFixture {
    private final Clock clock =
            Objects.requireNonNull(HostAnimator.scopeOf(animator).clock());
    private Scope scope = HostAnimator.scopeOf(animator).engine().newScope();

    @BeforeEach
    void place() {
        scope.place(clock, true);
    }

    private Animator view() {
        return new HostAnimator(scope);
    }

    @Test
    void aRemovedRootHasNoTimersOrFramesAndCatchesUpWhenItReturns() {
        AnimatedDouble score = animator.value(1);
        run(app(view(), """
                import {hostValue, ValueText} from 'tweenery';
                const spin = new Animated.Value(0);
                Animated.loop(Animated.timing(spin, {toValue: 1, useNativeDriver: true})).start();
                setTimeout(() => console.log('timer'), 200);
                export default ({name = 'a'}) => <Animated.View testID="spinner" style={{opacity: spin}}>
                  <Text>{name}<ValueText value={hostValue('score')} /></Text>
                </Animated.View>;
                """).value("score", score));
        advance(100);
        scope.place(null, false);
        advance(20);
        score.set(2);
        root.setProps(Map.of("name", "b"));
        advance(1000);
        assertThat(frames.isFrameRequested()).isFalse();
        assertThat(logged).isEmpty();
        assertThat(texts()).containsExactly("a1");

        scope.place(clock, true);
        advance(200);
        assertThat(logged).containsExactly("timer");
        assertThat(texts()).containsExactly("b2");
        double opacity = view("spinner").opacity();
        advance(20);
        assertThat(view("spinner").opacity()).isNotEqualTo(opacity);
    }

    @Test
    void aHiddenRootRendersAndMeasuresButItsEndlessAnimationsAskForNoFrames() {
        root = app(view(), """
                for (const useNativeDriver of [true, false]) {
                  Animated.loop(Animated.timing(new Animated.Value(0), {toValue: 1, useNativeDriver})).start();
                }
                export default ({height = 1}) => {
                  const frame = () => requestAnimationFrame(() => console.log(`frame ${height}`));
                  return <View style={{height}} ref={(view) => void (view && frame() && console.log(view.offsetHeight))} />;
                };
                """).start(layer);
        await(() -> logged.contains("frame 1"));
        scope.place(clock, false);
        root.setProps(Map.of("height", 2));
        await(() -> logged.contains("2") && !frames.isFrameRequested());
        assertThat(logged).doesNotContain("frame 2");

        scope.place(clock, true);
        await(() -> logged.contains("frame 2"));
    }

    @Test
    void aTouchEndsWithTheViewsPlaceAndALeavingViewIsGoneWhenItReturns() {
        run(app(view(), """
                import {LayoutAnimation} from 'react-native';
                export default ({gone}) => {
                  gone && LayoutAnimation.linear(() => console.log('end'));
                  return <View style={{flex: 1}} onTouchStart={() => {}} onTouchCancel={() => console.log('cancel')}>
                    {gone || <Text>here</Text>}
                  </View>;
                };
                """));
        root.pointerDown(200, 200);
        root.setProps(Map.of("gone", true));
        advance(100);
        scope.place(null, false);
        advance(1000);
        scope.place(clock, true);
        advance(20);
        assertThat(texts()).isEmpty();
        assertThat(logged).containsExactlyInAnyOrder("cancel", "end");
    }

    @Test
    void aRootThatIsDroppedAsleepIsCollectedAndItsThreadsEnd() {
        List<Thread> others = ScriptThreads.all();
        AnimatedDouble score = animator.value(1);
        root = app(view(), """
                import {hostValue, ValueText} from 'tweenery';
                setInterval(() => {}, 5);
                export default () => <ValueText value={hostValue('score')} ref={(text) => void text?.offsetWidth} />;
                """).value("score", score).start(layer);
        await(() -> texts().contains("1"));
        scope.place(null, false);
        WeakReference<ReactRoot> dropped = new WeakReference<>(root);
        root = null;
        scope = null;
        await(() -> {
            score.set(score.get() + 1);
            ManagementFactory.getMemoryMXBean().gc();
            return dropped.get() == null && others.containsAll(ScriptThreads.all());
        });
    }
}
