package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.graph.AnimatedDouble;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

class CallbackTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;

    @Test
    void endCallbacksComeAfterAllWritesAndValueListeners() {
        List<String> log = new ArrayList<>();
        AnimatedDouble x = animator.value(0);
        x.animateTo(1, linear(10)).onEnd(reason -> log.add("end"));
        x.onChange(() -> log.add("listener"));
        x.bind(value -> log.add("write " + value));
        rig.step(0);
        log.clear();
        rig.step(10);
        assertThat(log).containsExactly("write 1.0", "listener", "end");
    }

    @Test
    void aSetterOrCurveThatFailsEndsOnlyItsOwnRun() {
        Box box = new Box();
        DoubleProperty<Box> broken = DoubleProperty.of("broken", b -> 0, (b, value) -> {
            throw new IllegalStateException("no");
        });
        Playback setter = animator.animate(box, broken).to(1, linear(100));
        Playback curve = animator.animate(box, Box.Y).to(1, Motion.timed(ofMillis(100), t -> t > 0.3 ? Double.NaN : t));
        animator.animate(box, Box.X).to(1, linear(100));
        rig.settle();
        assertThat(setter.endReason()).contains(EndReason.FAILED);
        assertThat(curve.endReason()).contains(EndReason.FAILED);
        assertThat(box.y).isEqualTo(0.3);
        assertThat(box.x).isOne();
        assertThat(rig.errors).hasSize(2);
    }

    @Test
    void aListenerThatThrowsOnEveryFrameHarmsNothingAndIsReportedOnlyAFewTimes() {
        animator.scheduler().setErrorHandler(ErrorHandler.limited(rig.errors::add));
        AnimatedDouble x = animator.value(0);
        x.onChange(() -> {
            throw new IllegalStateException("again");
        });
        x.animateTo(1, linear(5000));
        rig.settle();
        assertThat(x.get()).isOne();
        assertThat(rig.errors).hasSize(5);
    }

    @Test
    void aRunThatASetterCancelsIsNotWrittenAgain() {
        Box first = new Box();
        Box second = new Box();
        DoubleProperty<Box> meddling = DoubleProperty.of("x", b -> b.x, (b, value) -> {
            b.x = value;
            if (value >= 0.5) {
                animator.cancel(b == first ? second : first, Box.X);
            }
        });
        animator.animate(first, meddling).to(1, linear(100));
        animator.animate(second, meddling).to(1, linear(100));
        rig.settle();
        assertThat(List.of(first.x, second.x)).containsExactlyInAnyOrder(1.0, 0.4);
    }

    @Test
    void callbacksThatRestartEachOtherCannotHangAFrame() {
        AnimatedDouble x = animator.value(0);
        AtomicInteger starts = new AtomicInteger();
        Runnable loop = new Runnable() {
            @Override
            public void run() {
                starts.incrementAndGet();
                x.animateTo(1, linear(0)).onEnd(reason -> run());
            }
        };
        loop.run();
        rig.step(10, 10);
        assertThat(starts.get()).isBetween(3, 100);
        assertThat(rig.frames.isFrameRequested()).isTrue();
    }

    @net.jqwik.api.Property(seed = "3", tries = 200)
    void everyRunEndsExactlyOnceUnderRandomStartsStopsAndThrows(@ForAll long seed) {
        Chaos chaos = new Chaos(new Random(seed));
        for (int i = 0; i < 150; i++) {
            chaos.act();
            if (chaos.random.nextBoolean()) {
                chaos.rig.step(chaos.random.nextInt(120));
            }
        }
        chaos.budget = 0;
        for (Playback run : chaos.runs) {
            run.setSpeed(1);
            run.resume();
        }
        chaos.rig.settle();
        assertThat(chaos.ends).hasSameSizeAs(chaos.runs).allMatch(count -> count.get() == 1);
        assertThat(chaos.rig.errors).allMatch(error -> "planted".equals(error.getMessage()));
    }

    /** Does random things to runs, from outside, from setters and from end callbacks. */
    private static final class Chaos {
        final Rig rig = new Rig();
        final Random random;
        final List<Playback> runs = new ArrayList<>();
        final List<AtomicInteger> ends = new ArrayList<>();
        final Box[] boxes = {new Box(), new Box(), new Box(), new Box(), new Box(), new Box()};
        final DoubleProperty<Box> property = DoubleProperty.of("x", box -> box.x, (box, value) -> {
            assertThat(value).isFinite();
            box.x = value;
            meddle(12);
        });
        int budget = 600;

        Chaos(Random random) {
            this.random = random;
        }

        void meddle(int odds) {
            if (budget > 0 && random.nextInt(odds) == 0) {
                act();
                if (random.nextInt(3) == 0) {
                    throw new IllegalStateException("planted");
                }
            }
        }

        void act() {
            budget--;
            Box box = boxes[random.nextInt(boxes.length)];
            int choice = runs.isEmpty() ? 0 : random.nextInt(14);
            Playback run = choice < 6 ? null : runs.get(Math.max(0, runs.size() - 1 - random.nextInt(8)));
            switch (choice) {
                case 0, 1, 2, 3 ->
                    watch(rig.animator.animate(box, property).to(random.nextInt(99), Motions.random(random)));
                case 4 -> watch(rig.animator.animate(box, property).from(5, Motions.random(random)));
                case 5 -> watch(rig.animator.animate(box, property).snapTo(1));
                case 6 -> run.cancel();
                case 7 -> run.finish();
                case 8 -> run.pause();
                case 9 -> run.resume();
                case 10 -> run.seek(ofMillis(random.nextInt(900)));
                case 11 -> run.setSpeed(random.nextInt(7) - 3);
                case 12 -> rig.animator.cancel(box, property);
                default -> rig.animator.setReducedMotion(random.nextInt(4) == 0);
            }
        }

        private void watch(Playback run) {
            AtomicInteger count = new AtomicInteger();
            runs.add(run);
            ends.add(count);
            run.onEnd(reason -> {
                count.incrementAndGet();
                meddle(2);
            });
        }
    }
}
