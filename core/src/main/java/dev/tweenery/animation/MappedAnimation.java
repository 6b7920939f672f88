package dev.tweenery.animation;

/** A number that is a function of its parent's. */
final class MappedAnimation extends ParentView<Double> implements DoubleAnimation {
    private final DoubleAnimatable mapping;

    MappedAnimation(DoubleAnimation parent, DoubleAnimatable mapping) {
        super(parent);
        this.mapping = mapping;
    }

    @Override
    public double get() {
        return mapping.at(parent.get());
    }
}
