package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.InColorSpace;
import org.jspecify.annotations.Nullable;

/** Turns the engine's numbers for a property into those that its user knows. */
final class Values {
    private Values() {}

    static boolean isColor(Owner owner) {
        return owner.property().converter() instanceof InColorSpace;
    }

    /** What an owner has just written. Transparent colours all have the same numbers, so there the property is asked. */
    @SuppressWarnings("unchecked") // An owner's property is one of its target's.
    static double[] written(Owner owner, double[] position) {
        double[] shown = shown(owner, position, null);
        if (isColor(owner) && shown[0] == 0) {
            double[] exact = shown(owner, position, ((Property<Object, ?>) owner.property()).get(owner.target()));
            return (int) exact[0] >>> 24 == 0 ? exact : shown;
        }
        return shown;
    }

    /** A colour becomes signed ARGB, from the exact value if that is known. A value gains its offset, and a playhead counts seconds. */
    @SuppressWarnings("unchecked") // The exact value is one of the property's.
    static double[] shown(Owner owner, double[] position, @Nullable Object exact) {
        if (owner.property().converter() instanceof InColorSpace<?> color) {
            return new double[] {
                exact == null
                        ? color.space().toArgb(position)
                        : ((InColorSpace<Object>) color).colorOf(exact).toArgb()
            };
        }
        return owner.target() instanceof AnimatedDouble value
                ? new double[] {position[0] + value.offset()}
                : scaled(owner, position);
    }

    /** A colour has no velocity that would mean anything to a reader. */
    static double[] velocity(Owner owner, double[] perSecond) {
        return isColor(owner) ? new double[0] : scaled(owner, perSecond);
    }

    private static double[] scaled(Owner owner, double[] numbers) {
        return owner.target() instanceof Playhead ? new double[] {numbers[0] / 1e9} : numbers;
    }
}
