package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A toolkit's container, as a {@link Reorder} sees it. Coordinates are the container's, and a rectangle's top is its
 * least y.
 *
 * @param <K> the type of row
 */
public interface Reorderable<K> {
    /** The container's animator. */
    Animator animator();

    /** Where a point of the screen is in the container, or null if that is scaled to nothing. */
    @Nullable
    Point locate(double x, double y);

    /** A new list of the rows in their order, with the hidden ones. */
    List<K> rows();

    /** Where the layout has put a row, or null if the row is hidden. */
    @Nullable
    Rect slot(K row);

    /** Gives the same rows a new order, and lays them out. */
    void arrange(List<K> rows);

    /** Rows are about to be displaced. */
    void begin();

    /** Shows a row this far from its slot. */
    void displace(K row, double dx, double dy);

    /** Draws a row above the others, or no longer. */
    void raise(K row, boolean raised);

    /** All rows are back in their slots. */
    void end();

    /** The part of the container's plane that the nearest scroll pane shows, or null if there is none. */
    @Nullable
    Rect viewport();

    /** Moves that part, as far as it can go. */
    void scrollBy(double dx, double dy);
}
