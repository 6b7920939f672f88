package dev.tweenery.react.input;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * The time of the pointer's present step, on the script's clock. That is now, unless the host knows better: steps that
 * have waited for a busy thread arrive together, and would seem to have taken no time.
 */
public final class TouchClock implements LongSupplier {
    private final LongSupplier clock;
    /** What to add to one of the host's times. It is fixed for each touch, so only their differences matter. */
    private long lead;

    private long latest;
    private boolean known;

    /** Creates one on a script's clock. */
    public TouchClock(LongSupplier clock) {
        this.clock = clock;
    }

    /** Takes a step that happened at a time on the host's clock, and gives its answer. */
    public boolean at(long nanos, boolean beginsTouch, BooleanSupplier step) {
        if (beginsTouch) {
            lead = Math.max(latest, clock.getAsLong()) - nanos;
        }
        latest = nanos + lead;
        known = true;
        try {
            return step.getAsBoolean();
        } finally {
            known = false;
        }
    }

    @Override
    public long getAsLong() {
        return known ? latest : clock.getAsLong();
    }
}
