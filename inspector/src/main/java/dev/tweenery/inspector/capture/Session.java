package dev.tweenery.inspector.capture;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tweenery.engine.Scope;
import dev.tweenery.nativedriver.recording.TraceLines;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One recording's file, which any number of animators write to from their own threads. */
public final class Session implements Closeable {
    private static final long WATCHDOG_NANOS = 4_000_000;

    /** The clocks that are in the middle of a frame. */
    final Set<Stopwatch> busy = ConcurrentHashMap.newKeySet();

    final AtomicInteger animators = new AtomicInteger();
    final AtomicInteger animations = new AtomicInteger();
    final AtomicInteger nodes = new AtomicInteger();
    final AtomicInteger drivers = new AtomicInteger();
    final boolean keepsOperations;

    private final long began = System.nanoTime();
    private final Path file;
    private final JsonGenerator out;
    private @Nullable IOException failure;
    private boolean unflushed;
    private volatile boolean stopped;

    Session(Path file, boolean keepsOperations, OpenOption... options) throws IOException {
        this.file = file;
        this.keepsOperations = keepsOperations;
        out = Json.generator(Files.newOutputStream(file, options));
        write(Json.object("format", TraceLines.FORMAT, "version", TraceLines.VERSION));
        flush();
        Thread watchdog = new Thread(this::watch, "tweenery-recorder");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** Starts a file. A report needs no operations, and a replay nothing else. */
    public static Session open(Path file, boolean keepsOperations) throws IOException {
        return new Session(file, keepsOperations);
    }

    /** Records the clock of a scope, unless it already does. */
    public void record(Scope scope) {
        scope.locate();
        if (ClockProbe.of(scope, this) == null) {
            new ClockProbe(this, scope).attach();
        }
    }

    /** Writes the last line, and no more after it. */
    public synchronized void stop() {
        write("stop", "wall", wall());
        stopped = true;
    }

    /** Stops, closes the file, and throws the failure that stopped it early, if any did. */
    @Override
    public synchronized void close() throws IOException {
        stop();
        try {
            out.close();
        } catch (IOException error) {
            fail(error);
        }
        IOException first = failure;
        failure = null;
        if (first != null) {
            throw first;
        }
    }

    boolean isStopped() {
        return stopped;
    }

    /** Real nanoseconds since the recording began. */
    long wall() {
        return System.nanoTime() - began;
    }

    void write(String type, @Nullable Object... fields) {
        Map<String, Object> line = Json.object("type", type);
        line.putAll(Json.object(fields));
        write(line);
    }

    synchronized void write(Map<String, Object> line) {
        if (!stopped) {
            try {
                Json.write(out, line);
                out.writeRaw('\n');
                unflushed = true;
            } catch (IOException error) {
                fail(error);
            }
        }
    }

    /** Hands the lines to the operating system, which keeps them if the process dies. */
    synchronized void flush() {
        if (unflushed && !stopped) {
            unflushed = false;
            try {
                out.flush();
            } catch (IOException error) {
                fail(error);
            }
        }
    }

    private void fail(IOException error) {
        if (failure == null) {
            // The system's own message, as of a full disk, names no file.
            failure = new FileSystemException(file.toString(), null, error.getMessage());
            failure.initCause(error);
        }
        stopped = true;
    }

    private void watch() {
        while (!stopped) {
            LockSupport.parkNanos(WATCHDOG_NANOS);
            busy.forEach(Stopwatch::noteStall);
            flush();
        }
    }
}
