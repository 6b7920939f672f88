package dev.tweenery.engine.jfr;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightEventsTest {
    private static final long BUSY_NANOS = 2_000_000;

    @TempDir
    Path folder;

    @Test
    void aRecordingHasEachRunWithItsStartAndEndAndEachFrameWithItsPhases() throws IOException {
        List<RecordedEvent> events = record(() -> {
            Program program = new Program();
            program.slide();
            program.step(2);
            program.slide().onEnd(reason -> work());
            program.step(4);
            program.slide().cancel();
            program.step(1);
        });

        assertThat(named("Run", events))
                .allMatch(run -> run.getString("subject").startsWith("x of "))
                .map(run -> run.getString("endReason") + " " + run.getLong("frames"))
                .containsExactly("INTERRUPTED 2", "FINISHED 3", "CANCELLED 0");
        assertThat(named("RunStart", events))
                .hasSize(3)
                .allMatch(start -> start.getStackTrace().getFrames().stream()
                        .anyMatch(call -> call.getMethod().getName().equals("slide")));
        List<RecordedEvent> frames = named("Frame", events);
        assertThat(frames).map(frame -> frame.getInt("runs")).containsExactly(1, 1, 1, 1, 1, 0, 0);
        assertThat(frames)
                .map(frame -> frame.getLong("interval") > 0)
                .containsExactly(false, true, true, true, true, false, false);
        assertThat(frames.get(4).getLong("notify")).isGreaterThanOrEqualTo(BUSY_NANOS);
        assertThat(events)
                .map(event -> event.getInt("clock"))
                .containsOnly(frames.get(0).getInt("clock"));
    }

    @Test
    void aClockJoinsARecordingThatStartsInMidFlightAndLeavesWhenItStops() throws IOException {
        Program program = new Program();
        program.slide();
        program.step(1);
        List<RecordedEvent> events = record(() -> program.step(3));

        assertThat(named("Frame", events)).hasSize(3);
        assertThat(named("Run", events)).map(run -> run.getString("endReason")).containsExactly("FINISHED");
        assertThat(named("RunStart", events)).isEmpty();
        program.slide();
        program.step(1);
        assertThat(HostAnimator.scopeOf(program.animator).observers()).isEmpty();
    }

    @Test
    void withNoRecordingAProcessLoadsOneClassOfTheRecorderAndOneOfOurs() throws Exception {
        assertThat(runProgram("-Xlog:class+load").lines())
                .filteredOn(line -> line.matches(".*] \\S*\\.jfr\\..*"))
                .map(line -> line.replaceAll(".*] (\\S+) .*", "$1"))
                .filteredOn(name -> !name.startsWith(FlightEventsTest.class.getName()))
                .containsExactly(FlightEvents.class.getName(), "jdk.jfr.FlightRecorder");
    }

    @Test
    void aRuntimeWithoutTheRecorderAnimatesAllTheSame() throws Exception {
        assertThat(runProgram("--limit-modules=java.base")).isEqualToIgnoringNewLines("100.0");
    }

    private List<RecordedEvent> record(Runnable work) throws IOException {
        Path file = folder.resolve("a.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            work.run();
            recording.stop();
            recording.dump(file);
        }
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().startsWith("dev.tweenery."))
                .filter(event -> event.getThread()
                        .getJavaName()
                        .equals(Thread.currentThread().getName()))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
    }

    private static List<RecordedEvent> named(String name, List<RecordedEvent> events) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals("dev.tweenery." + name))
                .toList();
    }

    private static void work() {
        for (long start = System.nanoTime(); System.nanoTime() - start < BUSY_NANOS; ) {
            Thread.onSpinWait();
        }
    }

    private static String runProgram(String option) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, option, "-cp", System.getProperty("java.class.path"), Program.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return said;
    }

    static final class Program {
        private static final DoubleProperty<Program> X =
                DoubleProperty.of("x", program -> program.x, (program, x) -> program.x = x);

        private final ManualFrameSource frames = new ManualFrameSource();
        private final Animator animator = new Animator(frames);
        private double x;

        public static void main(String[] arguments) {
            Program program = new Program();
            program.slide();
            program.step(4);
            System.out.println(program.x);
        }

        Playback slide() {
            return animator.animate(this, X).by(100, Motion.timed(ofMillis(30), Curves.LINEAR));
        }

        void step(int count) {
            for (int i = 0; i < count; i++) {
                frames.step(ofMillis(10));
            }
        }
    }
}
