package dev.tweenery.nativedriver;

import dev.tweenery.graph.PropWriter;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The views that a {@link NativeDriver} animates. Every method is called on the frame thread.
 *
 * <p>A prop is written only when it changes, so a host keeps animated props apart from those that a render sets, and
 * lets them win until {@link #restoreDefaults}.
 *
 * @param <V> the type of view
 */
public interface AnimatedHost<V> extends PropWriter<V> {
    /** The view that is mounted under a tag, or null. It must be the same object for as long as it stays mounted. */
    @Nullable
    V findView(int tag);

    /**
     * Lets the view forget its animated props, because the script is replacing its props node. Those of any other props
     * node on the view are written again before the next paint.
     */
    default void restoreDefaults(V view) {}

    /** The ARGB of a {@code PlatformColor} as the script sent it. If there is none, the operation is refused. */
    default OptionalInt resolveColor(Map<?, ?> platformColor) {
        return OptionalInt.empty();
    }
}
