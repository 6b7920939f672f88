package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.component.HostComponent;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A real window, pointer and clock. Each step waits for what it should show, so a slow machine only takes longer. */
@Timeout(300)
@Tag("slow")
class ReactPanelTest extends PanelRig {

    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();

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
        poll("the card in its place", () -> {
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
        ui(() -> makeWindow().setVisible(true));
        awaitPixel(110, 10, RenderRig.BLUE);
        click(200, 200);
        awaitPixel(210, 10, RenderRig.BLUE);
        assertThat(events).containsExactly(1.0, 2.0);

        WeakReference<ReactPanel> dropped = new WeakReference<>(panel);
        ui(() -> window.remove(panel));
        panel = null;
        // Swing remembers the last component that had the mouse or the focus.
        ui(() -> window.add(new JButton()).revalidate());
        poll("the panel and its threads to go", () -> {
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

    @Test
    void aSwingComponentThatIsScaledAndTurnedGetsTheMouseWhereItIsShown() throws Exception {
        Path file = RenderRig.component(folder, "const Pad = requireNativeComponent('Pad');", """
                <Pad style={[at(150, 150, 100, 40), { transform: [{ rotate: '90deg' }, { scale: 2 }] }]} />""");
        JPanel pad = get(JPanel::new);
        ui(() -> {
            pad.setBackground(Color.BLUE);
            pad.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    events.add(event.getPoint());
                    pad.setBackground(Color.RED);
                }
            });
        });
        show(file, root -> root.component(HostComponent.<JPanel>of("Pad", () -> pad)));
        awaitPixel(230, 80, RenderRig.BLUE);
        click(229, 80);
        assertThat(events.take()).isEqualTo(new Point(5, 5));
        awaitPixel(230, 80, RenderRig.RED);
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
        poll(
                String.format(Locale.ROOT, "%06x at %d, %d", color, x, y),
                () -> RenderRig.difference(
                                robot.getPixelColor(ORIGIN + x, ORIGIN + y).getRGB(), color)
                        <= 2);
    }
}
