package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.planted.PlantedApp;
import com.example.planted.PlantedApp.Card;
import com.sun.management.ThreadMXBean;
import dev.tweenery.graph.AnimatedDouble;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CostTest {
    /** A field, so that the idle nodes are not collected. */
    private final List<AnimatedDouble> values = new ArrayList<>();

    @TempDir
    Path folder;

    /** Visiting a node makes garbage, so that counts the visits without a clock. */
    @Test
    void idleNodesAndBindingsAddNothingToAFrame() throws IOException {
        long alone = bytesOfFortyFrames(0);
        assertThat(bytesOfFortyFrames(2000)).isLessThan(alone + 40 * 2000);
    }

    @Test
    void aRecordingKeepsNoViewAndSaysWhenItsBindingHasGone() throws IOException {
        PlantedApp app = new PlantedApp();
        Path file = folder.resolve("gone.jsonl");
        Recording recording = Recording.start(app.animator, file);
        WeakReference<Card> card = bindAndForget(app);
        for (int i = 0; i < 100 && !Files.readString(file).contains("disposed"); i++) {
            System.gc();
            app.run(1);
        }
        recording.close();
        assertThat(card.get()).isNull();
        assertThat(Studied.of(file).lanes()).containsExactly("x of PlantedApp$Card [disposed]");
    }

    private static WeakReference<Card> bindAndForget(PlantedApp app) {
        Card card = new Card();
        app.animator.value(0).bind(card, PlantedApp.X);
        app.run(2);
        return new WeakReference<>(card);
    }

    private long bytesOfFortyFrames(int idle) throws IOException {
        PlantedApp app = new PlantedApp();
        Recording recording = Recording.start(app.animator, folder.resolve("idle.jsonl"));
        values.clear();
        for (int i = 0; i <= idle; i++) {
            values.add(app.animator.value(0));
            values.get(i).times(2).bind(new Card(), PlantedApp.X);
            values.get(i).set(1);
        }
        values.get(0).animateTo(9, PlantedApp.SECOND);
        app.run(5);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        app.run(40);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        recording.close();
        return bytes;
    }
}
