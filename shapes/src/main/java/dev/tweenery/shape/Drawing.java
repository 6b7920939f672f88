package dev.tweenery.shape;

import dev.tweenery.geometry.Size;
import dev.tweenery.shape.raster.Surface;

/** A picture that any toolkit can show, because it draws its own pixels. A {@link Figure} is one. */
public interface Drawing {
    /** The natural size, in the units of the toolkit's layout. */
    Size size();

    /**
     * Draws over what the surface holds, as large as fits it whole, in proportion and centred. The surface's size is in
     * pixels, so this is also what follows the screen's density.
     */
    void draw(Surface surface);

    /** Calls a listener whenever the picture has changed. A drawing that never changes ignores it. */
    default void addListener(Runnable listener) {}

    /** Stops calling a listener. */
    default void removeListener(Runnable listener) {}
}
