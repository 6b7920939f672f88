package dev.tweenery.react.tree;

import dev.tweenery.react.view.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The thumb of a scroll bar. It is an ordinary view after the content, so a view layer paints it like any other. It is
 * made when it first shows, under the negative of its scroll view's tag, which no script uses.
 */
public final class ScrollThumb {
    /** Its distance from the scroll view's borders. */
    public static final double MARGIN = 2;

    private final ViewNode owner;
    private @Nullable ViewNode view;
    private Side side = Side.TOP;
    private double length;
    private double thickness;
    private int color;
    private double shownX;
    private double shownY;

    /** Creates the thumb of a scroll view, hidden. */
    public ScrollThumb(ViewNode owner) {
        this.owner = owner;
    }

    /** Lays it along a side, at the start of that side. */
    public void shape(Side side, double length, double thickness, int color) {
        if (view == null) {
            Map<String, @Nullable Object> fixed = new HashMap<>(Map.of(
                    "position",
                    "absolute",
                    "pointerEvents",
                    "none",
                    "borderRadius",
                    Decoder.LARGEST,
                    "transform",
                    List.of(Map.of("translateX", 0.0), Map.of("translateY", 0.0))));
            owner.tree.create(-owner.tag(), "View", owner.tag(), 0, fixed, owner.place);
            view = owner.tree.find(-owner.tag());
        }
        if (side != this.side || length != this.length || thickness != this.thickness || color != this.color) {
            this.side = side;
            this.length = length;
            this.thickness = thickness;
            this.color = color;
            owner.tree.update(-owner.tag(), styles());
        }
    }

    /** Shows it a distance along its side, wherever the content has been scrolled to. */
    public void show(double distance, double opacity) {
        if (view != null) {
            double x = owner.scrollX() + (side == Side.BOTTOM ? distance : 0);
            double y = owner.scrollY() + (side == Side.BOTTOM ? 0 : distance);
            if (x != shownX || y != shownY || opacity != view.styles().number(Key.OPACITY, -1)) {
                shownX = x;
                shownY = y;
                view.placement().setAmount(0, x);
                view.placement().setAmount(1, y);
                view.styles().setNumber(Key.OPACITY, opacity);
                owner.tree.touch();
            }
        }
    }

    /** Makes it clear. */
    public void hide() {
        if (view != null && view.opacity() > 0) {
            show(0, 0);
        }
    }

    private Map<String, @Nullable Object> styles() {
        boolean row = side == Side.BOTTOM;
        boolean atStart = row || (side == Side.RIGHT) == owner.isRightToLeft();
        Map<String, @Nullable Object> styles = new HashMap<>();
        styles.put("start", atStart ? MARGIN : null);
        styles.put("end", atStart ? null : MARGIN);
        styles.put("top", row ? null : MARGIN);
        styles.put("bottom", row ? MARGIN : null);
        styles.put("width", row ? length : thickness);
        styles.put("height", row ? thickness : length);
        styles.put("backgroundColor", (double) color);
        return styles;
    }
}
