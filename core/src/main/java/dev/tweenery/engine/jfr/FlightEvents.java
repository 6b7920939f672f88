package dev.tweenery.engine.jfr;

import dev.tweenery.check.NotOnAndroid;
import jdk.jfr.FlightRecorder;

/**
 * Says whether a recording wants the engine's events. Clocks ask in each frame, because a listener would load much of
 * the recorder in every process, and asking reads one flag.
 */
@NotOnAndroid
public final class FlightEvents {
    private static final boolean AVAILABLE = isAvailable();

    private FlightEvents() {}

    /** Whether a running recording has enabled any of them. */
    public static boolean areWanted() {
        return AVAILABLE && FlightRecorder.isInitialized() && FlightObserver.isAnyEventEnabled();
    }

    private static boolean isAvailable() {
        try {
            FlightRecorder.isInitialized();
            return true;
        } catch (LinkageError androidOrASmallRuntime) {
            return false;
        }
    }
}
