package dev.tweenery.frame;

/** Receives what callbacks and setters throw during a frame, so that the frame can go on. */
@FunctionalInterface
public interface ErrorHandler {
    /** Takes one error, on the frame thread. */
    void handle(Throwable error);

    /**
     * A handler that passes on the first five errors from each place in the code and drops the rest, since a fault in
     * an animation tends to repeat on every frame.
     */
    static ErrorHandler limited(ErrorHandler handler) {
        return new LimitedErrors(handler);
    }
}
