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
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;

/**
 * The one GraalJS engine and the code that it has parsed, so that every root but the first starts quickly.
 *
 * <p>It is never closed. Scripts end on threads of their own, often just as the application exits, and GraalJS prints a
 * stack trace if its shutdown hook meets an engine that is closing.
 */
final class SharedEngine {
    /** The engine keeps parsed code for as long as its source is held. */
    private static final Map<String, Source> BUNDLES = new ConcurrentHashMap<>();

    private static final Engine ENGINE = Engine.newBuilder("js")
            .option("engine.WarnInterpreterOnly", "false")
            .in(InputStream.nullInputStream())
            .out(OutputStream.nullOutputStream())
            .err(OutputStream.nullOutputStream())
            .build();

    private SharedEngine() {}

    /** A context that reaches no class, file, process, thread or variable of the host. */
    static Context newContext(boolean virtual) {
        return Context.newBuilder("js")
                .engine(ENGINE)
                .allowHostAccess(HostAccess.NONE)
                .allowExperimentalOptions(true)
                .option("js.unhandled-rejections", "handler")
                .option("js.java-package-globals", "false")
                .option("js.load", "false")
                // The default of 10 ends inside Animated, before the user's line, and a script cannot raise it.
                .option("js.stack-trace-limit", "40")
                .option("js.locale", "en-US")
                .timeZone(virtual ? ZoneOffset.UTC : ZoneId.systemDefault())
                .build();
    }

    static Source bundle(String name) {
        return BUNDLES.computeIfAbsent(name, SharedEngine::read);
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
