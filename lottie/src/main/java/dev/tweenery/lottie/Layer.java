package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import dev.tweenery.shape.raster.MaskMode;
import dev.tweenery.shape.raster.Matte;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer. All the uses of a precomp share its layers.
 *
 * @param name its place in {@link Composition#layerNames}, or -1
 * @param content null for a layer that only moves others
 * @param sized whether it is a precomp, a solid or an image
 * @param matte the layer that decides where this one shows
 */
record Layer(
        int name,
        double in,
        double out,
        Place place,
        @Nullable Content content,
        boolean sized,
        List<Mask> masks,
        List<Effect> effects,
        @Nullable Layer matte,
        Matte matteMode,
        BlendMode blend) {
    /** A layer that runs backwards may have its ends swapped. */
    boolean isActive(double frame) {
        return content != null && (in <= out ? frame >= in && frame < out : frame > out && frame <= in);
    }

    /**
     * Where a layer is. It is apart from the layer, since a matte may have the layer that it cuts as its parent.
     *
     * @param ancestors the length of its chain of parents
     */
    record Place(int id, Transform transform, @Nullable Place parent, int ancestors) {}

    /** What a layer shows. A solid is a group with a rectangle and a fill. */
    sealed interface Content permits Precomp, Image, Item.Group, Text {}

    /** Other layers, from the bottom to the top, on a clock of their own. {@code remap} gives seconds. */
    record Precomp(
            List<Layer> layers,
            double width,
            double height,
            double start,
            double stretch,
            @Nullable Track remap) implements Content {
        double frameAt(double outerFrame, double frameRate) {
            return remap != null ? remap.at(outerFrame) * frameRate : (outerFrame - start) / stretch;
        }
    }

    /** An image that the host has yet to decode. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once read.
    record Image(int id, String place, byte[] bytes, double width, double height) implements Content {}

    record Mask(Track path, MaskMode mode, boolean inverted, Track opacity, Track feather) {}

    /** A change to a layer's pixels. */
    sealed interface Effect {}

    record Fill(Track color, Track opacity) implements Effect {}

    record Tint(Track black, Track white, Track amount) implements Effect {}

    record Shadow(Track color, Track opacity, Track direction, Track distance, Track softness, Track alone)
            implements Effect {}

    record Blur(Track amount, Track dimensions) implements Effect {}
}
