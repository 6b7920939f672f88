package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.MaskMode;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Matte;
import dev.tweenery.shape.raster.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws layers: the content, then its masks, effects, matte, opacity and blend mode, offscreen only where need be. */
final class LayerPainter {
    /** The standard deviations of the blurs that After Effects gives a softness of 1 and a feather of 1. */
    private static final double SOFTNESS = 0.3;

    private static final double FEATHER = 0.38;

    /** How far outside the picture, in pixels, a layer is still drawn so that its shadow or blur can reach in. */
    private static final int WIDEST_MARGIN = 256;

    private final Canvas canvas;
    private final double frameRate;
    private final long[] colors;
    private final @Nullable Mipmap[] images;
    private final ShapePainter shapes;
    private final TextPainter texts;
    private final Placements placements;
    private final Outlines outlines = new Outlines();
    private final Track.Buffer buffer = new Track.Buffer();
    private final Matrix effectSpace = new Matrix();
    private final Matrix kept = new Matrix();
    private final Path path = new Path();

    /** Nested layers share the widest margin, or each would be larger than the last. */
    private int marginLeft;

    /** @param colors what replaces the colours of the layers of each name */
    LayerPainter(
            Canvas canvas,
            Composition composition,
            long[] colors,
            @Nullable Mipmap[] images,
            ShapePainter shapes,
            TextPainter texts) {
        this.canvas = canvas;
        this.colors = colors;
        this.images = images;
        this.shapes = shapes;
        this.texts = texts;
        frameRate = composition.frameRate();
        placements = new Placements(composition.layerCount());
    }

    void draw(List<Layer> layers, double frame) {
        marginLeft = WIDEST_MARGIN;
        draw(layers, frame, 1, Colors.OWN);
    }

