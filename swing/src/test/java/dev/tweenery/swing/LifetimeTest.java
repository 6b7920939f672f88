package dev.tweenery.swing;

import static dev.tweenery.swing.SwingProperties.X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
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
import javax.swing.CellRendererPane;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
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
    void theComponentsOfAWindowShareItsSchedulerBeforeItIsShown() {
        ui(() -> {
            content.add(box);
            JFrame window = window(content);
            assertThat(SwingAnimator.of(box)).isSameAs(SwingAnimator.of(box));
            assertThat(SwingAnimator.of(box).scheduler())
                    .isSameAs(SwingAnimator.of(window).scheduler());
            assertThat(SwingAnimator.of(new JDialog(window)).scheduler())
                    .isNotSameAs(SwingAnimator.of(window).scheduler());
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
    void aRunWaitsForItsWindowToBeShown() {
        JFrame window = get(() -> {
            content.add(box);
            return window(content);
        });
        slide(SECOND);
        AnimatedDouble own = get(() -> SwingAnimator.of(window).value(0));
        ui(() -> own.animateTo(100, SECOND));
        play(5000);
        assertThat(wantsFrames()).isFalse();
        ui(() -> window.setVisible(true));
        play(250);
        assertThat(get(box::getX)).isEqualTo(25);
        assertThat(get(own::get)).isEqualTo(25);
    }

    @Test
    void aTabCostsNoFramesWhileHiddenAndItsEntranceWaitsForIt() {
        JTabbedPane tabs = get(JTabbedPane::new);
        JLabel spinner = get(JLabel::new);
        ui(() -> {
            content.add(box);
            tabs.add(spinner);
            tabs.add(content);
        });
        show(tabs);
        AnimatedDouble angle = get(() -> SwingAnimator.value(spinner, 0));
        ui(() -> {
            angle.animateTo(100, ENDLESS);
            new AnimationController(SwingAnimator.of(spinner), ofMillis(500)).repeat();
        });
        slide(SECOND);
        play(5100);
        assertThat(get(box::getX)).isZero();

        ui(() -> tabs.setSelectedIndex(1));
        play(500);
        assertThat(get(box::getX)).isEqualTo(50);
        step(500);
        assertThat(wantsFrames()).isFalse();

        ui(() -> tabs.setSelectedIndex(0));
        step(200);
        assertThat(get(angle::get)).isCloseTo(30, within(1e-6));
        assertThat(wantsFrames()).isTrue();
    }

    @Test
    void aDialogDisposedOfInItsEntranceComesBackAtRest() {
        JFrame window = showBox();
        ui(() -> window(new JPanel()));
        ui(() -> {
            box.setLocation(80, 0);
            SwingAnimator.animate(box, X).from(0, SECOND);
        });
        play(250);
        ui(window::dispose);
        assertThat(get(box::getX)).isEqualTo(80);
    }

    @Test
    void aDialogInheritsSettingsFromItsOwnerAndThatFromTheApplication() {
        JFrame window = showBox();
        ui(() -> {
            Animator dialog = SwingAnimator.of(new JDialog(window));
            try {
                SwingAnimator.setReducedMotion(true);
                assertThat(dialog.isReducedMotion()).isTrue();
                SwingAnimator.of(box).setReducedMotion(false);
                assertThat(dialog.isReducedMotion()).isFalse();
                assertThat(SwingAnimator.of(new JDialog()).isReducedMotion()).isTrue();
            } finally {
                SwingAnimator.setReducedMotion(false);
            }
        });
    }

    @Test
    void aCellRendererIsAnimatedThroughItsTable() {
        CellRendererPane pane = get(CellRendererPane::new);
        ui(() -> content.add(pane));
        show(content);
        ui(() -> {
            SwingAnimator.of(content).animate(box, X).to(100, SECOND);
            pane.add(box);
            pane.removeAll();
        });
        play(500);
        assertThat(get(box::getX)).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "timeline", "controller"})
    void animationsGoOnBehindAModalDialogThatACallbackOpens(String kind) {
        Motion brief = Motion.timed(ofMillis(50), Curves.LINEAR);
        AtomicInteger turnsBehind = new AtomicInteger();
        AtomicInteger closings = new AtomicInteger();
        ui(() -> {
            content.add(box);
            JFrame window = bareWindow(content);
            window.setVisible(true);
            JDialog dialog = new JDialog(window, true);
            Animator animator = SwingAnimator.of(box);
            AnimatedDouble angle = animator.value(0);
            angle.animateTo(360, ENDLESS);
            angle.onChange(() -> {
                if (dialog.isShowing() && turnsBehind.incrementAndGet() == 10) {
                    // This callback can come only if callbacks go on too.
                    animator.animate(box, X).to(9, brief).onEnd(reason -> dialog.dispose());
                }
            });
            Runnable open = () -> {
                dialog.setVisible(true);
                closings.incrementAndGet();
            };
            switch (kind) {
                case "run" -> animator.value(0).animateTo(1, brief).onEnd(reason -> open.run());
                case "timeline" -> animator.play(Timeline.sequence(Timeline.pause(ofMillis(50)), Timeline.call(open)));
                default ->
                    new AnimationController(animator, ofMillis(50)).forward().whenComplete(open);
            }
        });
        awaitValue(closings::get, 1);
        assertThat(turnsBehind).hasValueGreaterThanOrEqualTo(10);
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
    void aRemovedComponentFinishesShortRunsAndIsCollectedWithItsEndlessOnes() {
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
        assertThat(ends).containsExactly(EndReason.FINISHED);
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
