package dev.tweenery.host;

import dev.tweenery.transition.Look;
import dev.tweenery.transition.Placement;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is laid over one view's own properties: an entrance or an exit, and a glide to the place that its layout has
 * given it. Together they fade the view, scale it about its centre, and then move it. The host applies that as it draws.
 */
public final class Overlay {
    private @Nullable Look look;
    private @Nullable Placement glide;
    private boolean leaving;
    private double displacedX;
    private double displacedY;

    /** Creates an overlay that changes nothing. */
    public Overlay() {}

    /** Shows an entrance or an exit, in place of any other. */
    public void present(Look shown, boolean isLeaving) {
        look = shown;
        leaving = isLeaving;
    }

    /** Stops showing a look, unless another has taken its place. */
    public void withdraw(@Nullable Look shown) {
        if (Objects.equals(look, shown)) {
            look = null;
            leaving = false;
        }
    }

    /** Shows a glide, or with null none. */
    public void glide(@Nullable Placement placement) {
        glide = placement;
    }

    /** Shows the view this much further from its place, as while rows are being reordered. */
    public void displace(double dx, double dy) {
        displacedX = dx;
        displacedY = dy;
    }

    /** Whether the view is playing its exit, and so must take no input. */
    public boolean isLeaving() {
        return leaving;
    }

    /** Whether it draws the view exactly as it is, at any size. */
    public boolean isNeutral() {
        return opacity() == 1
                && scaleX() == 1
                && scaleY() == 1
                && shiftX(0) == 0
                && shiftX(1) == 0
                && shiftY(0) == 0
                && shiftY(1) == 0;
    }

    /** The share of its natural width that the view takes in its layout. */
    public double widthShare() {
        return look == null ? 1 : look.widthShare();
    }

    /** The share of its natural height that the view takes in its layout. */
    public double heightShare() {
        return look == null ? 1 : look.heightShare();
    }

    /** Whether the view has collapsed to nothing. */
    public boolean isCollapsed() {
        return widthShare() == 0 || heightShare() == 0;
    }

    /** What the view's opacity is multiplied by. */
    public double opacity() {
        return look == null ? 1 : look.opacity();
    }

    /** What the view's width is multiplied by. */
    public double scaleX() {
        return (look == null ? 1 : look.scaleX()) * (glide == null ? 1 : glide.scaleX());
    }

    /** What the view's height is multiplied by. */
    public double scaleY() {
        return (look == null ? 1 : look.scaleY()) * (glide == null ? 1 : glide.scaleY());
    }

    /** How far the centre is moved along x, given the width that the layout gave the view. */
    public double shiftX(double width) {
        double own = displacedX + (look == null ? 0 : look.translateX(width));
        return glide == null ? own : glide.translateX() + (glide.scaleX() - 1) * width / 2 + glide.scaleX() * own;
    }

    /** How far the centre is moved along y, given the height that the layout gave the view. */
    public double shiftY(double height) {
        double own = displacedY + (look == null ? 0 : look.translateY(height));
        return glide == null ? own : glide.translateY() + (glide.scaleY() - 1) * height / 2 + glide.scaleY() * own;
    }
}
