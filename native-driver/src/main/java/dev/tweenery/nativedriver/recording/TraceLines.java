package dev.tweenery.nativedriver.recording;

import dev.tweenery.nativedriver.protocol.Argument;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** The lines of a plain trace, or of a recording, which is known by its header and may have been cut short. */
public final class TraceLines {
    /** The {@code format} in a recording's first line. */
    public static final String FORMAT = "tweenery-recording";

    /** The {@code version} that this release writes, and the newest that it reads. */
    public static final int VERSION = 2;

    private final TraceReader reader;
    private final ObjLongConsumer<String> faults;
    private boolean begun;
    private int version;
    private boolean refused;

    /** Why a recording's line was broken. That is a fault only if another follows it. */
    private @Nullable String breakage;

    private long brokenLine;

    /** Creates a reader, which flushes something before each wait for input. Each fault comes with its line. */
    public TraceLines(InputStream in, Flushable beforeWaiting, ObjLongConsumer<String> faults) {
        this.reader = new TraceReader(in, beforeWaiting);
        this.faults = faults;
    }

    /** The number of the present line, from 1. */
    public long number() {
        return reader.number();
    }

    /** Whether a recording's header has been read. */
    public boolean isRecording() {
        return version > 0;
    }

    /** The version of the recording's format, or 0 unless its header has been read. */
    public int version() {
        return version;
    }

    /** Whether the header was refused, so that no more will be read. */
    public boolean isRefused() {
        return refused;
    }

    /** The next line that holds an object, or null at the end. Faulty lines are reported on the way. */
    public @Nullable Map<?, ?> next() throws IOException {
        while (!refused && reader.next()) {
            try {
                Object value = reader.parse();
                if (value != null) {
                    reportBreakage();
                    Map<?, ?> line = Argument.of("the line", value).map();
                    boolean header = !begun && FORMAT.equals(line.get("format"));
                    begun = true;
                    if (!header) {
                        return line;
                    }
                    readHeader(line);
                }
            } catch (IllegalArgumentException refusal) {
                reportBreakage();
                breakage = String.valueOf(refusal.getMessage());
                brokenLine = number();
                if (!isRecording()) {
                    reportBreakage();
                }
            }
        }
        return null;
    }

    private void readHeader(Map<?, ?> header) {
        refused = true;
        long stated = Argument.of("version", header.get("version")).whole(1, Integer.MAX_VALUE);
        if (stated > VERSION) {
            throw new IllegalArgumentException("this recording is in format version " + stated
                    + ", but this release reads only up to version " + VERSION + "; open it with a newer Tweenery");
        }
        refused = false;
        version = (int) stated;
    }

    private void reportBreakage() {
        if (breakage != null) {
            faults.accept(breakage, brokenLine);
            breakage = null;
        }
    }
}
