package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real window, pointer and clock. Each step waits for what it should show, so a slow machine only takes longer. */
@Timeout(300)
class ReactPanelTest {
    private static final int ORIGIN = 50;

    @TempDir
    Path folder;

    private final Queue<ScriptError> errors = new ConcurrentLinkedQueue<>();
    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
    private Robot robot;
    private JFrame window;
    private ReactPanel panel;

    @BeforeEach
    void connect() throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        robot = new Robot();
        robot.setAutoWaitForIdle(false);
        robot.setAutoDelay(20);
    }

    @AfterEach
    void close() {
        if (window != null) {
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            ui(window::dispose);
        }
        assertThat(errors).isEmpty();
    }

    @Test
    void aCardThatIsDraggedALittleSpringsBack() {
        show(RenderRig.example("swipe-card.jsx"), root -> {});
        awaitPixel(80, 150, ExamplesTest.LISBON);

        press(200, 200);
        for (int x = 210; x <= 270; x += 10) {
            robot.mouseMove(ORIGIN + x, ORIGIN + 200);
        }
        awaitPixel(385, 150, ExamplesTest.LISBON);
        awaitPixel(100, 150, 0x3e63dd);

        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        await("the card in its place", () -> {
            BufferedImage row = robot.createScreenCapture(new Rectangle(ORIGIN + 80, ORIGIN + 115, 240, 1));
            return Arrays.stream(row.getRGB(0, 0, 240, 1, null, 0, 240))
                    .allMatch(pixel -> (pixel & 0xffffff) == ExamplesTest.LISBON);
        });
    }

    @Test
    void theWheelCollapsesTheHeaderAndOpensItAgain() {
        show(RenderRig.example("collapsing-header.jsx"), root -> {});
        awaitPixel(390, 159, ExamplesTest.HEADER);
        robot.mouseMove(ORIGIN + 200, ORIGIN + 300);
        robot.mouseWheel(5);
        awaitPixel(390, 75, RenderRig.WHITE);
        awaitPixel(390, 55, ExamplesTest.HEADER);
        robot.mouseWheel(-5);
        awaitPixel(390, 159, ExamplesTest.HEADER);
    }

    @Test
    void propsGoInEventsComeOutAndTheScriptLivesAsLongAsThePanelIsInAWindow() throws Exception {
        Path file = RenderRig.component(folder, "const first = Dimensions.get('window').width;", """
                <Pressable style={{ flex: 1, backgroundColor: props.color }} onPress={() => props.onPress(first)} />""");
        show(file, root -> root.props(Map.of("color", "red")).event("onPress", events::addAll));
        awaitPixel(399, 379, RenderRig.RED);
        click(100, 100);
        assertThat(events.take()).isEqualTo(400.0);

        ui(() -> panel.setProps(Map.of("color", "blue")));
        ui(() -> window.setSize(500, 380));
        awaitPixel(499, 379, RenderRig.BLUE);

        ReactRoot first = get(panel::root).orElseThrow();
        ui(() -> {
            window.remove(panel);
            window.add(panel).revalidate();
        });
        assertThat(get(panel::root)).containsSame(first);
        ui(window::dispose);
        assertThat(get(panel::root)).isEmpty();

        ui(() -> window.setVisible(true));
        awaitPixel(499, 379, RenderRig.BLUE);
        click(100, 100);
        assertThat(events.take()).isEqualTo(500.0);
    }

    @Test
    void aPanelKeepsItsStateAndItsAnimationsInAnotherWindowAndEndsWhenItIsDropped() throws Exception {
        Path file = RenderRig.component(folder, "let presses = 0; const x = new Animated.Value(0);", """
                <Pressable style={{ flex: 1, backgroundColor: 'red' }} onPress={() => {
                  props.onPress(++presses);
                  Animated.timing(x, { toValue: 100 * presses, duration: 50, useNativeDriver: true }).start();
                }} />
                <Animated.View style={[at(0, 0, 20, 20), { backgroundColor: 'blue', transform: [{ translateX: x }] }]} />""");
        Set<Thread> others = Thread.getAllStackTraces().keySet();
        show(file, root -> root.event("onPress", events::addAll));
        awaitPixel(10, 10, RenderRig.BLUE);
        click(200, 200);
        awaitPixel(110, 10, RenderRig.BLUE);

        ui(() -> window.remove(panel));
        ui(window::dispose);
        ui(this::openWindow);
        awaitPixel(110, 10, RenderRig.BLUE);
        click(200, 200);
        awaitPixel(210, 10, RenderRig.BLUE);
        assertThat(events).containsExactly(1.0, 2.0);

        WeakReference<ReactPanel> dropped = new WeakReference<>(panel);
        ui(() -> window.remove(panel));
        panel = null;
        // Swing remembers the last component that had the mouse or the focus.
        ui(() -> window.add(new JButton()).revalidate());
        await("the panel and its threads to go", () -> {
            click(100, 100);
            ManagementFactory.getMemoryMXBean().gc();
            return dropped.get() == null
                    && Thread.getAllStackTraces().keySet().stream()
                            .noneMatch(thread ->
                                    thread.getName().startsWith("tweenery-script") && !others.contains(thread));
        });
    }

    @Test
    void aSwingButtonTakesClicksWhereItIsShownAndNotWhereItIsCovered() throws Exception {
        Path file = RenderRig.component(folder, "const Key = requireNativeComponent('Key');", """
                <Key onAction={() => props.onHit('key')} style={[at(0, 0, 200, 50), { transform: [{ translateY: 100 }] }]} />
                <Pressable onPress={() => props.onHit('cover')} style={[at(100, 0, 100, 400), { backgroundColor: 'red' }]} />""");
        JButton button = get(JButton::new);
        HostComponent<JButton> key = HostComponent.<JButton>of("Key", () -> button)
                .event("onAction", (made, send) -> made.addActionListener(event -> send.accept(Map.of())));
        show(file, root -> root.component(key).event("onHit", events::addAll));
        awaitPixel(150, 125, RenderRig.RED);

        click(50, 25);
        click(150, 125);
        assertThat(events.take()).isEqualTo("cover");
        click(50, 125);
        assertThat(events.take()).isEqualTo("key");

        ui(() -> button.setBackground(Color.BLUE));
        awaitPixel(50, 125, RenderRig.BLUE);
        awaitPixel(150, 125, RenderRig.RED);
    }

    private void show(Path file, Consumer<RootBuilder> settings) {
        ui(() -> {
            panel = new ReactPanel(
                    ScriptSource.file(file),
                    settings.andThen(
                            root -> root.timeLimit(Duration.ofMinutes(2)).onError(errors::add)));
            openWindow();
        });
    }

    private void openWindow() {
        window = new JFrame();
        window.setUndecorated(true);
        window.add(panel);
        window.setBounds(ORIGIN, ORIGIN, 400, 400);
        window.setVisible(true);
    }

    private void press(int x, int y) {
        robot.mouseMove(ORIGIN + x, ORIGIN + y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void click(int x, int y) {
        press(x, y);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void awaitPixel(int x, int y, int color) {
        await(
                String.format(Locale.ROOT, "%06x at %d, %d", color, x, y),
                () -> RenderRig.difference(
                                robot.getPixelColor(ORIGIN + x, ORIGIN + y).getRGB(), color)
                        <= 2);
    }

    private void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        while (!condition.getAsBoolean()) {
            assertThat(errors).isEmpty();
            assertThat(deadline - System.nanoTime())
                    .as("time left for %s", what)
                    .isPositive();
            robot.delay(20);
        }
    }

    private static <T> T get(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
    }

    private static void ui(Runnable task) {
        CompletableFuture.runAsync(task, EventQueue::invokeLater).join();
    }
}
