package dev.tweenery.react.script;

import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.react.view.ViewLayer;
import java.time.Duration;
import java.util.Map;

/**
 * What a script is started with.
 *
 * @param facts the script's {@code setup} object, as plain data
 * @param onTurn called on the script's thread when there is a turn to take
 */
public record ScriptSetup(
        Store store,
        ViewLayer layer,
        NativeAnimatedModule animated,
        Map<String, ?> facts,
        boolean virtual,
        Duration timeLimit,
        long heapLimit,
        Runnable onTurn) {}
