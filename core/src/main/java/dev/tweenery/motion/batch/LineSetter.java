package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.Route;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;

/** Takes a progress, and writes that point of a straight line to a property of several components. */
public final class LineSetter implements ObjDoubleConsumer<Object> {
    final Property<Object, ?> property;
    final BiConsumer<Object, double[]> writer;
    final Route.Line line;

    /** A vector with more components is left to its run, since it would widen every row of its batch. */
    public static final int MOST_COMPONENTS = 16;

    /** Creates the setter of one run. */
    public LineSetter(Property<Object, ?> property, Route.Line line) {
        this.property = property;
        this.writer = property.writer();
        this.line = line;
    }

    @Override
    public void accept(Object target, double progress) {
        double[] vector = new double[line.from.length];
        line.at(progress, vector);
        for (double component : vector) {
            Require.finite(property.name(), component);
        }
        property.setVector(target, vector);
    }
}
