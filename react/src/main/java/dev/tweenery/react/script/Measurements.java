package dev.tweenery.react.script;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where every view was at one moment. It never changes, so the script's thread can read it. */
public interface Measurements {
    /**
     * What {@code host.ts} calls a view's {@code Measures}.
     *
     * @param relativeTo the view itself or one around it, or 0 for its parent
     * @return null if there is no such view, or it is not within the other
     */
    @Nullable
    Map<String, ?> of(int tag, int relativeTo);
}
