package dev.tweenery.examples.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.StretchViewport;
import dev.tweenery.examples.FxToolkit;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieHost;
import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.raster.Surface;
import dev.tweenery.vector.gdx.DrawingActor;
import dev.tweenery.vector.gdx.GdxLottieHost;
import dev.tweenery.vector.gdx.LottieActor;
import dev.tweenery.vector.javafx.DrawingNode;
import dev.tweenery.vector.javafx.FxLottieHost;
import dev.tweenery.vector.javafx.LottieNode;
import dev.tweenery.vector.swing.LottieView;
import dev.tweenery.vector.swing.SwingLottieHost;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.PixelReader;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Swing, JavaFX and libGDX only show the rasteriser's pixels. */
class HostsTest {
    private static final int WIDTH = 120;
    private static final int HEIGHT = 80;

    /** A translucent ellipse that turns, away from the centre so that a flip would show. */
    private static final Lottie FILE = Lottie.read("""
            {"v": "5.7.0", "fr": 10, "ip": 0, "op": 10, "w": 60, "h": 40, "layers": [
              {"ty": 4, "ip": 0, "op": 10, "st": 0,
               "ks": {"p": {"a": 0, "k": [24, 16]}, "r": {"a": 1, "k": [{"t": 0, "s": [0]}, {"t": 10, "s": [90]}]}},
               "shapes": [
                {"ty": "el", "p": {"a": 0, "k": [0, 0]}, "s": {"a": 0, "k": [34, 16]}},
                {"ty": "st", "c": {"a": 0, "k": [0.1, 0.3, 0.9, 1]}, "o": {"a": 0, "k": 100}, "w": {"a": 0, "k": 3}},
                {"ty": "fl", "c": {"a": 0, "k": [1, 0.5, 0, 1]}, "o": {"a": 0, "k": 60}}]}]}
            """.getBytes(UTF_8));

    @RegisterExtension
    final TestGame game = new TestGame(WIDTH, HEIGHT);

    @BeforeEach
    void startJavaFx() {
        FxToolkit.start();
    }

