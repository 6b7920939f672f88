package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static dev.tweenery.nativedriver.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;

class ViewsTest extends OnRig {
    @Test
    void aMissingViewBlocksNothingAndGetsItsPropsOnceItIsMounted() {
        rig.value(1, 0);
        rig.show(1);
        rig.views.clear();
        module.startAnimatingNode(1, 1, linear(3, 5, 1));
        rig.frameAt(0);
        rig.frameAt(50);
        assertThat(rig.ends).containsExactly(new Rig.End(1, true, 5));
        assertThat(rig.frames.isFrameRequested()).isFalse();

        Rig.View late = rig.mount(1);
        rig.driver.commit();
        assertThat(rig.frames.isFrameRequested()).isTrue();
        rig.frames.step(ofMillis(10));
        assertThat(late.x()).isEqualTo(5);
    }

    @Test
    void aViewThatIsGoneIsLetGoOfWhileItsValueRuns() {
        rig.value(1, 0);
        WeakReference<Rig.View> view = new WeakReference<>(rig.show(1));
        module.startAnimatingNode(1, 1, linear(60, 1, -1));
        rig.frame();
        rig.views.clear();
        rig.frame();
        for (int attempt = 0; attempt < 5 && view.get() != null; attempt++) {
            System.gc();
        }
        assertThat(view.get()).isNull();

        Rig.View successor = rig.mount(1);
        rig.frame();
        assertThat(successor.x()).isCloseTo(0.02, within(1e-9));
    }

    @Test
    void restoringDefaultsTakesAwayOnlyTheOldPropsNodesProps() {
        rig.value(1, 4);
        Rig.View view = rig.show(1);
        rig.node(2, "{type: 'props', props: {y: 1}}", 1);
        module.connectAnimatedNodeToView(2, 1);
        rig.frame();
        assertThat(view.props).containsOnlyKeys("x", "y");
        module.restoreDefaultValues(-1);
        module.disconnectAnimatedNodeFromView(-1, 1);
        rig.frame();
        assertThat(view.props).isEqualTo(Map.of("y", 4.0));
    }

    @Test
    void anInterpolationMixesPlatformColoursThatTheHostResolves() {
        rig.palette.putAll(Map.of("ink", 0xFF000000, "sky", 0xFF2040C0));
        rig.value(1, 0.5);
        rig.node(2, """
                {type: 'interpolation', inputRange: [0, 1], outputType: 'platform_color',
                 outputRange: [{name: 'ink'}, {name: 'sky'}]}""", 1);
        Rig.View view = rig.show(2);
        rig.frame();
        assertThat(view.props).containsEntry("x", 0xFF102060);
    }

    @Test
    void aColourNodeTakesEachPlatformColourIntoItsChannels() {
        rig.palette.putAll(Map.of("day", 0x80102030, "night", 0xFF0000FF));
        String config = "{type: 'color', r: 1, g: 2, b: 3, a: 4, nativeColor: {name: '%s'}}";
        rig.node(5, config.formatted("day"));
        for (int channel = 1; channel <= 4; channel++) {
            rig.value(channel, 0);
            module.connectAnimatedNodes(channel, 5);
        }
        Rig.View view = rig.show(5);
        rig.frame();
        assertThat(view.props).containsEntry("x", 0x80102030);

        module.updateAnimatedNodeConfig(5, js(config.formatted("night")));
        module.updateAnimatedNodeConfig(5, js(config.formatted("dusk")));
        module.setAnimatedNodeValue(1, 255);
        rig.frame();
        assertThat(view.props).containsEntry("x", 0xFFFF00FF);
        assertThat(takeFaults())
                .singleElement()
                .asString()
                .startsWith("updateAnimatedNodeConfig(5)")
                .contains("dusk");
    }

    @Test
    void aSteadyFrameOfEveryKindOfDriverAllocatesNothing() {
        double[] sum = {0};
        Rig fast = new Rig() {
            @Override
            public ObjDoubleConsumer<View> numberSetter(View view, String name) {
                return (target, value) -> sum[0] += value;
            }

            @Override
            public ObjIntConsumer<View> colorSetter(View view, String name) {
                return (target, argb) -> sum[0] += argb & 1;
            }

            @Override
            public ObjDoubleConsumer<View> transformSetter(View view, int index, String operation) {
                return numberSetter(view, operation);
            }

            @Override
            public void valueUpdated(int tag, double value, double offset) {
                sum[0] += value;
            }
        };
        String spring = "{type: 'spring', mass: 1, stiffness: 0.0001, damping: 0.001, toValue: 9, %s}";
        List<Map<String, Object>> configs = List.of(
                linear(30, 1, -1),
                js(spring.formatted("iterations: 1")),
                js(spring.formatted("iterations: 3, overshootClamping: true")),
                js("{type: 'decay', velocity: 2, deceleration: 0.99, iterations: -1}"));
        for (int i = 0; i < configs.size(); i++) {
            int v = 10 * i + 1;
            fast.value(v, 0);
            fast.node(
                    v + 1,
                    "{type: 'interpolation', inputRange: [0, 1], outputRange: [0, 255], outputType: 'color'}",
                    v);
            fast.node(
                    v + 2,
                    "{type: 'transform', transforms: [{type: 'animated', property: 'scale', nodeTag: " + v + "}]}",
                    v);
            fast.node(
                    v + 3,
                    "{type: 'style', style: {color: %d, transform: %d, opacity: %d}}".formatted(v + 1, v + 2, v),
                    v,
                    v + 1,
                    v + 2);
            fast.show(v + 3);
            fast.module.startListeningToAnimatedNodeValue(v);
            fast.module.startAnimatingNode(v, v, configs.get(i));
        }
        fast.module.startAnimatingNode(99, 1, linear(7, 2, -1));
        fast.frame();

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                fast.frames.stepTo(fast.frames.clockNanos() + 16_666_667);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(sum[0]).isPositive();
        assertThat(List.of(fast.ends, fast.faults, fast.errors)).allMatch(List::isEmpty);
    }
}
