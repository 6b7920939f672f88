package dev.tweenery.react.engine;

import java.util.function.BooleanSupplier;

/**
 * A JavaScript world with a heap of its own, which runs one of our bundles and reaches nothing but its {@link Host}.
 * Only JSON goes in and out, with {@code NaN} and {@code Infinity} allowed. It belongs to the thread that opened it.
 *
 * <p>Once a method has thrown {@link Stopped}, the engine can only be closed.
 */
public interface Engine extends AutoCloseable {
    /** How much of its thread's stack an engine may use. */
    int STACK_BYTES = 4 << 20;

    /** The longest text that a script can hand over. */
    int MAX_TEXT = 8_000_000;

    /** What a bundle calls as {@code callJava(name, arguments)}. What it throws stops the engine. */
    interface Host {
        /** Answers a call, whose arguments are a JSON array. */
        Answer call(String name, String arguments);
    }

    /** What a host gives to a script. */
    interface Answer {}

    /** Data, as JSON. */
    record Text(String json) implements Answer {}

    /**
     * Opens an empty engine.
     *
     * @param interrupted asked many times a millisecond while a script runs; true stops it, whatever it catches
     */
    static Engine open(long heapBytes, BooleanSupplier interrupted) {
        Platforms.requireSupported(System.getProperty("os.name"), System.getProperty("os.arch"));
        return new QuickJsEngine(heapBytes, interrupted);
    }

    /**
     * Runs the bundle of that name. If it exports {@code rejected(promise, reason, handled)}, that hears of each promise
     * that is rejected with no handler, and again if it gets one.
     */
    void load(String bundle, Host host);

    /** Calls a function that the bundle exports. It must give nothing, a boolean, or a text made by {@code toJson}. */
    String call(String function, String... arguments);

    /** Runs promise reactions until there are none. */
    void runJobs();

    /** Evaluates an expression during a host's call, which must then answer with it. Stacks give it that name. */
    Answer evaluate(String name, String source) throws BadSource;

    @Override
    void close();
}