    private void draw(List<Layer> layers, double frame, double opacity, long color) {
        boolean offscreen = opacity < 1 && active(layers, frame) > 1;
        if (offscreen) {
            canvas.beginLayer();
        }
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            draw(layer, frame, offscreen ? 1 : opacity, color, layer.blend());
        }
        if (offscreen) {
            canvas.endLayer(opacity);
        }
    }

    private static int active(List<Layer> layers, double frame) {
        int active = 0;
        for (int i = 0; i < layers.size(); i++) {
            active += layers.get(i).isActive(frame) ? 1 : 0;
        }
        return active;
    }

    /** A layer's opacity, which is 0 if it has nothing to show. */
    private double opacity(Layer layer, double frame) {
        boolean empty = !layer.isActive(frame)
                || (layer.content() instanceof Layer.Precomp precomp
                        && active(precomp.layers(), precomp.frameAt(frame, frameRate)) == 0);
        return empty ? 0 : layer.place().transform().opacityAt(frame);
    }

    private void draw(Layer layer, double frame, double outerOpacity, long outerColor, BlendMode blend) {
        double opacity = outerOpacity * opacity(layer, frame);
        if (opacity == 0) {
            return;
        }
        Layer matte = layer.matte();
        if (matte != null && opacity(matte, frame) == 0) {
            if (layer.matteMode() == Matte.ALPHA || layer.matteMode() == Matte.LUMA) {
                return;
            }
            matte = null;
        }
        long color = layer.name() >= 0 && colors[layer.name()] != Colors.OWN ? colors[layer.name()] : outerColor;
        if (matte == null && blend == BlendMode.NORMAL && layer.effects().isEmpty()) {
            masked(layer, frame, opacity, color);
            return;
        }
        int margin = Math.min(marginLeft, margin(layer, frame));
        marginLeft -= margin;
        canvas.beginLayer(margin);
        masked(layer, frame, 1, color);
        opacity *= effects(layer, frame, color);
        if (matte != null) {
            canvas.beginMatte();
            draw(matte, frame, 1, Colors.OWN, BlendMode.NORMAL);
            canvas.endMatte(layer.matteMode());
        }
        canvas.endLayer(opacity, blend);
        marginLeft += margin;
    }

    private void masked(Layer layer, double frame, double opacity, long color) {
        canvas.save();
        placements.enter(layer, frame, canvas.matrix());
        if (layer.content() instanceof Layer.Precomp precomp && precomp.width() > 0 && precomp.height() > 0) {
            canvas.clipRect(0, 0, precomp.width(), precomp.height());
        }
        List<Layer.Mask> masks = layer.masks();
        boolean clips = masks.size() == 1 && isClip(masks.get(0), frame);
        if (clips) {
            canvas.clipPath(path(masks.get(0), frame), FillRule.NON_ZERO);
        }
        if (!clips && !masks.isEmpty()) {
            clipToBounds(masks, frame);
        }
        if (canvas.isClippedOut()) {
            canvas.restore();
            return;
        }
        if (clips || masks.isEmpty()) {
            content(layer, frame, opacity, color);
        } else {
            canvas.beginLayer();
            content(layer, frame, 1, color);
            canvas.beginMatte();
            for (int i = 0; i < masks.size(); i++) {
                Layer.Mask mask = masks.get(i);
                double sigma = FEATHER * feather(mask, frame) * canvas.matrix().maxScale();
                double strength = Colors.unit(mask.opacity().at(frame) / 100);
                canvas.mask(path(mask, frame), mask.mode(), strength, mask.inverted(), bounded(sigma));
            }
            canvas.endMatte(Matte.ALPHA);
            canvas.endLayer(opacity);
        }
        canvas.restore();
    }

    /** Leaves out the pixels that no mask can let through, so that small masks on a large layer cost little. */
    private void clipToBounds(List<Layer.Mask> masks, double frame) {
        Matrix matrix = canvas.matrix();
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (int i = 0; i < masks.size(); i++) {
            Layer.Mask mask = masks.get(i);
            if (i > 0 && (mask.mode() == MaskMode.SUBTRACT || mask.mode() == MaskMode.INTERSECT)) {
                continue;
            }
            if (mask.inverted() || mask.mode() == MaskMode.SUBTRACT || feather(mask, frame) > 0) {
                return;
            }
            Path outline = path(mask, frame);
            for (int point = 0; point < outline.pointCount(); point++) {
                double x = matrix.x(outline.x(point), outline.y(point));
                double y = matrix.y(outline.x(point), outline.y(point));
                left = Math.min(left, Math.floor(x));
                top = Math.min(top, Math.floor(y));
                right = Math.max(right, Math.ceil(x));
                bottom = Math.max(bottom, Math.ceil(y));
            }
        }
        kept.set(matrix);
        matrix.reset();
        canvas.clipRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
        matrix.set(kept);
    }

    private boolean isClip(Layer.Mask mask, double frame) {
        return mask.inverted() == (mask.mode() == MaskMode.SUBTRACT)
                && mask.opacity().at(frame) >= 100
                && feather(mask, frame) <= 0;
    }

    private double feather(Layer.Mask mask, double frame) {
        double[] feather = mask.feather().at(frame, buffer);
        return (feather[0] + feather[1]) / 2;
    }

    private Path path(Layer.Mask mask, double frame) {
        path.reset();
        outlines.append(mask.path(), frame, path);
        return path;
    }

    private void content(Layer layer, double frame, double opacity, long color) {
        Layer.Content content = layer.content();
        if (content instanceof Item.Group group) {
            shapes.draw(canvas, group, frame, opacity, color);
        } else if (content instanceof Layer.Precomp precomp) {
            draw(precomp.layers(), precomp.frameAt(frame, frameRate), opacity, color);
        } else if (content instanceof Text text) {
            texts.draw(canvas, text, frame, opacity, color);
        } else if (content instanceof Layer.Image image) {
            Mipmap pixels = images[image.id()];
            if (pixels != null) {
                pixels.draw(canvas, opacity);
            }
        }
    }

    /** Effects move with a layer that has a size of its own. On shapes and text they are in the composition's space. */
    private Matrix effectSpace(Layer layer, double frame) {
        effectSpace.set(canvas.matrix());
        if (layer.sized()) {
            placements.enter(layer, frame, effectSpace);
        }
        return effectSpace;
    }

    private int margin(Layer layer, double frame) {
        double reach = 0;
        for (int i = 0; i < layer.effects().size(); i++) {
            Layer.Effect effect = layer.effects().get(i);
            if (effect instanceof Layer.Shadow shadow) {
                reach += Math.abs(shadow.distance().at(frame))
                        + 3 * SOFTNESS * shadow.softness().at(frame);
            } else if (effect instanceof Layer.Blur blur) {
                reach += 3 * SOFTNESS * blur.amount().at(frame);
            }
        }
        return reach > 0
                ? (int) Math.ceil(bounded(reach * effectSpace(layer, frame).maxScale()))
                : 0;
    }

    private static double bounded(double pixels) {
        return pixels > 0 ? Math.min(WIDEST_MARGIN, pixels) : 0;
    }

    /** Changes the open layer, and returns the opacity that is left to apply. */
    private double effects(Layer layer, double frame, long color) {
        double opacity = 1;
        for (int i = 0; i < layer.effects().size(); i++) {
            Layer.Effect effect = layer.effects().get(i);
            if (effect instanceof Layer.Fill fill) {
                canvas.fillColor(color == Colors.OWN ? color(fill.color(), frame) : (int) color | 0xff000000, 1);
                opacity *= Colors.unit(fill.opacity().at(frame));
            } else if (effect instanceof Layer.Tint tint) {
                double amount = Colors.unit(tint.amount().at(frame) / 100);
                canvas.tint(color(tint.black(), frame), color(tint.white(), frame), amount);
            } else if (effect instanceof Layer.Shadow shadow) {
                shadow(shadow, frame, effectSpace(layer, frame));
            } else if (effect instanceof Layer.Blur blur) {
                double scale = effectSpace(layer, frame).maxScale();
                double sigma = bounded(SOFTNESS * blur.amount().at(frame) * scale);
                double dimensions = blur.dimensions().at(frame);
                canvas.blur(dimensions == 3 ? 0 : sigma, dimensions == 2 ? 0 : sigma);
            }
        }
        return opacity;
    }

    private void shadow(Layer.Shadow shadow, double frame, Matrix space) {
        double direction = Math.toRadians(shadow.direction().at(frame));
        double x = shadow.distance().at(frame) * Math.sin(direction);
        double y = -shadow.distance().at(frame) * Math.cos(direction);
        canvas.dropShadow(
                Colors.faded(color(shadow.color(), frame), shadow.opacity().at(frame) / 255),
                space.a * x + space.c * y,
                space.b * x + space.d * y,
                bounded(SOFTNESS * shadow.softness().at(frame) * space.maxScale()),
                shadow.alone().at(frame) != 0);
    }

    private int color(Track color, double frame) {
        return Colors.opaque(color.at(frame, buffer));
    }
}
