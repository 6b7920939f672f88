package dev.tweenery.react.script;

import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.react.engine.Stopped;
import dev.tweenery.react.view.ViewLayer;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;

/**
 * What a script is started with.
 *
 * @param facts the script's {@code setup} object, as plain data
 */
public record ScriptSetup(
        Store store,
        WeakReference<ScriptHost> host,
        Map<String, ?> facts,
        boolean virtual,
        Duration timeLimit,
        long heapLimit) {

    ViewLayer layer() {
        return requireHost().layer();
    }

    NativeAnimatedModule animated() {
        return requireHost().animated();
    }

    /** Tells the host something, unless it has gone. */
    void tell(Function<ScriptHost, Runnable> listener) {
        ScriptHost alive = host.get();
        if (alive != null) {
            listener.apply(alive).run();
        }
    }

    private ScriptHost requireHost() {
        ScriptHost alive = host.get();
        if (alive == null) {
            throw new Stopped("the root has been dropped");
        }
        return alive;
    }
}
