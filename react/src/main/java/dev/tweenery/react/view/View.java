package dev.tweenery.react.view;

import org.jspecify.annotations.Nullable;

/**
 * One view as it stands now, with animated props applied. It belongs to the animator's thread, and reading it allocates
 * nothing.
 *
 * <p>{@link dev.tweenery.react.paint.Painter} paints a tree of them. To paint one yourself: skip it unless {@link
 * #isVisible}; apply its {@link #placement}; then, as one group at its {@link #opacity},
 * paint its {@link #box}, its text, image or component, and its children in order.
 */
public interface View {
    /** The number that the native driver knows it by. */
    int tag();

    /** Its {@code testID} prop, if it has one. */
    @Nullable
    String testId();

    /** The view that holds it, or null for the root. */
    @Nullable
    View parent();

    /** How many children it has. A text has none. */
    int childCount();

    /** A child, in paint order: by {@code zIndex}, then as written. */
    View child(int index);

    /** The left edge within the parent, before transforms and scrolling. A layout animation moves and sizes this box. */
    double x();

    /** The top edge within the parent as laid out, before transforms and scrolling. */
    double y();

    /** The width, borders included. */
    double width();

    /** The height, borders included. */
    double height();

    /** How far in from an edge its text, image or component begins: the border plus the padding. */
    double inset(Side side);

    /** Maps its own coordinates to its parent's. This covers its position, its transform and the parent's scrolling. */
    Placement placement();

    /** From 0 to 1, for the view and its children as a group. */
    double opacity();

    /** False if it is not displayed, is fully transparent, has been scaled to nothing or shows a hidden back face. */
    boolean isVisible();

    /** Whether it or a view around it handles touches, scrolls or has a background. A touch on any other is the host's. */
    boolean catchesPointer();

    /** Its background, borders and shadows. */
    Box box();

    /** Its text, if it is a {@code Text}. This stays the same object until something other than a colour changes. */
    @Nullable
    Paragraph paragraph();

    /** Its text as it is edited, if it is a {@code TextInput}. That is painted by its children. */
    default @Nullable EditableText editableText() {
        return null;
    }

    /** Its image, if it is an {@code Image} that has one, an {@code Svg} or a {@code LottieView}. */
    @Nullable
    Picture picture();

    /** The object that a {@link dev.tweenery.react.component.HostComponent} made for it, if it is one. */
    @Nullable
    Object component();

    /** What its accessibility props say, or null if it has none. */
    @Nullable
    Semantics semantics();

    /** How far its content is scrolled along x. The children's placements include this. */
    double scrollX();

    /** How far its content is scrolled along y. The children's placements include this. */
    double scrollY();

    /** What the view layer has attached, or null. */
    @Nullable
    Object attachment();

    /** Keeps an object of the view layer's with this view, such as laid-out glyphs. */
    void attach(@Nullable Object attachment);
}
