package dev.tweenery.frame;

/** What a scheduler is doing. A frame goes through these in order. */
public enum FramePhase {
    /** No frame is running. */
    IDLE,
    /** Posted tasks and queued operations run. */
    COMMANDS,
    /** One-shot callbacks, tickers and runs step to the frame's time. */
    ADVANCE,
    /** Graph nodes below a changed value update, parents first. */
    PROPAGATE,
    /** The graph's results go to the properties that they are bound to. */
    WRITE,
    /** Value listeners are called, then end callbacks. */
    NOTIFY,
    /** Persistent callbacks run; this is where a host paints. */
    PAINT,
    /** Post-frame callbacks run. */
    POST_FRAME
}
