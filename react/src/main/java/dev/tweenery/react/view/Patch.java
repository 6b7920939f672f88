package dev.tweenery.react.view;

import dev.tweenery.geometry.Rect;

/**
 * A rectangle of a bitmap, and where it goes in a view. No pixel from outside the rectangle may show.
 *
 * @param source whole pixels, given as shares of the bitmap's width and height
 * @param orientation how they are stored
 * @param copy where one copy of them goes
 * @param area what is covered, which is more than one copy where they repeat
 */
public record Patch(Rect source, Orientation orientation, Rect copy, Rect area) {
    /** How far across the bitmap a point of the view is, as a share of its width, before any repeating. */
    public double u(double x, double y) {
        return source.left() + source.width() * orientation.u(across(x), down(y));
    }

    /** How far down the bitmap a point of the view is, as a share of its height, before any repeating. */
    public double v(double x, double y) {
        return source.top() + source.height() * orientation.v(across(x), down(y));
    }

    /** Whether copies repeat along the view's x. */
    public boolean repeatsAcross() {
        return area.left() < copy.left() || area.right() > copy.right();
    }

    /** Whether copies repeat along the view's y. */
    public boolean repeatsDown() {
        return area.top() < copy.top() || area.bottom() > copy.bottom();
    }

    private double across(double x) {
        return (x - copy.left()) / copy.width();
    }

    private double down(double y) {
        return (y - copy.top()) / copy.height();
    }
}
