package dev.tweenery.motion.trajectory;

import org.jspecify.annotations.Nullable;

/** A value whose components each have a trajectory of their own, as springs need that start with different velocities. */
final class ComponentsTrajectory extends VectorTrajectory {
    private final NumberTrajectory[] components;

    ComponentsTrajectory(NumberTrajectory[] components) {
        super(components.length);
        this.components = components;
    }

    @Override
    public @Nullable NumberTrajectory scalar() {
        return null;
    }

    @Override
    public long duration() {
        long longest = 0;
        for (NumberTrajectory component : components) {
            longest = Math.max(longest, component.duration());
        }
        return longest;
    }

    @Override
    public boolean isOver(long nanos) {
        for (NumberTrajectory component : components) {
            if (!component.isOver(nanos)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public double restEnergy() {
        return components[0].restEnergy();
    }

    @Override
    public void position(long nanos, boolean back, double[] out) {
        for (int i = 0; i < components.length; i++) {
            out[i] = components[i].position(nanos, back);
        }
    }

    @Override
    public void velocity(long nanos, boolean back, double[] out) {
        for (int i = 0; i < components.length; i++) {
            out[i] = components[i].velocity(nanos, back);
        }
    }

    @Override
    public void extreme(boolean last, double[] out) {
        for (int i = 0; i < components.length; i++) {
            out[i] = last ? components[i].end() : components[i].start();
        }
    }
}
