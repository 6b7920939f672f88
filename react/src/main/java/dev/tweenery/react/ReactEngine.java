package dev.tweenery.react;

import dev.tweenery.react.script.SharedEngine;

/**
 * Keeps parsed code for several roots, so that all but the first start quickly. Their scripts still share nothing. Any
 * thread may use it.
 */
public final class ReactEngine implements AutoCloseable {
    final SharedEngine shared = new SharedEngine();

    /** Creates an engine. The work of starting it is left to the first root's script thread. */
    public ReactEngine() {}

    /** Frees the engine, once the last root that uses it has closed. */
    @Override
    public void close() {
        shared.close();
    }
}
