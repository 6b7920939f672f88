package dev.tweenery.motion;

import static dev.tweenery.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.geometry.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

class OwnersTest {
    private static final Property<Box, Point> POSITION = Box.CENTER.covering(Box.X, Box.Y);

    /** The names have one hash code. */
    private static final List<DoubleProperty<Box>> ALIKE = Stream.of("AaAa", "AaBB", "BBAa")
            .map(name -> DoubleProperty.<Box>of(name, box -> box.x, (box, x) -> box.x = x))
            .toList();

    private final Rig rig = new Rig();

    @net.jqwik.api.Property(seed = "3", tries = 30)
    void onlyTheRunOnTheSamePropertyIsEndedWhileTheTableGrowsAndShrinks(@ForAll long seed) {
        Random random = new Random(seed);
        Rig own = new Rig();
        List<Box> boxes =
                Stream.generate(Box::new).limit(1 + random.nextInt(200)).toList();
        Map<List<Object>, Playback> going = new HashMap<>();
        for (int step = 0; step < 4000; step++) {
            Box box = boxes.get(random.nextBoolean() ? random.nextInt(boxes.size()) : step % boxes.size());
            DoubleProperty<Box> property = ALIKE.get(random.nextInt(ALIKE.size()));
            Playback previous = going.remove(List.of(box, property));
            if (previous != null) {
                assertThat(previous.endReason()).isEmpty();
            }
            if (random.nextInt(20) < (step / 1000 % 2 == 0 ? 15 : 1)) {
                going.put(
                        List.of(box, property),
                        own.animator.animate(box, property).to(1, linear(1_000_000)));
            } else {
                own.animator.cancel(box, property);
            }
            if (previous != null) {
                assertThat(previous.endReason()).isPresent();
            }
            own.step(1);
        }
        assertThat(going.values()).allMatch(run -> run.endReason().isEmpty());
    }

    @Test
    void aRunThatAnObserverStartsDuringATakeoverIsNotLost() {
        Box box = new Box();
        List<Playback> intruders = new ArrayList<>();
        rig.animator.animate(box, Box.X).to(1, linear(100));
        rig.animator.scheduler().addObserver(new AnimationObserver() {
            @Override
            public void ended(Object animation) {
                if (intruders.isEmpty()) {
                    intruders.add(
                            rig.animator.animate(box, Box.X).to(5, linear(100).repeatForever()));
                }
            }
        });
        rig.animator.animate(box, Box.X).to(2, linear(100));
        assertThat(intruders.get(0).endReason()).contains(EndReason.INTERRUPTED);
        rig.settle();
        assertThat(box.x).isEqualTo(2);
    }

    @Test
    void cancellingAPartCancelsTheWhole() {
        Box box = new Box();
        Playback whole = rig.animator.animate(box, POSITION).to(new Point(9, 9), linear(100));
        rig.animator.cancel(box, Box.Y);
        assertThat(whole.endReason()).contains(EndReason.CANCELLED);
    }

    @Test
    void aViewsAnimatorTakesAPartFromAWholeThatAnotherMoves() {
        Box box = new Box();
        Animator view = rig.viewAnimator();
        Playback whole = rig.animator.animate(box, POSITION).to(new Point(9, 9), linear(100));
        view.animate(box, Box.X).to(1, linear(100));
        assertThat(whole.endReason()).contains(EndReason.INTERRUPTED);
    }
}
