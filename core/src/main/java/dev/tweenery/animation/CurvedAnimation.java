package dev.tweenery.animation;

import dev.tweenery.curve.Curve;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parent that runs from 0 to 1, eased by a curve.
 *
 * <p>The parent does not keep it alive, so it needs no disposal.
 */
public final class CurvedAnimation extends ParentView<Double> implements DoubleAnimation {
    private final Curve curve;
    private final Curve reverseCurve;
    private final @Nullable WeakListener<CurvedAnimation> tracker;

    /** The way in which the parent last left rest, or null while it is at rest. */
    private @Nullable AnimationStatus departure;

    /** Eases the parent with the same curve in both directions. */
    public CurvedAnimation(DoubleAnimation parent, Curve curve) {
        super(parent);
        this.curve = Objects.requireNonNull(curve, "curve");
        this.reverseCurve = curve;
        tracker = null;
    }

    /**
     * Eases the parent with one curve for each direction. A run that turns round keeps its curve until it is completed
     * or dismissed, so that the value does not jump.
     */
    public CurvedAnimation(DoubleAnimation parent, Curve curve, Curve reverseCurve) {
        super(parent);
        this.curve = Objects.requireNonNull(curve, "curve");
        this.reverseCurve = Objects.requireNonNull(reverseCurve, "reverseCurve");
        track(parent.status());
        tracker = new WeakListener<>(parent, this, unused -> {}, CurvedAnimation::track);
        parent.addStatusListener(tracker);
    }

    @Override
    public double get() {
        if (curve == reverseCurve) {
            return curve.transform(parent.get());
        }
        AnimationStatus direction = departure != null ? departure : parent.status();
        return (direction == AnimationStatus.REVERSE ? reverseCurve : curve).transform(parent.get());
    }

    /** Stops following the parent's changes of direction. Listeners added through this view stay on the parent. */
    public void dispose() {
        if (tracker != null) {
            tracker.leave();
        }
    }

    private void track(AnimationStatus status) {
        if (!status.isAnimating()) {
            departure = null;
        } else if (departure == null) {
            departure = status;
        }
    }
}
