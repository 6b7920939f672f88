package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The gradients of one view's {@code backgroundImage}. They are laid out again only when its box changes. */
final class BackgroundImage {
    private record Layer(GradientShape shape, ColorStops stops) {}

    private final List<Layer> layers = new ArrayList<>();
    private Rect box = Rect.ZERO;
    private List<Gradient> gradients = List.of();

    /** CSS puts the first gradient on top, so it is painted last. */
    BackgroundImage(Object value) {
        if (!(value instanceof List<?> list) || !list.stream().allMatch(BackgroundImage::isProcessed)) {
            throw Decoder.refusal("linear or radial gradients", value);
        }
        for (Object item : list) {
            Map<?, ?> layer = Decoder.map(item);
            layers.add(0, new Layer(GradientShape.decode(layer), ColorStops.decode(layer.get("colorStops"))));
        }
    }

    /** That of a view's styles, if they have one. */
    static @Nullable BackgroundImage of(Styles styles) {
        Object style = styles.object(Key.BACKGROUND_IMAGE);
        return (BackgroundImage) (style == null ? styles.object(Key.EXPERIMENTAL__BACKGROUND_IMAGE) : style);
    }

    /** The gradients, which span the inside of the borders. */
    List<Gradient> within(Box borders, double width, double height) {
        double left = borders.borderWidth(Side.LEFT);
        double top = borders.borderWidth(Side.TOP);
        double right = Math.max(left, width - borders.borderWidth(Side.RIGHT));
        double bottom = Math.max(top, height - borders.borderWidth(Side.BOTTOM));
        if (left != box.left() || top != box.top() || right != box.right() || bottom != box.bottom()) {
            box = new Rect(left, top, right, bottom);
            gradients = layers.stream()
                    .map(layer -> layer.shape.within(box, layer.stops))
                    .toList();
        }
        return gradients;
    }

    /** What React Native has refused comes as it was written. */
    private static boolean isProcessed(Object layer) {
        return layer instanceof Map<?, ?> map && (map.get("direction") instanceof Map || map.get("shape") != null);
    }
}
