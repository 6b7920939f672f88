package dev.tweenery.engine.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vertex that writes to the host: through its outlets, and through {@link #update} if its stage says so. */
public abstract class Sink extends Vertex {
    private static final Outlet[] NO_OUTLETS = {};

    private Outlet[] outlets = NO_OUTLETS;

    /** The outlets that have places in the plan, which lag behind until it is next coloured. */
    private Outlet[] placed = NO_OUTLETS;

    /** Creates a sink with no outlets. */
    protected Sink(Plan plan, @Nullable Vertex... inputs) {
        super(plan, inputs);
    }

    /** Closes its outlets, and takes others. */
    protected final void replaceOutlets(List<Outlet> replacements) {
        for (Outlet outlet : outlets) {
            outlet.close();
        }
        outlets = replacements.toArray(NO_OUTLETS);
        if (level == INACTIVE) {
            placed = NO_OUTLETS;
        }
        plan.recolour(this);
    }

    @Override
    protected final void join() {
        super.join();
        if (placed != outlets) {
            placed = outlets;
        }
        for (Outlet outlet : placed) {
            plan.buckets.add(outlet);
        }
    }

    @Override
    protected final void leave() {
        super.leave();
        for (Outlet outlet : placed) {
            outlet.leaveBucket();
        }
        // Kept while it is current, for the reason that an entry keeps its bucket.
        if (placed != outlets) {
            placed = NO_OUTLETS;
        }
    }

    @Override
    protected final void updateAlone() {
        update();
        for (Outlet outlet : outlets) {
            outlet.writeAlone();
        }
    }
}
