package dev.tweenery.animation;

/** Where an animation is in its trajectory. It follows the last command, not the way in which the value moves. */
public enum AnimationStatus {
    /** At rest at the beginning. */
    DISMISSED,
    /** On its way from the beginning to the end. */
    FORWARD,
    /** On its way from the end to the beginning. */
    REVERSE,
    /** At rest at the end. */
    COMPLETED;

    /** Whether this is {@link #FORWARD} or {@link #REVERSE}. */
    public boolean isAnimating() {
        return this == FORWARD || this == REVERSE;
    }

    /** Whether the animation is at its end or heading there. */
    public boolean isForwardOrCompleted() {
        return this == FORWARD || this == COMPLETED;
    }

    /** The status seen with the beginning and the end exchanged. */
    public AnimationStatus reversed() {
        return switch (this) {
            case DISMISSED -> COMPLETED;
            case FORWARD -> REVERSE;
            case REVERSE -> FORWARD;
            case COMPLETED -> DISMISSED;
        };
    }
}
