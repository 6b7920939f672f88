package dev.tweenery.transition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PresenceTest {
    private static final Motion LINEAR = Rig.linear(100);
    private static final Effect RIGHT = Effect.slideBySize(1, 0);
    private static final Effect LEFT = Effect.slideBySize(-1, 0);

    private final Rig rig = new Rig();

    /** Each child's opacity, scale, x and y, as last shown at a size of 200 by 100. */
    private final Map<String, double[]> view = new HashMap<>();

    private final List<String> added = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();
    private Consumer<String> onAdd = child -> {};
    private Consumer<String> onRemove = child -> {};
    private final Presence<String> presence = new Presence<>(rig.animator::value, new Presence.Host<>() {
        @Override
        public void add(String child) {
            onAdd.accept(child);
            added.add(child);
        }

        @Override
        public void show(String child, Look look) {
            double[] shown = view.computeIfAbsent(child, unused -> new double[4]);
            shown[0] = look.opacity();
            shown[1] = look.scale();
            shown[2] = look.translateX(200);
            shown[3] = look.translateY(100);
        }

        @Override
        public void remove(String child) {
            view.remove(child);
            removed.add(child);
            onRemove.accept(child);
        }
    });

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    private void assertLook(String child, double... expected) {
        assertThat(view.get(child)).containsExactly(expected, within(1e-9));
    }

    @Test
    void aChildEntersFromItsCombinedEffect() {
        presence.enter(
                "a", Effect.FADE.and(Effect.scale(0.5)).and(Effect.slide(8, 20)).and(Effect.slideBySize(0, 1)), LINEAR);
        assertLook("a", 0, 0.5, 8, 120);
        rig.step(0, 25);
        assertLook("a", 0.25, 0.625, 6, 90);
        rig.settle();
        assertThat(view.get("a")).containsExactly(1, 1, 0, 0);
    }

    @Test
    void aChildStaysUntilItsExitHasPlayedHoweverOftenItIsAsked() {
        presence.adopt("a");
        presence.exit("a", Effect.FADE, LINEAR);
        rig.step(0, 90);
        presence.exit("a", Effect.FADE, LINEAR);
        assertThat(presence.isLeaving("a")).isTrue();
        assertLook("a", 0.1, 1, 0, 0);
        rig.step(10);
        presence.exit("a", Effect.FADE, LINEAR);
        rig.settle();
        assertThat(added).isEmpty();
        assertThat(removed).containsExactly("a");
        assertThat(view).isEmpty();
    }

    @Test
    void aChildCanComeBackHalfWay() {
        presence.adopt("a");
        presence.exit("a", LEFT, LINEAR);
        rig.step(0, 50);
        presence.enter("a", RIGHT, LINEAR);
        assertLook("a", 1, 1, -100, 0);
        rig.step(50);
        assertLook("a", 1, 1, -50, 0);
        rig.settle();
        assertLook("a", 1, 1, 0, 0);
        assertThat(removed).isEmpty();
        assertThat(added).isEmpty();
    }

    @Test
    void aChildThatIsNearlyInLeavesByItsExitWithoutAJumpAndOneBarelyInGoesBack() {
        presence.enter("nearly", RIGHT, LINEAR);
        presence.enter("barely", RIGHT, Rig.linear(400));
        rig.step(0, 80);
        presence.switchTo("next", RIGHT, LEFT, LINEAR);
        assertLook("nearly", 1, 1, 40, 0);
        rig.step(50);
        assertLook("nearly", 1, 1, -80, 0);
        assertLook("barely", 1, 1, 180, 0);
        presence.enter("nearly", RIGHT, LINEAR);
        rig.settle();
        assertLook("nearly", 1, 1, 0, 0);
    }

    @Test
    void fiftySwitchesLeaveOneChildAndReportEachExitOnce() {
        for (int pages : new int[] {50, 3}) {
            for (int i = 0; i < 50; i++) {
                presence.switchTo("page " + i % pages, Effect.FADE, Effect.FADE, Motion.spring(Spring.BOUNCY));
                rig.step(10);
            }
            rig.settle();
            String last = "page " + 49 % pages;
            assertThat(view).containsOnlyKeys(last);
            assertThat(presence.children()).containsExactly(last);
            List<String> accounted = new ArrayList<>(removed);
            accounted.add(last);
            assertThat(accounted).hasSizeGreaterThanOrEqualTo(50).containsExactlyInAnyOrderElementsOf(added);
        }
    }

    @Test
    void closingTheAnimatorCompletesEveryChangeThenAndLater() {
        presence.adopt("old");
        presence.switchTo("new", Effect.FADE, Effect.FADE, LINEAR);
        rig.step(0, 50);
        rig.animator.close();
        assertThat(view).containsOnlyKeys("new");
        assertLook("new", 1, 1, 0, 0);
        presence.switchTo("late", Effect.FADE, Effect.FADE, LINEAR);
        assertThat(view).containsOnlyKeys("late");
        assertLook("late", 1, 1, 0, 0);
        assertThat(removed).containsExactly("old", "new");
    }

    @Test
    void aChildThatIsCalledBackInTheFrameItsExitEndsStays() {
        onRemove = child -> presence.enter("b", Effect.FADE, LINEAR);
        presence.adopt("a");
        presence.adopt("b");
        presence.exit("a", Effect.FADE, Rig.linear(90));
        presence.exit("b", Effect.FADE, LINEAR);
        rig.step(0, 100);
        rig.settle();
        assertThat(presence.children()).containsExactly("b");
        assertLook("b", 1, 1, 0, 0);
    }

    @Test
    void removingCutsAnExitShortAndLetsGoOfTheChild() {
        String child = "A".toLowerCase(Locale.ROOT);
        WeakReference<String> reference = new WeakReference<>(child);
        presence.adopt(child);
        presence.exit(child, Effect.FADE, LINEAR);
        rig.step(0, 50);
        presence.remove("a");
        rig.settle();
        assertThat(removed).hasSize(1);
        removed.clear();
        child = null;
        assertThat(Rig.isCollected(reference)).isTrue();
    }

    @Test
    void aRefusedChildOrMotionChangesNothing() {
        presence.adopt("a");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> presence.exit("a", Effect.FADE, LINEAR.repeatForever()))
                .withMessageContaining("repeats forever");
        onAdd = child -> {
            throw new IllegalStateException("full");
        };
        assertThatIllegalStateException().isThrownBy(() -> presence.switchTo("b", LEFT, RIGHT, LINEAR));
        assertThat(presence.children()).containsExactly("a");
        assertThat(presence.isLeaving("a")).isFalse();
    }

    @Test
    void aFrameAllocatesNothing() {
        presence.enter("a", Effect.FADE, Rig.linear(100_000));
        assertThat(rig.steadyBytes()).isZero();
    }
}
