package dev.tweenery.timeline;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Motions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;

class SeekTest {
    @net.jqwik.api.Property(seed = "21", tries = 300)
    void seekingGivesTheStateThatPlayingDoesFromEitherDirection(@ForAll long seed) {
        Scene sought = new Scene(seed);
        Scene played = new Scene(seed);
        Scene reversed = new Scene(seed);
        Random random = new Random(seed);
        long length = sought.length.toNanos();
        long time = (long) (random.nextDouble() * length);

        sought.player.seek(Duration.ofNanos((long) (random.nextDouble() * length)));
        sought.player.seek(Duration.ofNanos(time));
        played.player.play();
        played.runFor(time, random);
        reversed.player.seek(sought.length);
        reversed.player.reverse();
        reversed.runFor(length - time, random);

        assertThat(played.state()).containsExactly(sought.state(), within(1e-9));
        assertThat(reversed.state()).containsExactly(sought.state(), within(1e-9));
    }

    /** A random timeline, which is the same for the same seed. */
    private static final class Scene {
        final Rig rig = new Rig();
        final List<Box> boxes = List.of(new Box(), new Box());
        final TimelinePlayer player;
        final Duration length;

        Scene(long seed) {
            Timeline timeline = group(new Random(seed), 3);
            player = rig.animator.player(timeline);
            length = timeline.duration().orElseThrow();
        }

        void runFor(long nanos, Random random) {
            for (long now = 0; now < nanos; now += 1 + (long) (random.nextDouble() * nanos / 30)) {
                rig.frames.stepTo(now);
            }
            rig.frames.stepTo(nanos);
        }

        double[] state() {
            assertThat(rig.errors).isEmpty();
            return boxes.stream()
                    .flatMapToDouble(box -> Arrays.stream(new double[] {box.x, box.y, box.center.x(), box.center.y()}))
                    .toArray();
        }

        private Timeline group(Random random, int depth) {
            List<Timeline> parts = new ArrayList<>(List.of(Timeline.pause(ofMillis(1))));
            for (int count = 1 + random.nextInt(4); count > 0; count--) {
                Timeline part = depth > 0 && random.nextInt(3) == 0 ? group(random, depth - 1) : step(random);
                parts.add(random.nextInt(3) == 0 ? part.at(At.END.minus(ofMillis(random.nextInt(400)))) : part);
            }
            Timeline group = random.nextBoolean() ? Timeline.sequence(parts) : Timeline.parallel(parts);
            return switch (random.nextInt(6)) {
                case 0 -> group.repeat(2);
                case 1 -> group.repeat(2 + random.nextInt(2)).alternate();
                default -> group;
            };
        }

        private Timeline step(Random random) {
            Box box = boxes.get(random.nextInt(boxes.size()));
            DoubleMove<Timeline> move = Timeline.animate(box, random.nextBoolean() ? Box.X : Box.Y);
            Motion motion = Motions.random(random);
            int value = random.nextInt(100);
            return switch (random.nextInt(7)) {
                case 0 -> move.by(value, motion);
                case 1 -> move.from(value, motion);
                case 2 -> move.snapTo(value);
                case 3 -> move.through(Keyframes.at(0.4, 7.0).then(1, 3.0), motion);
                case 4 -> move.decay(Decay.FAST);
                case 5 -> Timeline.animate(box, Box.CENTER).to(new Point(value, -2 * value), motion);
                default -> move.to(value, motion);
            };
        }
    }
}