    /** On black, a premultiplied pixel is shown as it is, so nothing is left to a toolkit's rounding. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theSameFileGivesTheSamePixelsEverywhere(int density) {
        LottieView reference = new LottieView(FILE);
        Surface surface = new Surface(WIDTH, HEIGHT);
        onSwing(() -> {
            reference.player().setProgress(0.4);
            reference.player().draw(surface);
            return surface;
        });
        int[] expected =
                Arrays.stream(surface.pixels()).map(rgb -> rgb | 0xff000000).toArray();
        assertThat(Arrays.stream(expected).distinct().count()).isGreaterThan(20);
        assertThat(onSwing(() -> swing(density))).as("Swing").isEqualTo(expected);
        assertThat(onFx(() -> javafx(density))).as("JavaFX").isEqualTo(expected);
        assertThat(game.get(() -> gdx(density))).as("libGDX").isEqualTo(expected);
    }

    @Test
    void anActorIsDrawnOnlyAfterAChangeAndFreesItsTextureWhenItLeaves() {
        game.run(() -> {
            Counted drawing = new Counted();
            Stage stage = new Stage();
            DrawingActor actor = new DrawingActor(drawing);
            stage.addActor(actor);
            stage.draw();
            actor.moveBy(3.3f, 7.7f);
            stage.draw();
            assertThat(drawing.draws).isEqualTo(1);
            assertThat(stage.getBatch().getBlendSrcFunc()).isEqualTo(GL20.GL_SRC_ALPHA);
            drawing.change();
            drawing.change();
            stage.draw();
            assertThat(drawing.draws).isEqualTo(2);
            actor.setSize(50, 50);
            stage.draw();
            assertThat(Texture.getNumManagedTextures()).isOne();
            actor.remove();
            assertThat(Texture.getNumManagedTextures()).isZero();
            stage.addActor(actor);
            stage.draw();
            assertThat(drawing.draws).isEqualTo(4);
            stage.dispose();
            assertThat(Texture.getNumManagedTextures()).isZero();
        });
    }

    @Test
    void aNodeIsDrawnOnlyAfterAChangeAndWhileItCanBeSeen() {
        onFx(() -> {
            Counted drawing = new Counted();
            DrawingNode node = new DrawingNode(drawing);
            Group parent = new Group(node);
            Scene scene = new Scene(new Group(parent), WIDTH, HEIGHT);
            scene.snapshot(null);
            node.setTranslateX(9);
            scene.snapshot(null);
            assertThat(drawing.draws).isEqualTo(1);
            parent.setVisible(false);
            drawing.change();
            scene.snapshot(null);
            assertThat(drawing.draws).isEqualTo(1);
            parent.setVisible(true);
            scene.snapshot(null);
            assertThat(drawing.draws).isEqualTo(2);
            drawing.change();
            drawing.change();
            scene.snapshot(null);
            return assertThat(drawing.draws).isEqualTo(3);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyHostDecodesImagesOfGreysAndOfColours(int channels) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                        IntStream.range(0, channels).toArray(),
                        DataBuffer.TYPE_BYTE,
                        channels % 2 == 0,
                        false)
                .createBufferedImage(3, 2);
        int[][] samples = {{0x50}, {0x50, 0x33}, {0x50, 0xa0, 0xf0}, {0x50, 0xa0, 0xf0, 0x33}};
        int[] premultiplied = {0xff505050, 0x33101010, 0xff50a0f0, 0x33102030};
        image.getRaster().setPixel(2, 1, samples[channels - 1]);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        for (LottieHost host : List.of(SwingLottieHost.INSTANCE, FxLottieHost.INSTANCE, GdxLottieHost.INSTANCE)) {
            assertThat(host.decodeImage(png.toByteArray()).pixels()[5])
                    .as(host.getClass().getSimpleName())
                    .isEqualTo(premultiplied[channels - 1]);
            assertThatThrownBy(() -> host.decodeImage(Arrays.copyOf(png.toByteArray(), 36)))
                    .isInstanceOf(IOException.class);
            assertThat(host.decodeImage("RIFF....WEBPVP8 ........".getBytes(UTF_8)))
                    .isNull();
        }
    }

    @Test
    void aSystemFontsLetterStandsOnTheBaseline() {
        for (LottieHost host : List.of(SwingLottieHost.INSTANCE, FxLottieHost.INSTANCE)) {
            LottieHost.Glyph letter = onFx(() -> host.glyph("No Such Family", "Bold", "H"));
            Rect bounds = letter.outline().bounds();
            assertThat(bounds.bottom()).isCloseTo(0, within(1.0));
            assertThat(bounds.top()).isBetween(-80.0, -60.0);
            assertThat(letter.advance()).isBetween(bounds.right(), 100.0);
            assertThat(onFx(() -> host.glyph("Serif", "Regular", " ")).advance())
                    .isPositive();
        }
    }

    private static int[] swing(int density) {
        LottieView view = new LottieView(FILE);
        view.setSize(WIDTH / density, HEIGHT / density);
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(density, density);
        for (double progress : new double[] {0.9, 0.4}) {
            view.player().setProgress(progress);
            graphics.clearRect(0, 0, WIDTH, HEIGHT);
            view.paint(graphics);
        }
        return image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    private static int[] javafx(int density) {
        LottieNode node = new LottieNode(FILE);
        node.setPrefSize((double) WIDTH / density, (double) HEIGHT / density);
        node.getTransforms().add(new Scale(density, density));
        Scene scene = new Scene(new Group(node), WIDTH, HEIGHT, javafx.scene.paint.Color.BLACK);
        node.player().setProgress(0.9);
        scene.snapshot(null);
        node.player().setProgress(0.4);
        PixelReader image = scene.snapshot(null).getPixelReader();
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> image.getArgb(i % WIDTH, i / WIDTH))
                .toArray();
    }

    private static int[] gdx(int density) {
        Stage stage = new Stage(new StretchViewport((float) WIDTH / density, (float) HEIGHT / density));
        LottieActor actor = new LottieActor(FILE);
        actor.setSize(stage.getWidth(), stage.getHeight());
        stage.addActor(actor);
        for (double progress : new double[] {0.9, 0.4}) {
            actor.player().setProgress(progress);
            ScreenUtils.clear(Color.BLACK);
            stage.draw();
        }
        Pixmap image = Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
        int[] argb = IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> 0xff000000 | (image.getPixel(i % WIDTH, HEIGHT - 1 - i / WIDTH) >>> 8))
                .toArray();
        image.dispose();
        stage.dispose();
        return argb;
    }

    private static <T> T onSwing(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    private static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    private static final class Counted implements Drawing {
        private final List<Runnable> listeners = new ArrayList<>();
        int draws;

        @Override
        public Size size() {
            return new Size(20, 10);
        }

        @Override
        public void draw(Surface surface) {
            draws++;
        }

        @Override
        public void addListener(Runnable listener) {
            listeners.add(listener);
        }

        void change() {
            listeners.forEach(Runnable::run);
        }
    }
}
