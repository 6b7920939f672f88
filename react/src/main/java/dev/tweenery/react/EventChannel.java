package dev.tweenery.react;

import dev.tweenery.react.script.Data;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Reporter;
import dev.tweenery.react.script.Script;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries events from the application to a script's {@code useHostEvent} listeners, in order. It keeps each until a
 * listener has had it, so it may be used before the script has started, and across a reload. Every root has one; make
 * your own only to send before the root exists. Use it on the animator's thread.
 */
public final class EventChannel {
    /** How many events may be waiting for a listener. */
    public static final int CAPACITY = 10_000;

    private record Event(String name, @Nullable Object payload) {}

    private record Receiver(Script script, Reporter reporter) {}

    private final Map<Integer, Event> waiting = new LinkedHashMap<>();
    private @Nullable Receiver receiver;
    private int lastId;

    /** Creates an empty one, for {@link RootBuilder#channel}. */
    public EventChannel() {}

    /**
     * Sends an event, with a copy of its payload.
     *
     * @return false, with a warning, if it was refused because {@link #CAPACITY} events are waiting
     * @throws IllegalArgumentException if the payload is not plain data
     */
    public boolean send(String name, @Nullable Object payload) {
        Event event = new Event(Objects.requireNonNull(name, "name"), Data.copy("payload", payload));
        if (waiting.size() == CAPACITY) {
            warnOfBacklog();
            return false;
        }
        waiting.put(++lastId, event);
        pass(lastId, event);
        return true;
    }

    /** Passes all that is waiting, and all that follows, to a script. */
    void connect(Script script, Reporter reporter) {
        receiver = new Receiver(script, reporter);
        waiting.forEach(this::pass);
        if (waiting.size() == CAPACITY) {
            warnOfBacklog();
        }
    }

    void disconnect() {
        receiver = null;
    }

    void delivered(int id) {
        waiting.remove(id);
    }

    private void pass(int id, Event event) {
        if (receiver != null) {
            receiver.script.send("hostEvent", id, event.name, event.payload);
        }
    }

    private void warnOfBacklog() {
        if (receiver != null) {
            String oldest = waiting.values().iterator().next().name;
            receiver.reporter.warn(
                    CAPACITY + " events are waiting for the script, so further ones are refused; does it listen for "
                            + oldest + "?",
                    Place.NOWHERE);
        }
    }
}
