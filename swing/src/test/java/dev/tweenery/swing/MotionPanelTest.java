package dev.tweenery.swing;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.frame.ManualFrameSource;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JViewport;
import javax.swing.LookAndFeel;
import javax.swing.RepaintManager;
import javax.swing.UIManager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class MotionPanelTest extends WindowRig {
    private MotionPanel panel;

    /** Shows content of 100 by 100 with its corner at (150, 100). */
    private void showWrapped(Supplier<JComponent> content) {
        show(get(() -> {
            JPanel parent = new JPanel(new GridBagLayout());
            JComponent wrapped = content.get();
            wrapped.setPreferredSize(new Dimension(100, 100));
            panel = new MotionPanel(wrapped);
            parent.add(panel);
            return parent;
        }));
    }

    @Test
    void itFadesAsOnePictureAndMovesOutOfItsPlace() {
        showWrapped(() -> {
            JPanel under = block(Color.BLUE, 100, 100);
            under.add(block(Color.BLACK, 50, 100));
            return under;
        });
        ui(() -> {
            SwingAnimator.animate(panel, OPACITY).to(0, SECOND);
            SwingAnimator.animate(panel, TRANSLATE_X).to(240, SECOND);
        });
        play(500);
        awaitPixel(270, 150, new Color(128, 128, 128));
        awaitPixel(369, 150, new Color(128, 128, 255));
        awaitPixel(269, 150, Color.WHITE);
        awaitPixel(160, 150, Color.WHITE);
    }

    @Test
    void roundedCornersShowWhatIsBehindAndTakeNoClicks() {
        showWrapped(() -> block(Color.RED, 0, 0));
        ui(() -> panel.setCornerRadius(40));
        awaitPixel(155, 105, Color.WHITE);
        awaitPixel(150, 150, Color.RED);
        assertThat(get(() -> List.of(panel.contains(5, 5), panel.contains(0, 50))))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javax.swing.plaf.metal.MetalLookAndFeel",
                "javax.swing.plaf.nimbus.NimbusLookAndFeel",
                "com.formdev.flatlaf.FlatLightLaf"
            })
    void aClickReachesTheButtonThatIsDrawnUnderIt(String theme) throws Exception {
        LookAndFeel usual = UIManager.getLookAndFeel();
        UIManager.setLookAndFeel(theme);
        try {
            List<String> clicks = new CopyOnWriteArrayList<>();
            showWrapped(() -> {
                JPanel pad = new JPanel(new GridLayout(2, 2));
                for (String name : List.of("NW", "NE", "SW", "SE")) {
                    JButton button = new JButton(name);
                    button.addActionListener(event -> clicks.add(name));
                    pad.add(button);
                }
                return pad;
            });
            ui(() -> {
                panel.setRotation(90);
                panel.setScale(2);
            });
            click(280, 70);
            click(120, 230);
            click(90, 150); // Outside it.
            click(190, 140);
            awaitValue(() -> clicks, List.of("NW", "SE", "SW"));
        } finally {
            UIManager.setLookAndFeel(usual);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eventsHaveTheContentsCoordinatesAlsoWhenADragLeavesIt(boolean watched) {
        List<String> events = new CopyOnWriteArrayList<>();
        showWrapped(() -> {
            JPanel content = new JPanel();
            MouseAdapter log = new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    events.add("press " + event.getX() + "," + event.getY());
                }

                @Override
                public void mouseReleased(MouseEvent event) {
                    events.add("release " + event.getX() + "," + event.getY());
                }
            };
            content.addMouseListener(log);
            if (watched) {
                Interaction.of(content);
            }
            return content;
        });
        ui(() -> panel.setScale(2));
        press(120, 90);
        point(340, 90);
        release();
        press(120, 90);
        point(500, 90); // Outside the window.
        release();
        awaitValue(() -> events, List.of("press 10,20", "release 120,20", "press 10,20", "release 200,20"));
    }

    @Test
    void aChildsRepaintGoesWhereItIsDrawnAndNowhereElse() {
        JPanel dot = get(() -> block(Color.RED, 10, 10));
        List<Rectangle> clips = new CopyOnWriteArrayList<>();
        showWrapped(() -> {
            JPanel content = new JPanel(null) {
                @Override
                protected void paintComponent(Graphics graphics) {
                    clips.add(graphics.getClipBounds());
                    super.paintComponent(graphics);
                }
            };
            content.add(dot);
            return content;
        });
        ui(() -> panel.setRotation(180));
        awaitPixel(245, 195, Color.RED);
        robot.waitForIdle();
        clips.clear();
        ui(() -> dot.setBackground(Color.BLUE));
        awaitPixel(245, 195, Color.BLUE);
        assertThat(clips).isNotEmpty().allMatch(clip -> clip.width < 20 && clip.height < 20);

        ui(() -> {
            dot.setBackground(Color.GREEN);
            panel.getParent().repaint(0, 0, 1, 1); // Swing merges the two repaints.
        });
        awaitPixel(245, 195, Color.GREEN);
    }

    @Test
    void scrollingInsideItDoesNotPaintPastTheFade() {
        JViewport viewport = get(JViewport::new);
        showWrapped(() -> {
            JPanel page = block(Color.RED, 100, 400);
            page.add(block(Color.BLACK, 100, 100));
            viewport.setView(page);
            JPanel frame = new JPanel(new BorderLayout());
            frame.add(viewport);
            return frame;
        });
        ui(() -> panel.setOpacity(0.5));
        awaitPixel(200, 190, new Color(128, 128, 128));
        ui(() -> viewport.setViewPosition(new Point(0, 30)));
        awaitPixel(200, 190, new Color(255, 128, 128));
    }

    @Test
    void aLayoutSeesOnlyTheContentsSize() {
        JPanel after = get(() -> block(Color.BLUE, 40, 40));
        JPanel row = get(() -> {
            JPanel made = new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0));
            panel = new MotionPanel(block(Color.RED, 40, 40));
            panel.setScale(3);
            made.add(block(Color.WHITE, 100, 200));
            made.add(panel);
            made.add(after);
            return made;
        });
        show(row);
        ui(() -> {
            row.invalidate();
            row.validate();
            assertThat(panel.getLayoutBounds()).isEqualTo(new Rectangle(100, 80, 40, 40));
            assertThat(panel.getBounds().contains(new Rectangle(60, 40, 120, 120)))
                    .isTrue();
            assertThat(after.getX()).isEqualTo(140);
        });
        awaitPixel(177, 43, Color.RED);
    }

    @Test
    void atTwiceTheDensityAHairlineStaysOneDevicePixelWide() {
        ui(() -> {
            MotionPanel faded = new MotionPanel(new JComponent() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    graphics.setColor(Color.BLACK);
                    ((Graphics2D) graphics).fill(new Rectangle2D.Double(10.5, 0, 0.5, 20));
                }
            });
            faded.setSize(20, 20);
            faded.setOpacity(0.8);
            faded.setCornerRadius(3);
            BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = image.createGraphics();
            graphics.scale(2, 2);
            faded.paint(graphics);
            assertThat(IntStream.rangeClosed(20, 22).map(x -> image.getRGB(x, 20) >>> 24))
                    .containsExactly(0, 204, 0);
        });
    }

    @Test
    void aRootPaneWithNoWindowCanBeDrivenAndPainted() {
        ui(() -> {
            JRootPane root = new JRootPane();
            panel = new MotionPanel(block(Color.RED, 0, 0));
            root.getContentPane().add(panel);
            root.setSize(100, 10);
            frames = new ManualFrameSource();
            SwingAnimator.drive(root, frames);
            root.validate();
            SwingAnimator.animate(panel, TRANSLATE_X).to(100, SECOND);
            frames.step(Duration.ZERO);
            frames.step(ofMillis(300));
            BufferedImage image = new BufferedImage(100, 10, BufferedImage.TYPE_INT_RGB);
            root.paint(image.createGraphics());
            assertThat(List.of(image.getRGB(29, 5), image.getRGB(30, 5)))
                    .map(rgb -> rgb == Color.RED.getRGB())
                    .containsExactly(false, true);
        });
    }

    @Test
    void turnedPanelsThatOverlapComeToRestAndDoNotRepaintEachOther() {
        AtomicInteger paints = new AtomicInteger();
        JPanel parent = get(() -> new JPanel(null));
        for (int x : new int[] {100, 160}) {
            ui(() -> {
                MotionPanel turned = new MotionPanel(new JComponent() {
                    @Override
                    protected void paintComponent(Graphics graphics) {
                        paints.incrementAndGet();
                    }
                });
                turned.setBounds(x, 100, 100, 100);
                turned.setRotation(170);
                parent.add(turned);
            });
        }
        show(parent);
        ui(() -> parent.repaint(170, 110, 10, 10));
        await(() -> paints.getAndSet(0), sinceLastLook -> sinceLastLook == 0);
        ui(() -> {
            parent.paintImmediately(170, 110, 10, 10);
            for (Component turned : parent.getComponents()) {
                assertThat(RepaintManager.currentManager(parent)
                                .getDirtyRegion((JComponent) turned)
                                .isEmpty())
                        .isTrue();
            }
        });
    }

    @Test
    void aShrunkenPanelLeavesNoLineAtItsEdge() {
        show(get(() -> {
            JPanel parent = new JPanel(null);
            panel = new MotionPanel(new JLabel());
            panel.setBounds(200, 20, 100, 100);
            parent.add(panel);
            MotionPanel before = new MotionPanel(block(Color.BLACK, 0, 0));
            before.setBounds(0, 0, 180, 280);
            before.setScale(0.99);
            parent.add(before);
            return parent;
        }));
        awaitPixel(90, 90, Color.BLACK);
        for (int percent = 51; percent < 70; percent++) {
            double scale = percent / 100.0;
            int[] seen = get(() -> {
                panel.setScale(scale);
                panel.getRootPane().paintImmediately(0, 0, 400, 300);
                Toolkit.getDefaultToolkit().sync();
                return robot.createScreenCapture(new Rectangle(ORIGIN.x + 200, ORIGIN.y + 20, 100, 100))
                        .getRGB(0, 0, 100, 100, null, 0, 100);
            });
            assertThat(seen).containsOnly(Color.WHITE.getRGB());
        }
    }

    @Test
    void oddValuesAreRefusedByNameOrPaintSafely() {
        showWrapped(() -> block(Color.RED, 0, 0));
        ui(() -> {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> panel.setScale(Double.NaN))
                    .withMessageContaining("scale");
            panel.setScale(1e6);
        });
        awaitPixel(5, 5, Color.RED);
        ui(() -> panel.setScale(-0.1));
        awaitPixel(200, 150, Color.WHITE);
        click(200, 150);
        ui(() -> {
            panel.setScale(1);
            panel.setTranslateX(1e12);
            panel.setTranslateX(0);
        });
        awaitPixel(200, 150, Color.RED);
    }
}
