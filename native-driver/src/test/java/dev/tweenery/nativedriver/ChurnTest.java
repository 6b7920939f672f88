package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static dev.tweenery.nativedriver.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** At 120 Hz, views come and go beside four loops. {@code .ci/long week} runs this for seven simulated days. */
@Tag("slow")
class ChurnTest extends OnRig {
    private static final long FRAMES = Long.getLong("minutes", 5) * 60 * 120;
    /** Twenty views a second, but at most a million in all. */
    private static final long FRAMES_PER_VIEW = Math.max(6, FRAMES / 1_000_000);

    private static final int LIVE_VIEWS = 8;
    private static final int TAGS_PER_VIEW = 4;
    /** Less than 32 bytes for each view that the short pass mounts after its first measurement. */
    private static final long MOST_GROWTH = 128 << 10;

    private static final Duration PERIOD = ofMillis(700);
    private static final Motion SPRING = Motion.spring(Spring.SNAPPY);
    private static final Map<String, Object> SPRING_CONFIG =
            js("{type: 'spring', mass: 1, stiffness: 900, damping: 50, toValue: 9}");

    private final Deque<Runnable> unmounts = new ArrayDeque<>();
    private final AnimatedDouble scroll = rig.animator.value(0);
    private long mounted;
    private long ended;

    @Test
    void theHeapStaysFlatAndLoopsStayInPhase() {
        List<DoubleSupplier> loops = startLoops();
        // Measuring loads classes, so it is done once beforehand.
        long settled = heapInUse();
        for (long frame = 0; frame <= FRAMES; frame++) {
            if (frame % FRAMES_PER_VIEW == 0) {
                churn();
            }
            long nanos = frame * 1_000_000_000 / 120;
            rig.frames.stepTo(nanos);
            ended += rig.ends.size();
            rig.ends.clear();
            rig.values.clear();
            // Off the loops' boundary, where either end would be right.
            if (frame % 84_000 == 50 || frame == FRAMES - 1) {
                double phase = (double) (nanos % PERIOD.toNanos()) / (double) PERIOD.toNanos();
                assertThat(loops)
                        .allSatisfy(loop -> assertThat(loop.getAsDouble()).isCloseTo(phase, within(1e-6)));
            }
            if (frame == FRAMES / 4) {
                settled = heapInUse();
            }
        }
        long growth = heapInUse() - settled;
        System.out.println(FRAMES + " frames and " + mounted + " views; the heap grew by " + growth + " bytes");

        assertThat(growth).isLessThan(MOST_GROWTH);
        unmounts.forEach(Runnable::run);
        rig.frame();
        assertThat(ended + rig.ends.size()).as("two ends for each view").isEqualTo(2 * mounted);
    }

    private List<DoubleSupplier> startLoops() {
        Motion pass = Motion.timed(PERIOD, Curves.LINEAR);
        scroll.animateTo(1, pass.repeatForever());
        AnimatedDouble choreographed = rig.animator.value(0);
        rig.animator.play(Timeline.animate(choreographed).to(1, pass).repeatForever());
        AnimationController controller = new AnimationController(rig.animator, PERIOD);
        controller.repeat();
        rig.value(1, 0);
        Rig.View view = rig.show(1);
        module.startAnimatingNode(1, 1, linear(42, 1, -1));
        return List.of(scroll::get, choreographed::get, controller::get, view::x);
    }

    private void churn() {
        Runnable unmountScripted = mountScripted(10 + TAGS_PER_VIEW * (int) mounted++);
        Runnable unmountPlain = mountPlain();
        unmounts.add(() -> {
            unmountScripted.run();
            unmountPlain.run();
        });
        if (unmounts.size() > LIVE_VIEWS) {
            unmounts.remove().run();
        }
        rig.driver.commit();
    }

    /** Tags and ids are never used again, and each table differs from the last. */
    private Runnable mountScripted(int tag) {
        rig.value(tag, 0);
        module.createAnimatedNode(tag + 1, Map.of("type", "addition", "input", List.of(1, tag)));
        module.createAnimatedNode(tag + 2, Map.of("type", "props", "props", Map.of("x", tag + 1)));
        module.queueAndExecuteBatchedOperations(
                List.of(6, 1, tag + 1, 6, tag, tag + 1, 6, tag + 1, tag + 2, 14, tag + 2, tag, 4, tag));
        module.addAnimatedEventToView(tag, "onPan", Map.of("nativeEventPath", List.of("x"), "animatedValueTag", tag));
        module.startAnimatingNode(tag, tag, Map.of("type", "frames", "frames", List.of(0, 1.0 / tag, 1), "toValue", 1));
        module.startAnimatingNode(tag + 1, tag, SPRING_CONFIG);
        rig.mount(tag);
        return () -> {
            module.queueAndExecuteBatchedOperations(
                    List.of(9, tag, 9, tag + 1, 19, tag, "onPan", tag, 17, tag + 2, 17, tag + 1, 17, tag));
            rig.views.remove(tag);
        };
    }

    /** The same through the Java API, each time with a spring and a curve that no other run has had. */
    private Runnable mountPlain() {
        double unique = 1.0 / (double) (mounted + 1);
        AnimatedDouble x = rig.animator.value(0);
        AnimatedDouble y = rig.animator.value(0);
        x.animateTo(9, Motion.spring(new Spring(1, 300 + unique, 30)));
        rig.animator.play(Timeline.animate(y).to(1, Motion.timed(ofMillis(200), new Cubic(unique, 0, 0.5, 1))));
        AnimationController controller = new AnimationController(rig.animator, PERIOD);
        controller.repeat(Repeat.times(3));
        Subscription binding = scroll.times(x).plus(y).bind(new double[1], (view, value) -> view[0] = value);
        return () -> {
            x.animateTo(0, SPRING);
            binding.close();
            controller.dispose();
        };
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
