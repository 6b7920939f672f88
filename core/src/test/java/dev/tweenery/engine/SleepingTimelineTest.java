package dev.tweenery.engine;

import static dev.tweenery.Box.X;
import static dev.tweenery.Box.Y;
import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sleeping through its waits changes nothing that a timeline shows. */
class SleepingTimelineTest {
    private static final int SEEDS = 30;
    private static final double[] SPEEDS = {1, 1, 2, 0.5, -1, -2};

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itShowsTheSameAsOneThatIsWokenForEveryFrame(boolean reduced) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Stage sleeping = new Stage(seed, reduced);
            Stage awake = new Stage(seed, reduced);
            for (int frame = 0; frame < 600; frame++) {
                HostAnimator.scopeOf(awake.animator).refreshMembers();
                sleeping.step();
                awake.step();
                assertSameValues(sleeping, awake, seed);
                assertThat(sleeping.calls).isEqualTo(awake.calls);
            }
        }
    }

    @Test
    void itShowsTheSameAsANewPlayerThatIsSentToItsTime() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Stage played = new Stage(seed, false);
            for (int frame = 0; frame < 600; frame++) {
                played.step();
                if (frame % 7 == 0) {
                    Stage sought = new Stage(seed, false);
                    sought.player.seek(played.player.time());
                    assertSameValues(played, sought, seed);
                }
            }
        }
    }

    private static void assertSameValues(Stage one, Stage other, int seed) {
        double miss = Math.hypot(one.box.x - other.box.x, one.box.y - other.box.y);
        assertThat(miss).as("seed %d at %d ms", seed, one.display.millis).isLessThan(1e-6);
    }

    /** A random timeline, which is paused, sped up and turned round at random. */
    private static final class Stage {
        final Display display = new Display();
        final Animator animator = new Animator(display);
        final Box box = new Box();
        final TimelinePlayer player;
        int calls;
        private final Random random;
        private Playback run;

        Stage(int seed, boolean reduced) {
            random = new Random(seed * 7919L);
            animator.setReducedMotion(reduced);
            player = animator.player(part(3));
            run = player.play();
        }

        void step() {
            display.pass(10);
            switch (random.nextInt(120)) {
                case 0 -> run.pause();
                case 1, 2, 3, 4 -> run.resume();
                case 5 -> player.setSpeed(SPEEDS[random.nextInt(SPEEDS.length)]);
                case 6 -> player.time();
                default -> {}
            }
            if (run.endReason().isPresent()) {
                run = player.time().isZero() ? player.play() : player.reverse();
            }
        }

        private Timeline part(int depth) {
            DoubleProperty<Box> property = random.nextBoolean() ? X : Y;
            int millis = 7 + 10 * random.nextInt(60);
            return switch (depth == 0 ? random.nextInt(6) : 6 + random.nextInt(5)) {
                case 0, 1 -> Timeline.pause(ofMillis(millis));
                case 2 -> Timeline.call(() -> calls++);
                case 3 -> Timeline.animate(box, property).by(millis, linear(53).delayed(ofMillis(millis)));
                case 4 -> Timeline.animate(box, property).to(millis, linear(0));
                case 5 -> Timeline.animate(box, property).to(millis, linear(71));
                case 6 -> Timeline.parallel(part(depth - 1), part(depth - 1));
                case 7 -> Timeline.sequence(part(0), part(depth - 1)).repeat(3);
                case 8 ->
                    Timeline.sequence(part(depth - 1), part(0))
                            .repeat(2 + random.nextInt(2))
                            .alternate();
                default -> Timeline.sequence(part(depth - 1), part(0), part(depth - 1));
            };
        }
    }
}
