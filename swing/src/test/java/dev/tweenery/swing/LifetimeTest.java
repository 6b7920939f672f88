package dev.tweenery.swing;

import static dev.tweenery.swing.SwingProperties.X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.awt.Color;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.event.WindowEvent;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class LifetimeTest extends WindowRig {
    private final JPanel content = get(() -> new JPanel(null));
    private final JPanel box = get(() -> block(Color.RED, 20, 20));

    private JFrame showBox() {
        ui(() -> content.add(box));
        return show(content);
    }

    private Playback slide(Motion motion) {
        return get(() -> SwingAnimator.animate(box, X).from(0).to(100, motion));
    }

    @Test
    void theComponentsOfAWindowShareOneAnimatorBeforeItIsShown() {
        ui(() -> {
            content.add(box);
            JFrame window = window(content);
            assertThat(SwingAnimator.of(box)).isSameAs(SwingAnimator.of(window));
            assertThat(SwingAnimator.of(new JDialog(window))).isNotSameAs(SwingAnimator.of(window));
        });
    }

    @Test
    void aRunIsDrawnAtItsTimeAndAnIdleWindowAsksForNoFrames() {
        showBox();
        assertThat(wantsFrames()).isFalse();
        slide(SECOND);
        play(500);
        awaitPixel(51, 10, Color.RED);
        awaitPixel(49, 10, Color.WHITE);
        step(500);
        awaitPixel(119, 10, Color.RED);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void aWorkerThreadIsRefusedAndCanPost() {
        showBox();
        Playback run = slide(SECOND);
        assertThatIllegalStateException()
                .isThrownBy(() -> SwingAnimator.of(box))
                .withMessageContaining("invokeLater");
        play(1000);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
        get(() -> SwingAnimator.of(box)).post(() -> box.setLocation(7, 7));
        step(16);
        assertThat(get(box::getX)).isEqualTo(7);
    }

    @Test
    void anAnimatorFromBeforeTheWindowGoesOnWithTakeoverIntact() {
        Animator early = get(() -> SwingAnimator.of(box));
        Playback first = slide(ENDLESS);
        JFrame window = showBox();
        step(400);
        assertThat(get(box::getX)).isEqualTo(40);
        ui(() -> early.animate(box, X).to(240, SECOND));
        assertThat(first.endReason()).contains(EndReason.INTERRUPTED);
        step(500);
        assertThat(get(box::getX)).isEqualTo(140);

        Playback second = get(() -> early.animate(box, X).to(0, SECOND));
        ui(() -> SwingAnimator.of(window).animate(box, X).to(9, SECOND));
        assertThat(second.endReason())
                .as("the window's animator takes over too")
                .contains(EndReason.INTERRUPTED);

        ui(() -> early.animate(box, X).to(240, SECOND));
        ui(() -> SwingAnimator.of(window).setReducedMotion(true));
        step(16);
        assertThat(get(box::getX)).as("it follows the window's setting").isEqualTo(240);
    }

    @Test
    void anEntranceIsSeenFromItsStartEvenIfTheWindowIsSlowToOpen() {
        List<Integer> painted = new CopyOnWriteArrayList<>();
        JComponent entering = new JPanel() {
            @Override
            protected void paintComponent(Graphics graphics) {
                painted.add(getX());
            }
        };
        Playback run = get(() -> {
            entering.setSize(20, 20);
            Playback entrance = SwingAnimator.animate(entering, X).to(100, Motion.timed(ofMillis(300), Curves.LINEAR));
            content.add(entering);
            JFrame window = bareWindow(content);
            LockSupport.parkNanos(1_200_000_000);
            window.setVisible(true);
            return entrance;
        });
        awaitValue(run::endReason, Optional.of(EndReason.FINISHED));
        assertThat(painted).startsWith(0);
    }

    @Test
    void aFiniteRunEndsThoughItsWindowIsNeverShown() {
        ui(() -> bareWindow(content).add(box));
        Playback run = slide(Motion.timed(ofMillis(50), Curves.LINEAR));
        awaitValue(run::endReason, Optional.of(EndReason.FINISHED));
        assertThat(get(box::getX)).isEqualTo(100);
    }

    @Test
    void aHiddenWindowWakesOnlyToEndWhatIsFinite() {
        JFrame window = showBox();
        slide(ENDLESS);
        ui(() -> window.setVisible(false));
        step(16);
        assertThat(wantsFrames()).isFalse();
        Playback finite = slide(SECOND);
        step(0);
        assertThat(get(frames::requestedDelay).orElseThrow()).isGreaterThan(ofMillis(900));
        step(1000);
        assertThat(finite.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aMinimisedWindowAndItsDialogAskForNoFrames() {
        JFrame window = showBox();
        ui(() -> {
            JDialog dialog = new JDialog(window);
            SwingAnimator.drive(dialog, frames);
            dialog.setVisible(true);
            SwingAnimator.of(dialog).value(0).animateTo(1, ENDLESS);
        });
        slide(ENDLESS);
        for (int state : new int[] {Frame.ICONIFIED, Frame.NORMAL}) {
            ui(() -> {
                window.setExtendedState(state);
                // A window manager would send this, and Xvfb has none.
                window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_STATE_CHANGED, 1 - state, state));
                frames.step(ofMillis(16));
                assertThat(frames.isFrameRequested()).isEqualTo(state == Frame.NORMAL);
            });
        }
    }

    @Test
    void disposingEndsRunsAndShowingAgainAnimatesAgain() {
        JFrame window = showBox();
        Animator kept = get(() -> SwingAnimator.of(box));
        Playback run = slide(ENDLESS);
        Playback value = get(() -> kept.value(0).animateTo(1, ENDLESS));
        JPanel other = get(() -> block(Color.WHITE, 1, 1));
        ui(() -> window(other)); // Keeps the event thread, and so the clock.
        ui(window::dispose);
        assertThat(List.of(run, value)).allMatch(ended -> ended.endReason().equals(Optional.of(EndReason.DISPOSED)));
        step(16);
        assertThat(wantsFrames()).isFalse();

        ui(() -> window.setVisible(true));
        ui(() -> kept.animate(box, X).to(200, SECOND));
        play(500);
        awaitPixel(101, 10, Color.RED);
    }

    @Test
    void aComponentMovedToAnotherWindowKeepsItsRunAndLetsTheOldWindowGo() {
        ui(() -> window(new JPanel()));
        WeakReference<JFrame> old = get(() -> {
            JFrame window = window(new JPanel(null));
            window.setFocusableWindowState(false);
            window.add(box);
            window.setVisible(true);
            return new WeakReference<>(window);
        });
        Playback run = slide(ENDLESS);
        play(200);
        show(content);
        ui(() -> {
            content.add(box);
            old.get().dispose();
        });
        play(300);
        assertThat(run.endReason()).isEmpty();
        assertThat(get(box::getX)).isEqualTo(50);
        slide(SECOND);
        assertThat(run.endReason()).contains(EndReason.INTERRUPTED);
        show(get(JPanel::new));
        awaitCollected(old);
    }

    @Test
    void aRemovedComponentFinishesShortRunsLosesEndlessOnesAndIsCollected() {
        JFrame window = showBox();
        List<EndReason> ends = new CopyOnWriteArrayList<>();
        WeakReference<JPanel> removed = get(() -> {
            JPanel spinner = new JPanel();
            content.add(spinner);
            SwingAnimator.of(window).animate(spinner, X).to(9, ENDLESS).onEnd(ends::add);
            SwingAnimator.value(spinner, 0).animateTo(1, ENDLESS).onEnd(ends::add);
            SwingAnimator.animate(spinner, SwingProperties.Y).to(9, SECOND).onEnd(ends::add);
            content.remove(spinner);
            return new WeakReference<>(spinner);
        });
        for (int frame = 0; frame < 12; frame++) {
            step(100);
        }
        assertThat(ends).containsExactly(EndReason.DISPOSED, EndReason.DISPOSED, EndReason.FINISHED);
        assertThat(wantsFrames()).isFalse();
        awaitCollected(removed);
    }

    @Test
    void aClosedWindowWithEndlessAnimationsIsCollected() {
        AtomicInteger ticks = new AtomicInteger();
        WeakReference<JFrame> closed = get(() -> {
            MotionPanel spinner = new MotionPanel(block(Color.RED, 20, 20));
            SwingAnimator.animate(spinner, SwingProperties.ROTATION).to(360, ENDLESS);
            JFrame window = bareWindow(new JPanel());
            window.setFocusableWindowState(false);
            window.add(spinner);
            AnimationController controller = new AnimationController(SwingAnimator.of(window), ofMillis(500));
            controller.addListener(() -> {
                window.repaint();
                ticks.incrementAndGet();
            });
            controller.repeat(Repeat.forever());
            window.setVisible(true);
            return new WeakReference<>(window);
        });
        await(ticks::get, count -> count > 5);
        ui(() -> closed.get().dispose());
        show(content); // AWT holds the last window that it dealt with, animated or not.
        awaitCollected(closed);
    }

    @Test
    void anAnimatorOutlivesTheEventThreadThatMadeIt() throws InterruptedException {
        Playback run = slide(SECOND);
        get(Thread::currentThread).join(); // With no window, AWT ends it after a second.
        showBox();
        step(1000);
        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aClosedAnimatorIsReplaced() {
        showBox();
        ui(() -> SwingAnimator.of(box).close());
        slide(SECOND);
        play(500);
        assertThat(get(box::getX)).isEqualTo(50);
    }
}
