package dev.tweenery.motion;

/** Why a run ended. */
public enum EndReason {
    /** It reached its end, and the value rests there. */
    FINISHED,
    /** Another run, or a direct write, took over the value. */
    INTERRUPTED,
    /** It was cancelled, and the value stays where it was. */
    CANCELLED,
    /** Its view went away, or its animator was closed. */
    DISPOSED,
    /** Its setter or its curve threw; the error went to the error handler. */
    FAILED
}
