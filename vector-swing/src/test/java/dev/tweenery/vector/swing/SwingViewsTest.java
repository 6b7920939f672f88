package dev.tweenery.vector.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.color.Rgba;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.geometry.Size;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.Figure;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Surface;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class SwingViewsTest {
    private static final Motion SPRING = Motion.spring(Duration.ofMillis(400), 0.2);
    private static final Lottie SECOND = Lottie.read("""
            {"v": "5.7.0", "fr": 10, "ip": 0, "op": 10, "w": 10, "h": 10, "layers": [
              {"ty": 1, "nm": "Ground", "ip": 0, "op": 10, "st": 0, "sw": 10, "sh": 10, "sc": "#ff0000",
               "ks": {"o": {"a": 1, "k": [{"t": 0, "s": [100]}, {"t": 10, "s": [0]}]}}}]}
            """.getBytes(UTF_8));

    @Test
    void aViewIsDrawnInsideItsBorderAtEachDensityAndNotAgainForARepaint() throws Exception {
        List<String> drawn = new ArrayList<>();
        Drawing drawing = new Drawing() {
            @Override
            public Size size() {
                return new Size(40, 20);
            }

            @Override
            public void draw(Surface surface) {
                drawn.add(surface.width() + "x" + surface.height());
            }
        };
        EventQueue.invokeAndWait(() -> {
            DrawingView view = new DrawingView(drawing);
            view.setBorder(BorderFactory.createEmptyBorder(1, 2, 3, 4));
            assertThat(view.getPreferredSize()).isEqualTo(new Dimension(46, 24));
            view.setSize(view.getPreferredSize());
            for (double density : new double[] {1, 1, 1.25, 2, 2}) {
                Graphics2D graphics = new BufferedImage(99, 99, BufferedImage.TYPE_INT_RGB).createGraphics();
                graphics.scale(density, density);
                view.paint(graphics);
            }
        });
        assertThat(drawn).containsExactly("40x20", "50x25", "80x40");
    }

    @Test
    void aLoopAsksForNoFramesWhileItsViewIsHiddenOrRemoved() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JPanel root = new JPanel();
            SwingAnimator.drive(root, frames);
            LottieView view = LottieView.looping(SECOND);
            root.add(view);
            assertThat(wantsMore(frames)).isTrue();
            view.setVisible(false);
            assertThat(wantsMore(frames)).isFalse();
            view.setVisible(true);
            assertThat(wantsMore(frames)).isTrue();
            root.remove(view);
            assertThat(wantsMore(frames)).isFalse();
            root.add(view);
            assertThat(wantsMore(frames)).isTrue();
        });
    }

    @Test
    void anIconRepaintsItsOwnerAsItPlays() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            AtomicInteger repaints = new AtomicInteger();
            JLabel label = new JLabel() {
                @Override
                public void repaint() {
                    repaints.incrementAndGet();
                }
            };
            SwingAnimator.drive(label, frames);
            LottieIcon icon = new LottieIcon(label, SECOND, 4, 4);
            label.setIcon(icon);
            icon.player().play();
            frames.step(Duration.ZERO);
            repaints.set(0);
            frames.step(Duration.ofMillis(500));
            assertThat(repaints).hasPositiveValue();
            BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
            icon.paintIcon(label, image.createGraphics(), 4, 4);
            assertThat(image.getRGB(3, 3)).isZero();
            assertThat(image.getRGB(4, 4)).isIn(0x7fff0000, 0x80ff0000);
        });
    }

    @Test
    void aLoopingIconSleepsWhileItIsReplacedOrItsOwnerIsHiddenOrRemoved() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JPanel root = new JPanel();
            SwingAnimator.drive(root, frames);
            JLabel label = new JLabel();
            label.setSize(8, 8);
            LottieIcon icon = loopingIconOf(label);
            assertThat(wantsMore(frames)).isFalse();
            root.add(label);
            assertThat(stillPlaysAfterPainting(label, frames)).isTrue();

            label.setIcon(null);
            assertThat(stillPlaysAfterPainting(label, frames)).isFalse();
            label.setIcon(icon);
            assertThat(stillPlaysAfterPainting(label, frames)).isTrue();

            label.setVisible(false);
            assertThat(wantsMore(frames)).isFalse();
            label.setVisible(true);
            assertThat(wantsMore(frames)).isTrue();
            root.remove(label);
            frames.step(Duration.ZERO);
            assertThat(wantsMore(frames)).isFalse();
            root.add(label);
            assertThat(wantsMore(frames)).isTrue();

            SwingAnimator.of(label).close();
            assertThat(icon.player().isPlaying()).isFalse();
            icon.player().loop();
            assertThat(stillPlaysAfterPainting(label, frames)).isTrue();
        });
    }

    @Test
    void aLoopingIconThatWasReplacedIsCollected() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JLabel label = new JLabel();
            SwingAnimator.drive(label, frames);
            WeakReference<LottiePlayer> player =
                    new WeakReference<>(loopingIconOf(label).player());
            label.setIcon(null);
            assertThat(stillPlaysAfterPainting(label, frames)).isFalse();
            for (int attempt = 0; attempt < 5 && player.get() != null; attempt++) {
                System.gc();
            }
            assertThat(player.get()).isNull();
            assertThat(label.isDisplayable()).isTrue();
        });
    }

    @Test
    void anIconThatIsNotPaintedStillPlaysToItsEnd() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JLabel label = new JLabel();
            SwingAnimator.drive(label, frames);
            Playback once = new LottieIcon(label, SECOND, 4, 4).player().play();
            for (int i = 0; i <= 250; i++) {
                frames.step(Duration.ofMillis(4));
            }
            assertThat(once.endReason()).hasValue(EndReason.FINISHED);
        });
    }

    @Test
    void aSpringAndABoundColourTakeOverFromALoopThatWasHiddenAndRemoved() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JPanel root = new JPanel();
            SwingAnimator.drive(root, frames);
            LottieView view = LottieView.looping(SECOND);
            root.add(view);
            AnimatedDouble night = SwingAnimator.of(view).value(0);
            night.interpolateColor(InputRange.of(0, 1), Rgba.ofArgb(0xff00ff00), Rgba.ofArgb(0xff0000ff))
                    .bind(view.player(), LottiePlayer.color("Ground"));
            assertThat(wantsMore(frames)).isTrue();
            view.setVisible(false);
            assertThat(wantsMore(frames)).isFalse();
            root.remove(view);
            frames.step(Duration.ofMillis(300));
            view.setVisible(true);
            root.add(view);
            assertThat(wantsMore(frames)).isTrue();
            assertThat(view.player().isPlaying()).isTrue();
            assertThat(middle(view) & 0xffffff).isEqualTo(0x00ff00);

            view.player().animate().to(0, SPRING);
            night.animateTo(1, SPRING);
            assertThat(view.player().isPlaying()).isFalse();
            assertThat(wantsMore(frames)).isTrue();
            frames.step(Duration.ofSeconds(5));
            assertThat(wantsMore(frames)).isFalse();
            assertThat(middle(view)).isEqualTo(0xff0000ff);
        });
    }

    @Test
    void aLoopStopsAndGoesOnAsReducedMotionIsSwitched() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JPanel root = new JPanel();
            SwingAnimator.drive(root, frames);
            LottieView view = LottieView.looping(SECOND);
            root.add(view);
            assertThat(wantsMore(frames)).isTrue();
            SwingAnimator.of(view).setReducedMotion(true);
            assertThat(wantsMore(frames)).isFalse();
            SwingAnimator.of(view).setReducedMotion(false);
            assertThat(wantsMore(frames)).isTrue();
        });
    }

    @Test
    void aRepeatedMorphSleepsWithItsViewAndCanThenBeSentElsewhere() throws Exception {
        EventQueue.invokeAndWait(() -> {
            ManualFrameSource frames = new ManualFrameSource();
            JPanel root = new JPanel();
            SwingAnimator.drive(root, frames);
            Figure figure = new Figure(10, 10, Shape.rectangle(0, 0, 2, 2));
            DrawingView view = new DrawingView(figure);
            root.add(view);
            SwingAnimator.of(view)
                    .animate(figure, Figure.SHAPE)
                    .to(Shape.parse("M0 0h1v9zM8 0h2v2z"), SPRING.repeatForever());
            assertThat(wantsMore(frames)).isTrue();
            root.remove(view);
            assertThat(wantsMore(frames)).isFalse();
            root.add(view);
            assertThat(wantsMore(frames)).isTrue();
            assertThat(middle(view)).isZero();

            Shape disc = Shape.circle(5, 5, 4);
            SwingAnimator.of(view).animate(figure, Figure.SHAPE).to(disc, SPRING);
            assertThat(wantsMore(frames)).isTrue();
            root.remove(view);
            frames.step(Duration.ofSeconds(5));
            root.add(view);
            frames.step(Duration.ofSeconds(5));
            assertThat(wantsMore(frames)).isFalse();
            assertThat(figure.shape()).isSameAs(disc);
            assertThat(middle(view)).isEqualTo(0xff000000);
        });
    }

    private static int middle(DrawingView view) {
        BufferedImage image = new BufferedImage(10, 10, BufferedImage.TYPE_INT_ARGB);
        view.setSize(10, 10);
        view.paint(image.createGraphics());
        return image.getRGB(5, 5);
    }

    private static boolean wantsMore(ManualFrameSource frames) {
        for (int i = 0; i < 3; i++) {
            frames.step(Duration.ofMillis(16));
        }
        return frames.isFrameRequested();
    }

    private static LottieIcon loopingIconOf(JLabel label) {
        LottieIcon icon = new LottieIcon(label, SECOND, 4, 4);
        label.setIcon(icon);
        icon.player().loop();
        return icon;
    }

    private static boolean stillPlaysAfterPainting(JLabel label, ManualFrameSource frames) {
        Graphics2D graphics = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB).createGraphics();
        for (int i = 0; i < 2 * IconScope.MOST_UNPAINTED_CHANGES; i++) {
            label.paint(graphics);
            frames.step(Duration.ofMillis(16));
        }
        return frames.isFrameRequested();
    }
}
