package dev.tweenery.swing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.Motion;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Real windows and a real pointer. Values move on a manual clock; the window system is waited for. */
@Timeout(120)
abstract class WindowRig {
    static final Motion SECOND = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);
    static final Motion ENDLESS = SECOND.repeatForever();
    static final Point ORIGIN = new Point(60, 60);

    ManualFrameSource frames;
    Robot robot;

    private final Queue<Throwable> uncaught = new ConcurrentLinkedQueue<>();
    private Thread.UncaughtExceptionHandler usualHandler;

    @BeforeEach
    final void connect() throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        usualHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
        robot = new Robot();
        robot.mouseMove(1, 1);
    }

    @AfterEach
    final void closeWindows() {
        if (robot != null) {
            ui(() -> Arrays.stream(Window.getWindows())
                    .filter(Window::isDisplayable)
                    .forEach(Window::dispose));
            Thread.setDefaultUncaughtExceptionHandler(usualHandler);
            assertThat(uncaught).isEmpty();
        }
    }

    static <T> T get(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        EventQueue.invokeLater(task);
        try {
            return task.get();
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        } catch (ExecutionException failure) {
            throw new AssertionError(failure.getCause().toString(), failure.getCause());
        }
    }

    static void ui(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    /** A white window of 400 by 300 on the real clock, not yet shown. */
    static JFrame bareWindow(JComponent content) {
        JFrame window = new JFrame();
        window.setUndecorated(true);
        content.setBackground(Color.WHITE);
        window.setContentPane(content);
        window.setBounds(ORIGIN.x, ORIGIN.y, 400, 300);
        return window;
    }

    JFrame window(JComponent content) {
        JFrame window = bareWindow(content);
        // AWT replaces an idle event thread, so the clock is made along with the first window.
        frames = frames == null ? new ManualFrameSource() : frames;
        window.addNotify();
        SwingAnimator.drive(window, frames);
        return window;
    }

    JFrame show(JComponent content) {
        JFrame window = get(() -> {
            JFrame made = window(content);
            made.setVisible(true);
            return made;
        });
        robot.waitForIdle();
        step(0);
        return window;
    }

    static JPanel block(Color color, int width, int height) {
        JPanel block = new JPanel(null);
        block.setBackground(color);
        block.setPreferredSize(new Dimension(width, height));
        block.setSize(width, height);
        return block;
    }

    void step(long millis) {
        ui(() -> {}); // Lets a queued revalidation go first.
        ui(() -> frames.step(ofMillis(millis)));
    }

    /** The frame that starts new runs, and then one this much later. */
    void play(long millis) {
        step(0);
        step(millis);
    }

    boolean wantsFrames() {
        return get(frames::isFrameRequested);
    }

    static <T> void await(Callable<T> reading, Predicate<T> wanted) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        T last = get(reading);
        while (!wanted.test(last)) {
            assertThat(deadline - System.nanoTime())
                    .as("time left, with %s", last)
                    .isPositive();
            LockSupport.parkNanos(20_000_000);
            last = get(reading);
        }
    }

    static <T> void awaitValue(Callable<T> reading, T wanted) {
        await(reading, wanted::equals);
    }

    void awaitPixel(int x, int y, Color wanted) {
        await(() -> robot.getPixelColor(ORIGIN.x + x, ORIGIN.y + y), seen -> {
            if (isNear(seen, wanted)) {
                return true;
            }
            // Wine shows what has been drawn only when the toolkit's own thread wakes.
            robot.waitForIdle();
            return false;
        });
    }

    static boolean isNear(Color a, Color b) {
        return Math.abs(a.getRed() - b.getRed()) <= 2
                && Math.abs(a.getGreen() - b.getGreen()) <= 2
                && Math.abs(a.getBlue() - b.getBlue()) <= 2;
    }

    static void awaitCollected(WeakReference<?> reference) {
        await(
                () -> {
                    System.gc();
                    return reference.get() == null;
                },
                gone -> gone);
    }

    void point(int x, int y) {
        robot.mouseMove(ORIGIN.x + x, ORIGIN.y + y);
        robot.waitForIdle();
    }

    void press(int x, int y) {
        point(x, y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.waitForIdle();
    }

    void release() {
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.waitForIdle();
    }

    void click(int x, int y) {
        press(x, y);
        release();
    }
}
