package dev.tweenery.swing;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each frame is compared with one that is painted afresh. */
@Tag("slow")
class CachedPaintTest extends WindowRig {
    private JFrame window;
    private JPanel parent;
    private MotionPanel panel;
    private MotionPanel nested;
    private JPanel form;
    private JTextField field;
    private Color model = Color.RED;
    private int paints;

    @BeforeEach
    void showForm() {
        window = show(get(() -> {
            form = new JPanel(null) {
                @Override
                protected void paintComponent(Graphics graphics) {
                    paints++;
                    graphics.setColor(model);
                    graphics.fillRect(0, 0, getWidth(), getHeight());
                }
            };
            field = new JTextField("Some text");
            field.setBounds(5, 5, 90, 24);
            field.setFocusable(false);
            field.getCaret().setBlinkRate(0);
            nested = new MotionPanel(block(Color.BLACK, 20, 20));
            nested.setBounds(5, 70, 20, 20);
            form.add(field);
            form.add(nested);
            panel = new MotionPanel(form);
            panel.setBounds(150, 100, 100, 100);
            parent = new OverlapPanel(null);
            parent.add(panel);
            return parent;
        }));
    }

    private void frame(long millis) {
        step(millis);
        ui(() -> {}); // The frame's paint may hand over to Swing's.
        ui(() -> {});
    }

    private void turnUntilCached() {
        ui(() -> SwingAnimator.animate(panel, ROTATION).from(150).to(210, SECOND));
        awaitCached();
    }

    /** The window system may ask for a paint at any time. */
    private void awaitCached() {
        int before;
        int tries = 0;
        do {
            assertThat(tries++).as("frames that painted the content").isLessThan(10);
            before = get(() -> paints);
            frame(10);
        } while (tries < 3 || get(() -> paints) != before);
    }

    private int[] screen() {
        Toolkit.getDefaultToolkit().sync();
        return robot.createScreenCapture(new Rectangle(ORIGIN.x, ORIGIN.y, 400, 300))
                .getRGB(0, 0, 400, 300, null, 0, 400);
    }

    private void assertFresh() {
        ui(this::assertFreshNow);
    }

    private void assertFreshNow() {
        int[] shown = screen();
        parent.paintImmediately(0, 0, 400, 300);
        int[] fresh = screen();
        int different = 0;
        for (int i = 0; i < shown.length; i++) {
            different += isNear(new Color(shown[i]), new Color(fresh[i])) ? 0 : 1;
        }
        assertThat(different).as("stale pixels").isZero();
    }

    private void repaintModel(Component through) {
        model = model.darker();
        through.repaint();
    }

    static Stream<Consumer<CachedPaintTest>> changes() {
        return Stream.of(
                test -> test.field.getCaret().setVisible(!test.field.getCaret().isVisible()),
                test -> test.field.replaceSelection("W"),
                test -> test.repaintModel(test.form),
                test -> test.repaintModel(test.panel),
                test -> test.repaintModel(test.parent),
                test -> test.repaintModel(test.window),
                test -> test.nested.setTranslateX(test.nested.getTranslateX() + 10),
                test -> test.nested.setOpacity(test.nested.getOpacity() / 2),
                test -> test.field.setVisible(!test.field.isVisible()),
                test -> test.panel.setCornerRadius(test.panel.getCornerRadius() + 10),
                test -> test.panel.setScale(test.panel.getScale() + 0.3),
                test -> test.panel.setSize(test.panel.getLayoutBounds().width + 10, 100));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeShowsWhetherItComesBeforeAFrameAfterItOrAlone(Consumer<CachedPaintTest> change) {
        turnUntilCached();
        for (int order = 0; order < 3; order++) {
            boolean before = order == 0;
            boolean after = order == 1;
            ui(() -> {
                if (after) {
                    frames.step(Duration.ofMillis(10));
                }
                change.accept(this);
                if (before) {
                    frames.step(Duration.ofMillis(10));
                }
            });
            frame(10);
            frame(10);
            assertFresh();
            awaitCached();
        }
    }

    @Test
    void aNewThemeShowsInMidFlight() throws Exception {
        turnUntilCached();
        LookAndFeel usual = UIManager.getLookAndFeel();
        try {
            get(() -> {
                UIManager.setLookAndFeel("com.formdev.flatlaf.FlatDarkLaf");
                SwingUtilities.updateComponentTreeUI(window);
                return null;
            });
            frame(10);
            assertFresh();
        } finally {
            UIManager.setLookAndFeel(usual);
        }
    }

    @Test
    void contentThatChangedOutOfSightComesBackAsItIs() {
        turnUntilCached();
        ui(() -> panel.setTranslateX(1000));
        frame(10);
        frame(10);
        ui(() -> repaintModel(parent));
        frame(10);
        ui(() -> panel.setTranslateX(0));
        frame(10);
        assertFresh();
    }

    @Test
    void contentThatFadesAndSlidesIsPaintedOnce() {
        ui(() -> {
            SwingAnimator.animate(panel, OPACITY).from(0.5).to(1, SECOND);
            SwingAnimator.animate(panel, TRANSLATE_X).to(100, SECOND);
        });
        awaitCached();
        int before = get(() -> paints);
        for (int i = 0; i < 10; i++) {
            frame(30);
        }
        assertThat(get(() -> paints)).isEqualTo(before);
        assertFresh();
    }

    @Test
    void theImageIsFreedOnceNothingMoves() {
        Callable<Boolean> isKept = () -> window.getRootPane().getClientProperty(KeptBuffers.KEY) != null;
        turnUntilCached();
        assertThat(get(isKept)).isTrue();
        frame(1000);
        awaitValue(isKept, false);
        assertFresh();
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 45})
    void aViewportCopiesItsPixelsUnderRoundedCornersAndTheyStayRound(int stride) {
        JViewport viewport = get(JViewport::new);
        int[] painted = new int[1];
        ui(() -> {
            JPanel page = new JPanel(null) {
                @Override
                protected void paintComponent(Graphics graphics) {
                    Rectangle clip = graphics.getClipBounds();
                    painted[0] += clip.width * clip.height;
                    for (int y = clip.y; y < clip.y + clip.height; y++) {
                        graphics.setColor(new Color(y % 200, 0, 0));
                        graphics.fillRect(0, y, 400, 1);
                    }
                }
            };
            page.setPreferredSize(new Dimension(300, 1000));
            viewport.setView(page);
            MotionPanel rounded = new MotionPanel(viewport);
            rounded.setCornerRadius(16);
            rounded.setBounds(20, 20, 300, 250);
            parent.removeAll();
            parent.add(rounded);
            parent.validate();
        });
        robot.waitForIdle();
        for (int y : new int[] {stride, 2 * stride, stride}) {
            ui(() -> {
                painted[0] = 0;
                viewport.setViewPosition(new Point(0, y));
                assertThat(painted[0]).isBetween(1, 300 * 250 / 3);
                assertFreshNow();
            });
            robot.waitForIdle();
        }
    }
}
