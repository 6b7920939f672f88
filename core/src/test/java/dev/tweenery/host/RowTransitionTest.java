package dev.tweenery.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Rig;
import dev.tweenery.host.RowTransition.Slot;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Each letter is a row 10 high, in a view that has room for four. An underscore has no key, and "!" a faulty one. */
final class RowTransitionTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.viewAnimator();
    private RowTransition<Character> transition = transition(Rig.linear(1000));
    private String model = "";
    private int draws;

    private RowTransition<Character> transition(Motion motion) {
        return new RowTransition<>(() -> animator, motion, this::key, () -> draws++);
    }

    private Object key(int index) {
        char letter = model.charAt(index);
        if (letter == '!') {
            throw new IllegalStateException("no key");
        }
        return letter == '_' ? null : letter;
    }

    private void layOut(int scroll) {
        List<Slot> slots = new ArrayList<>();
        for (int i = scroll / 10; i < model.length() && i * 10 < scroll + 40; i++) {
            slots.add(new Slot(i, 0, i * 10 - scroll, 100, 10));
        }
        transition.layOut(slots, model.length(), 100, 40);
        transition.rows().stream()
                .filter(row -> !row.isLeaving())
                .forEach(row -> row.setPicture(model.charAt(row.slot().index())));
    }

    private void change(String to, int scroll) {
        model = to;
        transition.modelChanged();
        layOut(scroll);
        rig.step(0);
    }

    private void change(String to) {
        change(to, 0);
    }

    /** From back to front: the letter, its y, and its opacity in per cent. */
    private List<String> drawn() {
        return transition.rows().stream()
                .map(row -> String.format(
                        Locale.ROOT,
                        "%s %.0f %.0f%%",
                        row.picture(),
                        row.slot().y() + row.translateY(),
                        100 * row.opacity()))
                .toList();
    }

    @Test
    void rowsLeaveBehindThoseThatEnterWhichAreBehindThoseThatStay() {
        change("abc");
        assertThat(transition.isMoving()).isFalse();
        change("cxa");
        rig.step(250);
        assertThat(drawn()).containsExactly("b 10 75%", "x 10 25%", "c 15 100%", "a 5 100%");
        rig.settle();
        assertThat(drawn()).containsExactly("x 10 100%", "c 0 100%", "a 20 100%");
        assertThat(transition.isMoving()).isFalse();
    }

    @Test
    void theLastRowsFadeOnThroughALayoutOfTheEmptyView() {
        change("ab");
        change("");
        rig.step(250);
        layOut(0);
        rig.step(250);
        assertThat(drawn()).containsExactly("a 0 50%", "b 10 50%");
        rig.settle();
        assertThat(drawn()).isEmpty();
    }

    @Test
    void aRowThatCrossesTheEdgeKeepsInStepWithItsNeighbour() {
        change("abcdef");
        change("bcdef");
        rig.step(500);
        assertThat(drawn()).contains("d 25 100%", "e 35 50%");
        rig.settle();
        change("bxcdef");
        rig.step(500);
        assertThat(drawn()).contains("x 10 50%", "d 25 100%", "e 35 50%");
    }

    @Test
    void aLeavingRowThatComesBackTurnsRound() {
        change("ab");
        change("b");
        rig.step(600);
        change("ab");
        assertThat(drawn()).containsExactly("a -6 40%", "b 4 100%");
        rig.step(500);
        assertThat(drawn()).containsExactly("a -3 70%", "b 7 100%");
    }

    @Test
    void aChangeElsewhereDoesNotRestartARow() {
        change("ab");
        change("ba");
        rig.step(600);
        change("bac");
        rig.step(400);
        assertThat(drawn()).containsExactly("c 20 40%", "b 0 100%", "a 10 100%");
    }

    @Test
    void aSpringKeepsItsVelocity() {
        transition = transition(Motion.spring(Duration.ofSeconds(1), 0));
        change("abcd");
        change("bcda");
        rig.step(199);
        var row = transition.rows().get(3);
        double before = row.translateY();
        rig.step(1);
        double speed = row.translateY() - before;
        change("abcd");
        before = row.translateY();
        rig.step(1);
        assertThat(speed).isGreaterThan(0.05);
        assertThat(row.translateY() - before).isCloseTo(speed, within(0.002));
    }

    @Test
    void scrollingCarriesMovingAndLeavingRows() {
        change("abcdefghijklmn");
        change("acdefghijklmn");
        rig.step(500);
        layOut(3);
        assertThat(drawn()).contains("b 7 50%", "c 12 100%");
        layOut(80);
        assertThat(transition.isMoving()).isFalse();
        assertThat(drawn()).containsExactly("j 0 100%", "k 10 100%", "l 20 100%", "m 30 100%");
    }

    @Test
    void scrollingWhileTheModelGrowsDoesNotLag() {
        change("abcdef");
        change("abcdefg", 15);
        assertThat(transition.isMoving()).isFalse();
    }

    @Test
    void equalNullAndFaultyKeysAreMatchedInOrder() {
        change("a_a_");
        change("_a!a");
        rig.step(300);
        assertThat(drawn()).containsExactly("_ 7 100%", "a 3 100%", "! 27 100%", "a 23 100%");
        assertThat(rig.errors).singleElement().hasToString("java.lang.IllegalStateException: no key");
    }

    @Test
    void aStreamOfChangesPilesUpNoRows() {
        for (int first = 'A'; first < 'A' + 2000; first += 2) {
            change(Character.toString(first) + Character.toString(first + 1));
            rig.step(10);
        }
        assertThat(transition.rows()).hasSizeLessThan(8);
    }

    @Test
    void reducedMotionAppliesAChangeUnlessItsMotionIsEssential() {
        rig.animator.setReducedMotion(true);
        change("ab");
        change("ba");
        assertThat(drawn()).containsExactly("b 0 100%", "a 10 100%");
        transition = transition(Rig.linear(1000).essential());
        change("ba");
        change("ab");
        assertThat(drawn()).containsExactly("a 10 100%", "b 0 100%");
    }

    @Test
    void closingTheAnimatorLeavesRowsAtRest() {
        change("ab");
        change("b");
        rig.step(500);
        animator.close();
        rig.settle();
        assertThat(drawn()).containsExactly("b 0 100%");
    }

    @Test
    void aSteadyFrameDrawsOnceAndAllocatesNothing() {
        transition = transition(Rig.linear(1_000_000));
        change("abcd");
        change("dxba");
        rig.step(10);
        draws = 0;
        rig.step(10);
        assertThat(draws).isOne();
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void aRepeatingMotionIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transition(Rig.linear(1).repeatForever()))
                .withMessageContaining("must play once");
    }
}
