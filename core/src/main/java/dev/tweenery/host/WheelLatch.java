package dev.tweenery.host;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of several nested scrollers the wheel moves. A gesture goes to the innermost that has room, and stays
 * with it, so the outer does not lurch when the inner ends, and an inner that passes under the pointer does not steal.
 */
public final class WheelLatch {
    /** A pause of this many milliseconds ends a gesture. */
    public static final long PAUSE_MILLIS = 300;

    private WeakReference<@Nullable Object> holder = new WeakReference<>(null);
    private long lastMillis;

    /**
     * The scroller that gets an event, or null if none can use it.
     *
     * @param nested the scrollers under the pointer, innermost first
     */
    public <T> @Nullable T choose(List<T> nested, long millis, Predicate<T> hasRoom) {
        int held = Math.abs(millis - lastMillis) < PAUSE_MILLIS ? nested.indexOf(holder.get()) : -1;
        lastMillis = millis;
        if (held >= 0) {
            return nested.get(held);
        }
        T chosen = nested.stream().filter(hasRoom).findFirst().orElse(null);
        holder = new WeakReference<>(chosen);
        return chosen;
    }
}
