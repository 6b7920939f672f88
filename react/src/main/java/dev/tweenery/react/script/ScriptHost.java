package dev.tweenery.react.script;

import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.react.view.ViewLayer;

/**
 * What a script's thread uses of its root. The thread holds this weakly, so that it keeps no root that has been dropped.
 *
 * @param onTurn called on the script's thread when there is a turn to take
 * @param onQuestion called there when the script has begun to wait for {@link Script#answer}
 */
public record ScriptHost(ViewLayer layer, NativeAnimatedModule animated, Runnable onTurn, Runnable onQuestion) {}
