package dev.tweenery.host;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.time.Duration;
import java.util.Objects;
import java.util.function.DoubleFunction;

/** Expands and collapses one part of a view. It is a presence of one child, which is hidden instead of being removed. */
public final class Disclosure {
    /** The motion of a part for which none is given. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(300), 0);

    /** The part, in its toolkit. */
    public interface Part {
        /** Whether it is not hidden itself, whatever is around it. */
        boolean isVisible();

        /** Whether what is around it can be seen. */
        boolean isPlaceSeen();

        /** Shows it, or hides it and takes it out of its layout. */
        void setVisible(boolean visible);

        /** Applies a look, in each frame in which that changes. */
        void show(Look look, boolean leaving);

        /** Undoes what {@link #show} did, if anything. */
        void rest();
    }

    private final Part part;
    private final Presence<Part> presence;

    /** Creates one for a part, which is expanded if it is visible. */
    public Disclosure(DoubleFunction<AnimatedDouble> values, Part part) {
        this.part = part;
        presence = new Presence<>(values, new Host());
    }

    /** Whether the part is expanded, or on its way there. */
    public boolean isExpanded() {
        return part.isVisible() && !presence.isLeaving(part);
    }

    /** Expands or collapses the part from where it is, or at once if nobody can see that. */
    public void setExpanded(boolean expanded, Effect collapsed, Motion motion) {
        Objects.requireNonNull(collapsed, "collapsed");
        MotionSpec.ofTransition(motion);
        if (!part.isVisible()) {
            presence.remove(part); // The application may have hidden it on its way.
        }
        if (!part.isPlaceSeen() || !(expanded || part.isVisible())) {
            presence.release(part);
            part.setVisible(expanded);
            part.rest();
        } else if (expanded && !isExpanded()) {
            presence.enter(part, collapsed, motion);
        } else if (!expanded && isExpanded()) {
            presence.adopt(part);
            presence.exit(part, collapsed, motion);
        }
    }

    private final class Host implements Presence.Host<Part> {
        @Override
        public void add(Part child) {
            part.setVisible(true);
        }

        @Override
        public void show(Part child, Look look) {
            part.show(look, presence.isLeaving(part));
        }

        @Override
        public void remove(Part child) {
            part.setVisible(false);
            part.rest();
        }

        @Override
        public void entered(Part child) {
            presence.release(part);
            part.rest();
        }
    }
}
