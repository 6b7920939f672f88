package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tweenery.Animator;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.nativedriver.NativeDriver;
import dev.tweenery.nativedriver.trace.TracePlayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
    private static final TracePlayer.Faults NONE = (line, message) -> {
        throw new AssertionError(line + ": " + message);
    };

    @TempDir
    Path folder;

    static List<Path> traces() throws IOException {
        try (Stream<Path> files = Files.list(Studied.TRACES)) {
            return files.filter(file -> file.toString().matches(".*(?<!expected)\\.jsonl"))
                    .sorted()
                    .toList();
        }
    }

    static String replay(Path file) throws IOException {
        StringWriter results = new StringWriter();
        try (InputStream in = Files.newInputStream(file)) {
            TracePlayer.play(in, results, NONE);
        }
        return results.toString();
    }

    @ParameterizedTest
    @MethodSource("traces")
    void aRecordingOfReactNativesOperationsReplaysToTheSameValues(Path trace) throws IOException {
        Path file = folder.resolve("recording.jsonl");
        StringWriter live = new StringWriter();
        try (Recording recording = Recording.open(file);
                InputStream in = Files.newInputStream(trace)) {
            TracePlayer.play(in, live, NONE, animator -> {
                recording.add(animator);
                return () -> {};
            });
        }
        assertThat(replay(file)).isNotEmpty().isEqualTo(live.toString());
        assertThat(Studied.of(trace).frameCount())
                .isEqualTo(live.toString().lines().count());
        assertThat(Studied.report(trace).findings()).noneMatch(finding -> finding.matches("(Restarted|Still).*"));
    }

    @Test
    void twoDriversWithTheSameTagsLateCommitsSlowMotionAndMidFrameEventsReplayToTheSameValues() throws IOException {
        Path file = folder.resolve("recording.jsonl");
        ManualFrameSource frames = new ManualFrameSource();
        Animator animator = new Animator(frames);
        Recording recording = Recording.start(animator, file);
        List<View> views = List.of(new View(), new View());
        List<NativeDriver> drivers = List.of(driver(animator, views.get(0), 10), driver(animator, views.get(1), -25));
        animator.scheduler().setTimeDilation(3);
        animator.scheduler()
                .addPersistentFrameCallback(
                        FramePhase.ADVANCE,
                        now -> drivers.get(0).dispatchEvent(7, "topScroll", Map.of("y", now / 1e7)));
        List<Double> live = new ArrayList<>();
        for (int frame = 0; frame < 40; frame++) {
            drivers.get(frame < 5 ? 0 : 1).commit();
            frames.step(Duration.ofMillis(13 + frame % 7));
            views.forEach(view -> live.add(view.top));
        }
        drivers.forEach(NativeDriver::close);
        recording.close();

        List<Double> replayed = new ArrayList<>();
        double[] tops = new double[2];
        for (String line : replay(file).lines().toList()) {
            JsonNode frame = new ObjectMapper().readTree(line);
            int driver = frame.path("driver").asInt(1) - 1;
            tops[driver] = frame.at("/views/7/top").asDouble(tops[driver]);
            replayed.add(tops[driver]);
        }
        assertThat(replayed).isEqualTo(live);
        assertThat(new HashSet<>(live)).hasSizeGreaterThan(60);
    }

    private static NativeDriver driver(Animator animator, View view, double target) {
        NativeDriver driver = new NativeDriver(animator, view, fault -> NONE.report(0, fault.toString()));
        NativeAnimatedModule module = driver.module();
        module.queueAndExecuteBatchedOperations(
                List.of(1, 1, Map.of("type", "value", "value", 0), 1, 2, Map.of("type", "value", "value", 0)));
        module.createAnimatedNode(3, Map.of("type", "addition", "input", List.of(1, 2)));
        module.createAnimatedNode(4, Map.of("type", "props", "props", Map.of("top", 3)));
        module.queueAndExecuteBatchedOperations(List.of(6, 1, 3, 6, 2, 3, 6, 3, 4, 14, 4, 7));
        module.addAnimatedEventToView(7, "onScroll", Map.of("nativeEventPath", List.of("y"), "animatedValueTag", 2));
        Map<String, Object> spring = new HashMap<>(
                Map.of("type", "spring", "stiffness", 100 + target, "damping", 10, "mass", 1, "toValue", target));
        module.startAnimatingNode(1, 1, spring);
        spring.clear();
        return driver;
    }

    private static final class View implements AnimatedHost<View> {
        double top;

        @Override
        public View findView(int tag) {
            return this;
        }

        @Override
        public void set(View view, String name, Object value) {
            top = (Double) value;
        }
    }
}
