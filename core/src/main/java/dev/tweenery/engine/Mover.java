package dev.tweenery.engine;

import dev.tweenery.check.Require;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.batch.Lanes;
import dev.tweenery.motion.course.Course;
import dev.tweenery.motion.course.NumberCourse;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.RouteCourse;
import dev.tweenery.motion.course.TimedCourse;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.motion.course.VectorCourse;
import java.util.function.ObjDoubleConsumer;

/** An owner that plays a course: a run, or a track of a timeline. */
public abstract class Mover extends Owner {
    private static final ObjDoubleConsumer<Mover> SHOW_PROGRESS = Mover::showProgress;

    private Course course;
    private Timing timing;

    /** Creates an owner of a property, which must be one of the target's. */
    protected Mover(Scope scope, Object target, Property<?, ?> property, Course course, Timing timing) {
        super(scope, target, property);
        this.course = course;
        this.timing = timing;
    }

    @Override
    protected void dispose() {
        evict(EndReason.DISPOSED);
    }

    /** The course that it is playing. */
    protected final Course course() {
        return course;
    }

    /** How the course is repeated. */
    protected final Timing timing() {
        return timing;
    }

    /** Changes what it plays. */
    protected final void play(Course newCourse, Timing newTiming) {
        course = newCourse;
        timing = newTiming;
    }

    /** Takes a seat in a timed lane for the rest of a pass, of which some nanoseconds have gone by at {@code now}. */
    protected final void rideTimed(
            Lanes lanes,
            TimedCourse pacer,
            long deadline,
            long now,
            long nanos,
            boolean back,
            double speed,
            Cycle cycle) {
        double origin = (double) now - (double) nanos / speed;
        double span = (double) pacer.duration() / speed;
        lanes.seatTimed(
                this,
                deadline,
                laneTarget(),
                laneSetter(),
                pacer,
                back ? origin + span : origin,
                back ? -span : span,
                cycle);
    }

    /** A number goes from the lane straight to its setter; a progress comes back here to be turned into a position. */
    final Object laneTarget() {
        return course instanceof NumberCourse ? target : this;
    }

    final ObjDoubleConsumer<?> laneSetter() {
        return course instanceof NumberCourse ? numberSetter() : SHOW_PROGRESS;
    }

    /** Writes the exact value for a time of its own. */
    protected final void showAt(long time) {
        long pass = timing.passAt(course, time);
        if (pass == Timing.BEFORE) {
            showExtreme(false);
        } else if (pass == Timing.AFTER) {
            showExtreme(!timing.endsAtStart());
        } else {
            show(time - timing.startOf(course, pass), timing.goesBack(pass));
            scope.engine.probes().written(target);
        }
    }

    final void show(long nanos, boolean back) {
        if (course instanceof VectorCourse vector) {
            vector.position(nanos, back, vector.buffer());
            showBuffer(vector);
        } else {
            numberSetter()
                    .accept(target, Require.finite(property.name(), ((NumberCourse) course).position(nanos, back)));
        }
    }

    /** Writes exactly the course's first value, or its last. */
    protected final void showExtreme(boolean last) {
        if (course instanceof VectorCourse vector) {
            Object value = vector.extremeValue(last);
            if (value != null) {
                property.set(target, value);
            } else {
                vector.extreme(last, vector.buffer());
                showBuffer(vector);
            }
        } else {
            NumberCourse number = (NumberCourse) course;
            numberSetter().accept(target, last ? number.end() : number.start());
        }
        scope.engine.probes().written(target);
    }

    /** Writes the resting value of an origin that it has been {@linkplain #handOver handed over} to. */
    protected final void showRest(Origin origin) {
        Object value = origin.restingValue();
        if (value != null) {
            property.set(target, value);
        } else {
            property.setVector(target, origin.rest());
        }
        scope.engine.probes().written(target);
    }

    private void showProgress(double progress) {
        RouteCourse routed = (RouteCourse) course;
        routed.route().at(progress, routed.buffer());
        showBuffer(routed);
    }

    private void showBuffer(VectorCourse vector) {
        for (double component : vector.buffer()) {
            Require.finite(property.name(), component);
        }
        property.setVector(target, vector.buffer());
    }

    @SuppressWarnings("unchecked") // Only a DoubleProperty is ever given a NumberCourse.
    private ObjDoubleConsumer<Object> numberSetter() {
        return ((DoubleProperty<Object>) (Property<?, ?>) property).setter();
    }
}
