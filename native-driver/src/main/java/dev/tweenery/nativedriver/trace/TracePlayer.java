package dev.tweenery.nativedriver.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.frame.Subscription;
import dev.tweenery.nativedriver.protocol.Argument;
import dev.tweenery.nativedriver.recording.TraceLines;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Plays a trace, or the operations in a recording, and writes one JSON line for each frame. */
public final class TracePlayer {
    private static final int MAX_OPEN_DRIVERS = 1000;

    private final Map<Integer, ReplayedDriver> drivers = new TreeMap<>();
    private final TraceLines lines;
    private final JsonGenerator out;
    private final Faults faults;
    private final Function<Animator, Subscription> observe;
    private long faultCount;

    private TracePlayer(InputStream trace, JsonGenerator out, Faults faults, Function<Animator, Subscription> observe) {
        this.lines = new TraceLines(trace, out, (message, line) -> report(line, message));
        this.out = out;
        this.faults = faults;
        this.observe = observe;
    }

    /**
     * Plays a trace to its end, in constant memory apart from the graph that it builds. A faulty line is reported and
     * the rest is played. Neither stream is closed.
     *
     * @return how many faults there were
     */
    public static long play(InputStream trace, Writer results, Faults faults) throws IOException {
        return play(trace, results, faults, animator -> () -> {});
    }

    /**
     * Plays a trace while something watches.
     *
     * @param observe is given each animator before it plays. What it returns is closed while all is as the last line
     *     left it
     */
    public static long play(InputStream trace, Writer results, Faults faults, Function<Animator, Subscription> observe)
            throws IOException {
        JsonFactory json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator out = json.createGenerator(results)) {
            out.setRootValueSeparator(null);
            return new TracePlayer(trace, out, faults, observe).playAll();
        }
    }

    private long playAll() throws IOException {
        try {
            for (Map<?, ?> line = lines.next(); line != null; line = lines.next()) {
                try {
                    // A recording's other lines are the inspector's.
                    if (!lines.isRecording() || !line.containsKey("type")) {
                        playLine(line);
                    }
                } catch (IllegalArgumentException refusal) {
                    report(lines.number(), String.valueOf(refusal.getMessage()));
                }
            }
        } finally {
            drivers.values().forEach(ReplayedDriver::close);
        }
        return faultCount;
    }

    private void playLine(Map<?, ?> line) throws IOException {
        String op = Argument.of("op", line.get("op")).text();
        Argument args = Argument.of("args", line.get("args"));
        List<?> arguments = args.isAbsent() ? List.of() : args.list();
        if (!lines.isRecording()) {
            driver(1).play(op, arguments, false, out);
            return;
        }
        int number = Argument.of("driver", line.get("driver")).tag();
        if (op.equals("close")) {
            driver(number).close();
            drivers.remove(number);
        } else {
            driver(number).play(op, arguments, Boolean.TRUE.equals(line.get("midFrame")), out);
        }
    }

    private ReplayedDriver driver(int number) {
        return drivers.computeIfAbsent(number, unused -> {
            Require.between("the drivers that are open at once", drivers.size() + 1, 1, MAX_OPEN_DRIVERS);
            return new ReplayedDriver(number, lines, this::report, observe);
        });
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
