package dev.tweenery.react.script;

import dev.tweenery.react.engine.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All that the script did in one go. The script's thread fills it, and then hands it over. */
public final class Turn {
    private static final int MAX_STEPS = 1_000_000;
    private static final int MAX_MESSAGES = 10_000;

    /** A call to the native driver, with the stack that it was made from if that is known. */
    record Operation(String method, List<?> arguments, String stack) {}

    private final List<Consumer<Requests>> preparations = new ArrayList<>();
    private final List<Consumer<Mutations>> mutations = new ArrayList<>();
    private final List<Consumer<Requests>> requests = new ArrayList<>();
    private final List<Operation> operations = new ArrayList<>();
    private int messages;
    long bytes;
    long mark;
    long endNanos;
    boolean wantsFrame;

    /** What is to be done before the views change. */
    public List<Consumer<Requests>> preparations() {
        return preparations;
    }

    /** The changes to views, in order. */
    public List<Consumer<Mutations>> mutations() {
        return mutations;
    }

    /** What is to be done after layout, in order. */
    public List<Consumer<Requests>> requests() {
        return requests;
    }

    /** The calls to the native driver, in order. */
    List<Operation> operations() {
        return operations;
    }

    /** The native driver's mark for the end of this turn. */
    public long mark() {
        return mark;
    }

    /** The script's clock at the end. A virtual one is ahead of the frames after the script has waited in a loop. */
    public long endNanos() {
        return endNanos;
    }

    /** Whether the script waits for a frame. */
    public boolean wantsFrame() {
        return wantsFrame;
    }

    /** Whether there is nothing to mount or do. */
    public boolean isEmpty() {
        return preparations.isEmpty() && mutations.isEmpty() && requests.isEmpty() && operations.isEmpty();
    }

    int steps() {
        return preparations.size() + mutations.size() + requests.size() + operations.size();
    }

    void prepare(Consumer<Requests> request) {
        requireRoom();
        preparations.add(request);
    }

    void mutate(Consumer<Mutations> mutation) {
        requireRoom();
        mutations.add(mutation);
    }

    void animate(Operation operation) {
        requireRoom();
        operations.add(operation);
    }

    void request(Consumer<Requests> request) {
        requireRoom();
        requests.add(request);
    }

    /** Adds console output or an error, of which a loop could make enough to fill the heap. */
    void tell(Consumer<Requests> message) {
        if (++messages <= MAX_MESSAGES) {
            requests.add(message);
        } else if (messages == MAX_MESSAGES + 1) {
            requests.add(to -> to.warn("output past " + MAX_MESSAGES + " lines at once is left out", Place.NOWHERE));
        }
    }

    /** Ends the turn as the script's last. Its changes may be half done, so none of them is shown. */
    void fail(String message, Place place) {
        mutations.clear();
        operations.clear();
        endNanos = 0;
        wantsFrame = false;
        requests.add(to -> to.error(message, place, true));
    }

    private void requireRoom() {
        if (steps() >= MAX_STEPS) {
            throw new Stopped("a script may make at most " + MAX_STEPS + " changes and calls without a break");
        }
    }
}
