package dev.tweenery.react.input;

import dev.tweenery.react.tree.ViewNode;
import java.util.Map;

/** Hears what the gestures of a tree do. */
public interface GestureListener {
    /** A gesture has moved or changed its state. The native driver always hears of it, and the script if it cares. */
    void gesture(ViewNode view, String handler, Map<String, ?> payload, boolean toScript);

    /** A gesture is waiting for some time to pass, which it looks at in the next frame. */
    void needFrame();
}
