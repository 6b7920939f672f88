package dev.tweenery.engine;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.engine.Desktop.View.X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Whatever happens to its view, a spring that takes its targets in place does the same as runs that replace each other. */
class RetargetedViewTest {
    private static final Motion SPRING = Motion.spring(Spring.BOUNCY);

    @Test
    void randomEventsCannotTellThemApart() {
        for (int seed = 0; seed < 150; seed++) {
            World kept = new World(seed, false);
            World replaced = new World(seed, true);
            for (int event = 0; event < 200; event++) {
                kept.act();
                replaced.act();
                assertThat(kept.view.x).as("seed %d, event %d", seed, event).isCloseTo(replaced.view.x, within(1e-6));
            }
            assertThat(kept.runs.stream().map(Playback::endReason).toList())
                    .isEqualTo(replaced.runs.stream().map(Playback::endReason).toList());
            assertThat(kept.desktop.errors).isEmpty();
        }
    }

    @Test
    void aNewTargetWaitsForAViewThatHasComeBackHidden() {
        World world = new World(0, false);
        Desktop.View view = world.view;
        view.animator.animate(view, X).to(100, SPRING);
        world.first.step(16, 16);
        view.remove();
        view.scope.place(world.first.clock, false);
        world.first.step(16);
        double shown = view.x;

        view.animator.animate(view, X).to(200, SPRING);
        world.first.step(16, 16);

        assertThat(view.x).isEqualTo(shown);
    }

    private static final class World {
        final Desktop desktop = new Desktop();
        final Desktop.Window first = desktop.window();
        final Desktop.Window second = desktop.window();
        final Desktop.View view = first.add(desktop.view());
        final List<Playback> runs = new ArrayList<>();
        private final AnimatedDouble source = first.animator.value(0);
        private final Random random;
        private final boolean replaces;

        World(int seed, boolean replaces) {
            random = new Random(seed * 7919L);
            this.replaces = replaces;
            source.bind(view, X);
        }

        void act() {
            double target = random.nextInt(500);
            Desktop.Window window = random.nextInt(4) == 0 ? second : first;
            boolean mostly = random.nextInt(4) > 0;
            switch (random.nextInt(60)) {
                case 0 -> view.remove();
                case 1, 2 -> view.scope.place(window.clock, mostly);
                case 3 -> window.clock.setVisible(mostly);
                case 4 -> window.animator.setReducedMotion(!mostly);
                case 5 -> window.animator.scheduler().setTimeDilation(mostly ? 1 : 3);
                case 6 -> source.set(target);
                case 7 -> send(source.animate().to(target, SPRING));
                case 8 -> runs.add(view.animator.play(Timeline.animate(view, X).by(target, linear(100))));
                case 9 -> send(view.animator.animate(view, X).by(target, SPRING));
                case 10 -> view.animator.animate(view, X).to(target, SPRING.delayed(ofMillis(50)));
                case 11 -> control(Playback::cancel);
                case 12 -> control(Playback::finish);
                case 13 -> control(run -> run.setSpeed(2));
                default -> {
                    if (random.nextBoolean()) {
                        send((mostly ? view.animator : window.animator)
                                .animate(view, X)
                                .to(target, SPRING));
                    } else {
                        first.step(16);
                        second.step(16);
                    }
                }
            }
        }

        private void control(Consumer<Playback> action) {
            if (!runs.isEmpty()) {
                action.accept(runs.get(Math.max(0, runs.size() - 1 - random.nextInt(3))));
            }
        }

        /** A run with a callback is never retargeted in place. */
        private void send(Playback run) {
            runs.add(replaces ? run.onEnd(reason -> {}) : run);
        }
    }
}
