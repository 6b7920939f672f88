package dev.tweenery.react.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/** A GraalJS engine and the code that it has parsed. It lives until its owner and all its scripts have let go. */
public final class SharedEngine {
    /** A module's text, and what it compiled to. */
    record Compiled(String text, Source source) {}

    /** The engine keeps parsed code for as long as its source is held here. */
    final Map<String, Compiled> modules = new ConcurrentHashMap<>();

    private final Map<String, Source> bundles = new ConcurrentHashMap<>();
    private final AtomicInteger holders = new AtomicInteger(1);
    private final Object starting = new Object();
    private volatile @Nullable Engine engine;
    private boolean closed;

    /** Lets go on behalf of the owner. */
    public synchronized void close() {
        if (!closed) {
            closed = true;
            release();
        }
    }

    /** Refuses to go on if the owner has let go. */
    public synchronized void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this engine has been closed");
        }
    }

    synchronized void hold() {
        requireOpen();
        holders.incrementAndGet();
    }

    void release() {
        if (holders.decrementAndGet() == 0) {
            Engine started = engine;
            modules.clear();
            if (started != null) {
                started.close(true);
            }
        }
    }

    /** A context that reaches no class, file, process, thread or variable of the host. */
    Context newContext(boolean virtual) {
        return Context.newBuilder("js")
                .engine(engine())
                .allowHostAccess(HostAccess.NONE)
                .allowExperimentalOptions(true)
                .option("js.unhandled-rejections", "handler")
                .option("js.java-package-globals", "false")
                .option("js.load", "false")
                // The default of 10 ends inside Animated, before the user's line. Error.stackTraceLimit cannot raise
                // it.
                .option("js.stack-trace-limit", "40")
                .option("js.locale", "en-US")
                .timeZone(virtual ? ZoneOffset.UTC : ZoneId.systemDefault())
                .build();
    }

    Source bundle(String name) {
        return bundles.computeIfAbsent(name, SharedEngine::read);
    }

    private Engine engine() {
        synchronized (starting) {
            if (engine == null) {
                engine = Engine.newBuilder("js")
                        .option("engine.WarnInterpreterOnly", "false")
                        .in(InputStream.nullInputStream())
                        .out(OutputStream.nullOutputStream())
                        .err(OutputStream.nullOutputStream())
                        .build();
            }
            return engine;
        }
    }

    private static Source read(String name) {
        try (InputStream in = Objects.requireNonNull(SharedEngine.class.getResourceAsStream(name), name)) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return Source.newBuilder("js", text, "<" + name + ">").buildLiteral();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
