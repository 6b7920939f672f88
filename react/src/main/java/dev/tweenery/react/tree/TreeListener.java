package dev.tweenery.react.tree;

import dev.tweenery.react.script.Reporter;
import java.util.List;
import java.util.Map;

/** Hears what a tree has to tell the script or the application. */
public interface TreeListener extends Reporter {
    /** A view has an event for a handler such as {@code onScroll}. */
    void event(ViewNode view, String handler, Map<String, ?> payload);

    /** A scroll view has been made. */
    default void scrollViewAdded(ViewNode view) {}

    /** Views with an {@code onLayout} handler have new boxes: for each its tag, x, y, width and height. */
    void laidOut(List<List<Double>> boxes);

    /** The application's own code threw. */
    void failed(Throwable failure);
}
