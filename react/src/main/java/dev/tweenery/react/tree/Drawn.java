package dev.tweenery.react.tree;

import dev.tweenery.react.view.Picture;
import org.jspecify.annotations.Nullable;

/** The content of a view that the rasteriser draws, or a part of that. A render marks its props as a component's. */
interface Drawn {
    /** The content for a type of view, or null if that has none. */
    static @Nullable Drawn of(ViewNode view) {
        if (view.typeName.startsWith(SvgContent.PREFIX)) {
            return new SvgContent(view);
        }
        return view.typeName.equals(LottieContent.TYPE) ? new LottieContent(view) : null;
    }

    /** Whether a prop that the native driver writes is its own, and no style. */
    boolean has(String name);

    void set(String name, @Nullable Object value);

    /** Sets a number or a colour, with no garbage. */
    void setNumber(String name, double value);

    /** Whether it is only a part of its parent's content, and so takes no room. */
    default boolean isPart() {
        return false;
    }

    /** A render has set all of its props. */
    default void rendered() {}

    /** Something of its view has changed that it may show. */
    default void changed() {}

    /** Its view has been given a box, or has lost it. */
    default void laidOut() {}

    default void childrenChanged() {}

    /** The view of the topmost part at a point, if any is. */
    default @Nullable ViewNode partAt(double x, double y) {
        return null;
    }

    @Nullable
    Picture picture();

    void dispose();
}
