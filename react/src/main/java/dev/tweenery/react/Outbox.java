package dev.tweenery.react;

import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Reporter;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/**
 * Holds calls of the application's handlers until the tree is whole and no native code is running, since a handler may
 * reload or close the root.
 */
final class Outbox implements Reporter {
    private static final int MAX_WARNINGS = 1000;

    private final Settings settings;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Set<String> warned = new HashSet<>();

    Outbox(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void warn(String message, Place place) {
        if (warned.size() < MAX_WARNINGS && warned.add(message)) {
            log(LogLevel.WARNING, locate(message, place, false).toString());
        }
    }

    @Override
    public void error(String message, Place place, boolean fatal) {
        add(() -> settings.errors().accept(locate(message, place, fatal)));
    }

    void log(LogLevel level, String text) {
        add(() -> settings.console().accept(level, text));
    }

    void add(Runnable call) {
        waiting.add(call);
    }

    void deliver() {
        for (Runnable call = waiting.poll(); call != null; call = waiting.poll()) {
            try {
                call.run();
            } catch (RuntimeException | AssertionError failure) {
                settings.animator().scheduler().report(failure);
            }
        }
    }

    /** Drops what a script that has gone still had to say. */
    void reset() {
        waiting.clear();
        warned.clear();
    }

    private ScriptError locate(String message, Place place, boolean fatal) {
        return new ScriptError(
                message, place.file().isEmpty() ? settings.source().toString() : place.file(), place.line(), fatal);
    }
}
