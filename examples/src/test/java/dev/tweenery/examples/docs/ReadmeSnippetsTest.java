package dev.tweenery.examples.docs;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The README's card, under a real pointer. Its frames come from a manual clock, so each step meets it in mid-flight. */
@Timeout(120)
@Tag("slow")
class ReadmeSnippetsTest {
    private static final int ROW = 30;

    private final BlockingQueue<MouseEvent> heard = new LinkedBlockingQueue<>();
    private final AWTEventListener listener = event -> heard.add((MouseEvent) event);

    private Robot robot;
    private JFrame window;
    private MotionPanel card;
    private ManualFrameSource frames;

    @BeforeEach
    void open() throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        robot = new Robot();
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        card = get(() -> {
            window = new JFrame();
            window.setUndecorated(true);
            frames = new ManualFrameSource();
            SwingAnimator.drive(window, frames);
            JPanel page = new JPanel(null);
            JButton next = new JButton("Next");
            ReadmeSnippets.card(page, new JPanel(), next);
            page.getComponent(0).setBounds(0, 0, 100, 60);
            page.add(next).setBounds(0, 80, 100, 40);
            window.setContentPane(page);
            window.setBounds(0, 0, 1200, 120);
            window.setVisible(true);
            return (MotionPanel) page.getComponent(0);
        });
        robot.waitForIdle();
        play(6);
    }

    @AfterEach
    void close() {
        if (window != null) {
            Toolkit.getDefaultToolkit().removeAWTEventListener(listener);
            EventQueue.invokeLater(window::dispose);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "catch throw next",
                "catch next throw",
                "throw catch next",
                "throw next catch",
                "next catch throw",
                "next throw catch"
            })
    void itCanBeCaughtThrownAndSentOnInAnyOrder(String order) throws InterruptedException {
        sendOn();
        for (String step : List.of(order.split(" ", -1))) {
            switch (step) {
                case "catch" -> pull(-10, true);
                case "throw" -> pull(12, false);
                default -> sendOn();
            }
        }
        play(200);
        assertThat(x() % 120).isZero();
        assertThat(get(card::getOpacity)).isOne();
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    private void sendOn() throws InterruptedException {
        double before = x();
        double velocity = get(() -> SwingAnimator.of(card).velocity(card, SwingProperties.TRANSLATE_X));
        point(50, 100);
        button(true);
        button(false);
        assertThat(get(() -> SwingAnimator.of(card).velocity(card, SwingProperties.TRANSLATE_X)))
                .isEqualTo(velocity);
        play(0);
        assertThat(x()).isCloseTo(before, within(1e-6));
        play(4);
        assertThat(x()).isNotEqualTo(before);
    }

    private void pull(int step, boolean drop) throws InterruptedException {
        double caught = x();
        int at = (int) caught + 50;
        point(at, ROW);
        button(true);
        play(10);
        assertThat(x()).as("held").isCloseTo(caught, within(1e-6));
        for (int i = 1; i <= 3; i++) {
            point(at + i * step, ROW);
        }
        // Past a bound it follows by about half.
        assertThat((x() - caught) / (3 * step)).as("pulled").isBetween(0.1, 1 + 1e-6);
        if (drop) {
            robot.delay(100);
        }
        button(false);
        play(2);
    }

    private void point(int x, int y) throws InterruptedException {
        if (!MouseInfo.getPointerInfo().getLocation().equals(new Point(x, y))) {
            robot.mouseMove(x, y);
            await(event -> event.getXOnScreen() == x && event.getYOnScreen() == y);
        }
    }

    private void button(boolean down) throws InterruptedException {
        if (down) {
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        } else {
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
        await(event -> event.getID() == (down ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_RELEASED));
    }

    private void await(Predicate<MouseEvent> wanted) throws InterruptedException {
        MouseEvent event = heard.take();
        while (!wanted.test(event)) {
            event = heard.take();
        }
        robot.waitForIdle();
    }

    private void play(int count) {
        get(() -> {
            for (int i = 0; i <= count; i++) {
                frames.step(ofMillis(i == 0 ? 0 : 16));
            }
            return count;
        });
    }

    private double x() {
        return get(card::getTranslateX);
    }

    private static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }
}
