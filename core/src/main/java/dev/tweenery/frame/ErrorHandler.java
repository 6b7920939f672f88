package dev.tweenery.frame;

/** Receives what callbacks and setters throw during a frame, so that the frame can go on. */
@FunctionalInterface
public interface ErrorHandler {
    /** Takes one error, on the frame thread. */
    void handle(Throwable error);

    /** A handler that gives each error to the current thread's handler of uncaught exceptions, and returns. */
    static ErrorHandler uncaught() {
        return error -> {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        };
    }

    /**
     * A handler that passes on the first five errors from each place in the code and drops the rest, since a fault in
     * an animation tends to repeat on every frame.
     */
    static ErrorHandler limited(ErrorHandler handler) {
        return new LimitedErrors(handler);
    }
}
