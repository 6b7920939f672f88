package dev.tweenery.nativedriver.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.nativedriver.Fault;
import dev.tweenery.nativedriver.NativeDriver;
import dev.tweenery.nativedriver.protocol.Argument;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays a trace on a driver of its own, with no views but their tags, and writes one JSON line for each frame. */
public final class TracePlayer {
    /** Over a century, and little enough that sums of times cannot overflow. */
    private static final double LONGEST_NANOS = 4e18;

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final FrameLog log = new FrameLog(this::report);
    private final NativeDriver driver = new NativeDriver(animator, log, log);
    private final TraceReader reader;
    private final JsonGenerator out;
    private final Faults faults;
    private @Nullable Long firstFrame;
    private long faultCount;

    private TracePlayer(InputStream trace, JsonGenerator out, Faults faults) {
        this.reader = new TraceReader(trace, out);
        this.out = out;
        this.faults = faults;
        animator.scheduler()
                .setErrorHandler(ErrorHandler.limited(error ->
                        report(reader.number(), Objects.requireNonNullElse(error.getMessage(), error.toString()))));
    }

    /**
     * Plays a trace to its end, in constant memory apart from the graph that it builds. A faulty line is reported and
     * the rest is played. Neither stream is closed.
     *
     * @return how many faults there were
     */
    public static long play(InputStream trace, Writer results, Faults faults) throws IOException {
        JsonFactory json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator out = json.createGenerator(results)) {
            out.setRootValueSeparator(null);
            return new TracePlayer(trace, out, faults).playAll();
        }
    }

    private long playAll() throws IOException {
        try (animator;
                driver) {
            while (reader.next()) {
                try {
                    Object line = reader.parse();
                    if (line != null) {
                        playLine(Argument.of("the line", line).map());
                    }
                } catch (IllegalArgumentException refusal) {
                    report(reader.number(), String.valueOf(refusal.getMessage()));
                }
            }
        }
        return faultCount;
    }

    private void playLine(Map<?, ?> line) throws IOException {
        String op = Argument.of("op", line.get("op")).text();
        Argument args = Argument.of("args", line.get("args"));
        List<?> arguments = args.isAbsent() ? List.of() : args.list();
        switch (op) {
            case "frame" -> frame(argument("frame: the time", arguments, 0).whole(Long.MIN_VALUE, Long.MAX_VALUE));
            case "dispatchEvent" ->
                driver.dispatchEvent(
                        argument("dispatchEvent: viewTag", arguments, 0).tag(),
                        argument("dispatchEvent: name", arguments, 1).text(),
                        argument("dispatchEvent: payload", arguments, 2).map());
            default -> {
                driver.module().call(op, arguments, reader.number());
                driver.release(driver.module().mark());
                driver.runReleased();
            }
        }
    }

    private void frame(long nanos) throws IOException {
        if (firstFrame == null) {
            firstFrame = nanos;
            frames.stepTo(nanos);
        } else if (nanos < frames.clockNanos()) {
            report(
                    reader.number(),
                    "frame: the time must not fall, but went from " + frames.clockNanos() + " to " + nanos);
            frames.stepTo(frames.clockNanos());
        } else {
            Require.between("frame: the time since the first", (double) nanos - firstFrame, 0, LONGEST_NANOS);
            frames.stepTo(nanos);
        }
        log.writeFrame(out);
    }

    private static Argument argument(String name, List<?> arguments, int index) {
        return Argument.of(name, index < arguments.size() ? arguments.get(index) : null);
    }

    private void report(Fault fault) {
        report(fault.origin() instanceof Long line ? line : reader.number(), fault.toString());
    }

    private void report(long line, String message) {
        faultCount++;
        faults.report(line, message);
    }

    /** Hears what is wrong with a trace. */
    @FunctionalInterface
    public interface Faults {
        /** Takes one fault, with the number of its line, from 1. */
        void report(long line, String message);
    }
}
