package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LifetimeTest extends GameRig {
    private static final String EVERYTHING = """
            <View style={{ opacity: 0.5, borderRadius: 9, overflow: 'hidden' }}>
              <Text style={{ color: 'white' }}>Score</Text>
              {props.plain || <Image source={require('./dot.png')} />}
              <Swatch level={1} style={{ height: 20 }} />
            </View>
            """;

    private Path file;

    @BeforeEach
    void writeComponent() throws IOException {
        ImageIO.write(
                new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("dot.png").toFile());
        file = component("const Swatch = requireNativeComponent('Swatch');", EVERYTHING);
    }

    @Test
    void fiftyRootsLeaveThreadsTexturesAndTheHeapAsTheyWere() {
        cycle(10);
        List<Long> objects = game.get(LifetimeTest::glObjects);
        long threads = settledThreads();
        long heap = heap();
        int fontMemory = BufferUtils.getAllocatedBytesUnsafe();

        cycle(40);

        assertThat(settledThreads()).isLessThanOrEqualTo(threads);
        assertThat(game.get(LifetimeTest::glObjects)).isEqualTo(objects).startsWith(0L, 0L, 0L);
        assertThat(BufferUtils.getAllocatedBytesUnsafe()).isEqualTo(fontMemory);
        // One root's script is several megabytes, and its vertices alone are over half of one.
        assertThat(heap() - heap).isLessThan(8 << 20);
    }

    @Test
    void anImagesTextureGoesWithTheLastViewThatShowsIt() {
        show(file, root -> root.component(Swatch.COMPONENT));
        shoot();
        long textures = game.get(LifetimeTest::glObjects).get(0);

        game.run(() -> actor.setProps(Map.of("plain", true)));
        settle();

        assertThat(game.get(LifetimeTest::glObjects).get(0)).isEqualTo(textures - 1);
    }

    @Test
    void anActorOffItsStageSleepsAndGoesOnWhenItReturns() throws IOException {
        List<Object> ticks = new CopyOnWriteArrayList<>();
        String counter = "let count = 0; setInterval(() => console.log(++count), 100);";
        show(component(counter, ""), root -> root.onConsole((level, text) -> ticks.add(text)));
        stepTo(250);
        game.run(actor::remove);
        stepTo(250);
        stepTo(5000);
        assertThat(ticks).containsExactly("1", "2");

        game.run(() -> stage.addActor(actor));
        stepTo(5100);
        assertThat(ticks).containsExactly("1", "2", "3");
    }

    @Test
    void aGameLoadsNoClassOfAwt() throws IOException, InterruptedException {
        Path log = folder.resolve("classes.log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-verbose:class",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OneFrameGame.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }

        List<String> lines = Files.readAllLines(log);
        assertThat(lines)
                .filteredOn(line -> line.matches(".* (java.awt|sun.awt|sun.java2d|javax.swing|javax.imageio)\\..*"))
                .isEmpty();
        assertThat(lines)
                .filteredOn(line -> line.matches(".*\\.(GlyphAtlas\\$Cell|Uploaded|Slot) .*"))
                .hasSize(3);
        assertThat(process.exitValue()).isZero();
    }

    @Test
    void anActorThatIsDroppedLeavesNoThreadTextureOrFont() throws IOException {
        cycle(1);
        List<Long> objects = game.get(LifetimeTest::glObjects);
        int fontMemory = BufferUtils.getAllocatedBytesUnsafe();
        show("const Swatch = View;", EVERYTHING);
        shoot();
        assertThat(game.get(LifetimeTest::glObjects)).isNotEqualTo(objects);

        game.run(() -> {
            actor.remove();
            actor = null;
        });
        game.await("its objects have left the GPU", () -> {
            stage.act(0);
            clock.step(0);
            System.gc();
            return glObjects().equals(objects);
        });

        assertThat(BufferUtils.getAllocatedBytesUnsafe()).isEqualTo(fontMemory);
        awaitScriptsEnd();
    }

    private void cycle(int times) {
        for (int i = 0; i < times; i++) {
            show(file, root -> root.component(Swatch.COMPONENT));
            game.run(() -> {
                stage.draw();
                assertThat(actor.getChildren()).hasSize(1);
                actor.dispose();
                actor = null;
            });
        }
    }

    /** A script's thread ends soon after its root, and not at once. */
    private void awaitScriptsEnd() {
        game.await(
                "the scripts' threads end",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().startsWith("tweenery")));
    }

    private long settledThreads() {
        awaitScriptsEnd();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().equals("process reaper"))
                .count();
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** How many textures, frame buffers, depth buffers, vertex buffers and programs the driver holds. */
    private static List<Long> glObjects() {
        GL20 gl = Gdx.gl;
        return Stream.<IntPredicate>of(
                        gl::glIsTexture, gl::glIsFramebuffer, gl::glIsRenderbuffer, gl::glIsBuffer, gl::glIsProgram)
                .map(exists -> IntStream.range(1, 5000).filter(exists).count())
                .toList();
    }
}
