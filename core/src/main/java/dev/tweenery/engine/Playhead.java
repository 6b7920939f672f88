package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Timing;
import java.util.List;

/** What a {@link PlayheadRun} moves along: a timeline with its calls. Times are nanoseconds from its start. */
public interface Playhead extends Described {
    /** Where it is. */
    long nanos();

    /** How long it is, or {@link Timing#FOREVER}. */
    long length();

    /** The owners of its properties. */
    List<? extends Owner> owners();

    /** Says whether moves are to jump to their ends from now on. */
    void setReduced(boolean reduced);

    /**
     * Under reduced motion, what lies next in one direction: a wait of so many nanoseconds, or if negative so many to
     * skip. Zero means that it holds still for ever.
     */
    long stretchFrom(long time, boolean forwards);

    /** How much further it could go from a time with nothing to write, as far as the last time shown can tell. */
    long stillFrom(long time, boolean forwards);

    /** When the next call comes, or {@link Timing#FOREVER}. A loop drops its calls from long before the horizon. */
    long nextCall(long horizon);

    /** Shows a time that playing has come to, which is no later than the next call. */
    void playTo(long time, boolean forwards);

    /** Shows the moment of the next call, and takes that call. */
    Runnable takeCall();

    /** Writes what is bound to its values, which have moved on since the frame's graph was updated. */
    void writeBindings();

    /** Shows a time, with the calls up to it left behind. */
    void jumpTo(long time);

    /** Whether it has neither a property nor a call left. */
    boolean isSpent();

    /**
     * Lets go of the properties, because the run has ended.
     *
     * @param rests whether it has ended with a view that may be shown again, and so must write its resting values
     */
    void end(EndReason reason, boolean forwards, boolean rests);
}
