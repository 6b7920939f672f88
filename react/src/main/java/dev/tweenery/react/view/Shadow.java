package dev.tweenery.react.view;

/** A shadow as CSS defines one. */
public interface Shadow {
    /** Its colour, with any {@code shadowOpacity} applied. */
    int color();

    /** How far it is moved along x. */
    double offsetX();

    /** How far it is moved along y. */
    double offsetY();

    /** The blur radius, which is twice the standard deviation. */
    double blur();

    /** How far the shape grows before it is blurred. */
    double spread();

    /** How far past the shape that casts it a shadow can be seen, leaving out its offset: three deviations. */
    default double reach() {
        return spread() + 1.5 * blur();
    }

    /** Whether it falls inside the box, over the background. */
    boolean isInset();
}
