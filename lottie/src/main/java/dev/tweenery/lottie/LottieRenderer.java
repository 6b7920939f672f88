package dev.tweenery.lottie;

import dev.tweenery.geometry.Size;
import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.OverBudgetException;
import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link Lottie} at a progress. The picture depends only on the progress and the replaced colours, never on
 * what was drawn before, and a steady frame allocates nothing. A renderer belongs to one thread.
 */
public final class LottieRenderer implements Drawing {
    /** Layers end at the last frame, so progress 1 shows the moment this many frames before it. */
    private static final double LAST_MOMENT = 1e-3;

    private final Lottie lottie;
    private final Composition composition;
    private final Size size;
    private final Canvas canvas = new Canvas();
    private final long[] colors;
    private final LayerPainter layers;
    private List<String> ignored;
    private boolean cutShort;
    private List<Runnable> listeners = List.of();
    private double progress;

    LottieRenderer(Lottie lottie, Composition composition, LottieHost host) {
        this.lottie = lottie;
        this.composition = composition;
        size = new Size(composition.width(), composition.height());
        colors = new long[composition.layerNames().size()];
        Arrays.fill(colors, Colors.OWN);
        Set<String> missing = new LinkedHashSet<>(lottie.ignored());
        @Nullable Mipmap[] images = new Mipmap[composition.images().size()];
        for (Layer.Image image : composition.images()) {
            images[image.id()] = decode(image, host, missing);
        }
        ShapePainter shapes = new ShapePainter();
        TextPainter texts = new TextPainter(composition.texts(), new Typesetter(host, shapes, missing));
        layers = new LayerPainter(canvas, composition, colors, images, shapes, texts);
        ignored = List.copyOf(missing);
    }

    private static @Nullable Mipmap decode(Layer.Image image, LottieHost host, Set<String> missing) {
        try {
            Surface pixels = host.decodeImage(image.bytes().clone());
            if (pixels == null) {
                missing.add("an image that this host cannot decode, at " + image.place());
                return null;
            }
            return new Mipmap(pixels, image);
        } catch (IOException e) {
            throw new LottieException(image.place() + ": the image is damaged: " + e.getMessage(), e);
        }
    }

    /** The animation that it draws. */
    public Lottie lottie() {
        return lottie;
    }

    /** All that {@link Lottie#ignored()} lists, the images and fonts that the host lacks, and any frame cut short. */
    public List<String> ignored() {
        return ignored;
    }

    /** The moment that it draws, from 0 to 1. */
    public double progress() {
        return progress;
    }

    /**
     * Chooses the moment to draw. A value outside 0 to 1, such as a spring's overshoot, shows the nearer end.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setProgress(double progress) {
        if (Double.isNaN(progress)) {
            throw new IllegalArgumentException("progress must be a number, but was NaN");
        }
        double clamped = Colors.unit(progress);
        if (clamped != this.progress) {
            this.progress = clamped;
            changed();
        }
    }

    /**
     * Replaces the colour of the fills, strokes, solids and text in every layer of a name. A precomp passes it on to the
     * layers inside it that have no replacement of their own. Opacities still apply, a gradient's included.
     *
     * @throws IllegalArgumentException if no layer has the name
     */
    public void setColor(String layerName, int argb) {
        replace(layerName, Integer.toUnsignedLong(argb));
    }

    /**
     * Gives the layers of a name their own colours back.
     *
     * @throws IllegalArgumentException if no layer has the name
     */
    public void clearColor(String layerName) {
        replace(layerName, Colors.OWN);
    }

    private void replace(String layerName, long color) {
        List<String> names = composition.layerNames();
        int index = names.indexOf(layerName);
        if (index < 0) {
            throw new IllegalArgumentException("no layer is named \"" + layerName + "\"; the names are "
                    + names.subList(0, Math.min(names.size(), 40)) + (names.size() > 40 ? " and more" : ""));
        }
        if (colors[index] != color) {
            colors[index] = color;
            changed();
        }
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public void draw(Surface surface) {
        try {
            drawFrame(surface);
        } catch (OverBudgetException e) {
            // Only drawing shows this, and a stranger's file must not throw in the middle of a window's painting.
            if (!cutShort) {
                cutShort = true;
                List<String> more = new ArrayList<>(ignored);
                more.add("the rest of a frame with " + e.getMessage() + ", first at progress " + progress);
                ignored = List.copyOf(more);
            }
        }
    }

    private void drawFrame(Surface surface) {
        double first = composition.firstFrame();
        double last = composition.lastFrame();
        double frame = Math.max(first, Math.min(last - LAST_MOMENT, first + progress * (last - first)));
        double scale = Math.min(surface.width() / size.width(), surface.height() / size.height());
        double left = (surface.width() - scale * size.width()) / 2;
        double top = (surface.height() - scale * size.height()) / 2;
        canvas.begin(surface);
        canvas.limitFrame();
        // A clip through the middle of pixels would let lower layers show through upper ones along the edge.
        double inset = Math.round(left);
        double drop = Math.round(top);
        canvas.clipRect(
                inset, drop, Math.round(surface.width() - left) - inset, Math.round(surface.height() - top) - drop);
        canvas.matrix().set(scale, 0, 0, scale, left, top);
        // Layers blend with each other, and not with what the surface already holds.
        if (composition.blends()) {
            canvas.beginLayer();
        }
        layers.draw(composition.layers(), frame);
        if (composition.blends()) {
            canvas.endLayer(1);
        }
    }

    @Override
    public void addListener(Runnable listener) {
        List<Runnable> more = new ArrayList<>(listeners);
        more.add(listener);
        listeners = more;
    }

    @Override
    public void removeListener(Runnable listener) {
        List<Runnable> fewer = new ArrayList<>(listeners);
        fewer.remove(listener);
        listeners = fewer;
    }

    private void changed() {
        List<Runnable> current = listeners;
        for (int i = 0; i < current.size(); i++) {
            current.get(i).run();
        }
    }
}
