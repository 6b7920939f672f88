package dev.tweenery.graph;

import static dev.tweenery.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;

class UpdateTest {
    private final Rig rig = new Rig();
    private final AnimatedDouble x = rig.animator.value(0);
    private final Box box = new Box();

    @Test
    void theJoinOfADiamondUpdatesOnceWithBothSidesFresh() {
        List<String> joins = new ArrayList<>();
        x.plus(1)
                .plus(1)
                .plus(1)
                .combine(x, (a, b) -> joins.add(a + " " + b) ? a : b)
                .bind(box, Box.X);
        joins.clear();
        x.set(10);
        rig.step(1, 1);
        assertThat(joins).containsExactly("13.0 10.0");
    }

    @Test
    void aChainOfAHundredThousandNodesWorks() {
        NumberNode end = x;
        for (int i = 0; i < 100_000; i++) {
            end = end.plus(1);
        }
        assertThat(end.get()).isEqualTo(100_000);
        Subscription binding = end.bind(box, Box.X);
        x.animateTo(5, linear(20));
        rig.settle();
        binding.close();
        assertThat(box.x).isEqualTo(100_005);
    }

    @Test
    void aListenerThatIsRemovedDuringATickIsNotCalled() {
        List<String> log = new ArrayList<>();
        AtomicReference<Subscription> second = new AtomicReference<>();
        x.onChange(() -> {
            log.add("first");
            second.get().close();
        });
        second.set(x.onChange(() -> log.add("second")));
        x.set(1);
        rig.step(1);
        assertThat(log).containsExactly("first");
    }

    @Test
    void aBindingClosedWhileItsValueIsDrivenStopsAndIsCollected() {
        x.animateTo(100, linear(100).repeatForever());
        x.bind(box, Box.Y);
        WeakReference<Box> unbound = bindForAWhile();
        rig.step(10);
        assertThat(box.y).isEqualTo(30);
        assertThat(Rig.isCollected(unbound)).isTrue();
    }

    private WeakReference<Box> bindForAWhile() {
        Box other = new Box();
        Subscription binding = x.interpolate(InputRange.UNIT, 0, 2).bind(other, Box.X);
        rig.step(0, 10);
        binding.close();
        rig.step(10);
        assertThat(other.x).isEqualTo(20);
        return new WeakReference<>(other);
    }

    @Test
    void aClosedBindingLetsGoOfWhatItsSetterCaptured() {
        x.animateTo(100, linear(100).repeatForever());
        assertThat(Rig.isCollected(bindCapturing(true))).isTrue();
        bindCapturing(false);
        assertThat(Rig.isCollected(bindCapturing(true))).isTrue();
    }

    private WeakReference<Box> bindCapturing(boolean close) {
        Box captured = new Box();
        Subscription binding = x.bind(box, (target, value) -> captured.x = value);
        rig.step(10, 10);
        if (close) {
            binding.close();
        }
        rig.step(10);
        return new WeakReference<>(captured);
    }

    @Test
    void aGraphAtRestIsCollectedWithoutBeingClosed() {
        WeakReference<Box> abandoned = animateAndAbandon();
        rig.settle();
        assertThat(Rig.isCollected(abandoned)).isTrue();
    }

    private WeakReference<Box> animateAndAbandon() {
        Box other = new Box();
        AnimatedDouble value = rig.animator.value(0);
        value.interpolate(InputRange.UNIT, 0, 2).bind(other, Box.X);
        value.animateTo(1, linear(50));
        return new WeakReference<>(other);
    }

    @Test
    void aDrivenValueKeepsUpAsItsOffsetAndItsBindingsComeAndGo() {
        x.animateTo(1000, linear(1000));
        Subscription first = x.bind(box, Box.X);
        rig.step(0, 10, 10);
        x.setOffset(5);
        rig.step(10);
        assertThat(box.x).isEqualTo(35);
        x.setOffset(0);
        rig.step(10, 10);
        first.close();
        rig.step(10, 10);
        rig.animator.value(-1).bind(box, Box.X);
        x.bind(box, Box.Y);
        rig.step(10, 10, 10);
        assertThat(new double[] {box.x, box.y, x.get()}).containsExactly(-1, 100, 100);
    }

    @Test
    void whatStillRunsAfterABurstKeepsItsValues() {
        x.interpolate(InputRange.UNIT, 0, 2).bind(box, Box.X);
        x.animateTo(1000, linear(1000));
        for (int i = 0; i < 2000; i++) {
            animateAndAbandon();
        }
        rig.step(0, 25, 25, 25, 25);
        assertThat(box.x).isEqualTo(200);
    }

    @Test
    void aSteadyFrameOfNumbersColoursAndTransformsAllocatesNothing() {
        Graph graph = rig.animator.graph();
        PropWriter<Box> writer = new PropWriter<>() {
            @Override
            public void set(Box view, String name, Object value) {}

            @Override
            public ObjIntConsumer<Box> colorSetter(Box view, String name) {
                return (target, argb) -> target.fill = argb;
            }

            @Override
            public ObjDoubleConsumer<Box> transformSetter(Box view, int index, String operation) {
                return Box.X.setter();
            }
        };
        TransformNode transform = graph.transform()
                .then(TransformOp.ROTATE, x.interpolate(InputRange.UNIT, 0, 3).plus(x));
        ColorNode fill = x.interpolateColor(InputRange.UNIT, Rgba.ofArgb(0xFF000000), Rgba.ofArgb(0xFFFFFFFF));
        graph.props(Map.of("transform", transform, "fill", fill)).bind(box, writer);
        transform.bind(box, (target, matrix) -> target.y = matrix[0]);
        NumberNode unobserved = x.times(2);
        x.onChange(() -> box.alpha = (float) unobserved.get());
        x.animateTo(1, linear(700).repeatForever());

        assertThat(rig.steadyBytes()).isZero();
        assertThat(box.x).isCloseTo(4 * x.get(), within(1e-12));
        assertThat(box.y).isEqualTo(Math.cos(box.x));
        assertThat(box.fill).isEqualTo(fill.argb());
    }
}
