package dev.tweenery.engine;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.Origin;
import java.util.List;

/** Passes velocities and resting values between a property and those that it {@linkplain Property#covering covers}. */
final class Parts {
    private Parts() {}

    /** Adds to the origin of a property at rest what the owner of its whole, or of one of its parts, was doing. */
    static void inherit(Origin origin, Property<?, ?> property, Owner rival) {
        boolean fromPart = !property.parts().isEmpty();
        int component = fromPart
                ? componentOf(rival.target, property, rival.property)
                : componentOf(rival.target, rival.property, property);
        if (component >= 0) {
            Origin moving = new Origin();
            rival.handOver(moving);
            int from = fromPart ? 0 : component;
            origin.continueComponent(
                    fromPart ? component : 0, rival.isAhead() ? 0 : moving.velocity(from), moving.rest(from));
        }
    }

    /** Which of a whole's numbers a part is: that at its place in the list, or the only one, if the two agree. Else -1. */
    @SuppressWarnings("unchecked") // Both are properties of the target.
    private static int componentOf(Object target, Property<?, ?> whole, Property<?, ?> part) {
        List<Property<?, ?>> parts = whole.parts();
        int dimensions = whole.converter().dimensions();
        int place = 0;
        while (place < parts.size() && !parts.get(place).name().equals(part.name())) {
            place++;
        }
        if (place == parts.size()
                || !(part instanceof DoubleProperty)
                || (dimensions > 1 && dimensions != parts.size())) {
            return -1;
        }
        int component = dimensions == 1 ? 0 : place;
        Origin present = new Origin();
        present.readFrom(target, (Property<Object, ?>) whole);
        double number = present.position(component);
        present.readFrom(target, (Property<Object, ?>) part);
        return number == present.position(0) ? component : -1;
    }
}
