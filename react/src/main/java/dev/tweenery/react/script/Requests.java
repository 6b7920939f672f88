package dev.tweenery.react.script;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a script asks for, to be done once the views of its turn are laid out. */
public interface Requests extends Reporter {
    /** Has the next change of views animate. This alone is asked for before the views of its turn change. */
    void animateLayout(int id, Map<String, @Nullable Object> config);

    /** Scrolls a view as near to an offset as it goes. */
    void scrollTo(int tag, double x, double y, boolean animated);

    /** Shows a view's scroll bar for a moment. */
    void flashScrollBar(int tag);

    /** Says whether the responder of a touch keeps it from scrolling. */
    void blockScrolling(int touch, boolean blocked);

    /** Does one of the things to the focus that {@code host.ts} lists. */
    void focus(int tag, String action);

    /** A listener has had one of the application's events. */
    void delivered(int event);

    /** Begins to use a published value. */
    void follow(String value);

    /** Runs an exposed function. */
    void call(int request, String name, List<@Nullable Object> arguments);

    /** Calls a function prop of the root. */
    void emit(String name, List<@Nullable Object> arguments);

    /** Writes to the console, at the level of that name. */
    void log(String level, String text);
}
