package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.trajectory.InColorSpace;

/** Turns the engine's numbers for a property into those that its user knows. */
final class Values {
    private Values() {}

    static boolean isColor(Owner owner) {
        return owner.property().converter() instanceof InColorSpace;
    }

    /** A colour becomes signed ARGB, a value gains its offset, and a playhead counts seconds. */
    static double[] shown(Owner owner, double[] position) {
        if (owner.property().converter() instanceof InColorSpace color) {
            return new double[] {color.space().toArgb(position)};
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
