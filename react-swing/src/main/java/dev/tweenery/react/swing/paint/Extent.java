package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Placement;
import dev.tweenery.react.view.View;
import java.awt.geom.Rectangle2D;

/** How far a view and all that it holds may paint, which is what a layer for them has to cover. */
final class Extent {
    /** Stands for no bound, and is still safe to calculate with. */
    private static final double FAR = 1e7;

    private Extent() {}

    /** In the view's own coordinates. */
    static Rectangle2D of(View view) {
        Rectangle2D bounds = own(view);
        for (int i = 0; i < view.childCount() && !view.box().clips(); i++) {
            View child = view.child(i);
            if (child.isVisible()) {
                bounds.add(placed(of(child), child.placement()));
            }
        }
        return bounds;
    }

    /** The same, leaving out its children. */
    static Rectangle2D own(View view) {
        Paragraph paragraph = view.paragraph();
        double margin = paragraph == null ? 0 : paragraph.overhang();
        Rectangle2D bounds =
                new Rectangle2D.Double(-margin, -margin, view.width() + 2 * margin, view.height() + 2 * margin);
        for (int i = 0; i < view.box().shadowCount(); i++) {
            bounds.add(Shadows.bounds(view, view.box().shadow(i)));
        }
        return bounds;
    }

    /** Where a rectangle lands. One that reaches behind the eye could land anywhere. */
    static Rectangle2D placed(Rectangle2D bounds, Placement placement) {
        return Homography.of(placement)
                .map(bounds)
                .orElseGet(() -> new Rectangle2D.Double(-FAR, -FAR, 2 * FAR, 2 * FAR));
    }
}
