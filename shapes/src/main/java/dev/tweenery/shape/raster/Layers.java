package dev.tweenery.shape.raster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pool of offscreen surfaces, and what is done to them as a whole. Two surfaces that are combined have the same
 * frame, so that one index serves both, and only the part of each row that was drawn on is visited.
 */
final class Layers {
    /** The most pixels in all the layers that are open at once, which is 512 MB. */
    private static final long MAX_PIXELS = 1L << 27;

    private final List<Surface> free = new ArrayList<>();
    private final Blender blender = new Blender();
    private final Runs whole = new Runs();
    private final Budget budget;
    private long pixelsInUse;

    Layers(Budget budget) {
        this.budget = budget;
    }

    /** Forgets the layers that a failure has left out of the pool. */
    void begin() {
        pixelsInUse = 0;
    }

    Surface take(Box frame) {
        long area = (long) frame.width() * frame.height();
        budget.checkLayers(pixelsInUse + area);
        budget.spend(frame.height());
        if (pixelsInUse + area > MAX_PIXELS) {
            throw new OverBudgetException("The layers that are open at once need more than " + MAX_PIXELS
                    + " pixels. Draw smaller, or nest fewer layers");
        }
        Surface layer = free.isEmpty() ? new Surface(0, 0) : free.remove(free.size() - 1);
        layer.reframe(frame);
        pixelsInUse += area;
        return layer;
    }

    void release(Surface layer) {
        layer.clear();
        pixelsInUse -= (long) layer.width() * layer.height();
        free.add(layer);
    }

    /** Exchanges a layer for one with its picture in a frame that its own contains. */
    Surface crop(Surface layer, Box frame) {
        if (layer.width() == frame.width() && layer.height() == frame.height()) {
            return layer;
        }
        Surface cropped = take(frame);
        for (int y = Math.max(layer.dirty.top, frame.top); y < Math.min(layer.dirty.bottom, frame.bottom); y++) {
            int from = Math.max(layer.start(y), frame.left);
            int to = Math.min(layer.end(y), frame.right);
            if (from < to) {
                System.arraycopy(layer.pixels, layer.row(y) + from, cropped.pixels, cropped.row(y) + from, to - from);
                cropped.touch(y, from, to);
            }
        }
        release(layer);
        return cropped;
    }

    /** Draws a layer, which is spoilt by it, onto a surface. */
    void compose(Surface layer, Surface target, Box bounds, @Nullable Region clip, int share, BlendMode mode) {
        for (int y = Math.max(layer.dirty.top, bounds.top); y < Math.min(layer.dirty.bottom, bounds.bottom); y++) {
            int start = Math.max(layer.start(y), bounds.left);
            int end = Math.min(layer.end(y), bounds.right);
            if (start >= end) {
                continue;
            }
            whole.size = 0;
            whole.add(start, end, share);
            Runs runs = clip == null ? whole : clip.clip(y, whole);
            int row = layer.row(y);
            for (int i = 0; i < runs.size; i += 3) {
                int from = row + runs.data[i];
                int to = row + runs.data[i + 1];
                if (runs.data[i + 2] < Runs.FULL) {
                    Pixels.scaleAll(layer.pixels, from, to, runs.data[i + 2]);
                }
                blender.blend(mode, layer.pixels, target.pixels, from, to);
            }
            if (runs.size > 0) {
                target.touch(y, runs.data[0], runs.data[runs.size - 2]);
            }
        }
    }

    /** Applies a matte, which is spoilt by it. */
    static void applyMatte(Surface matte, Matte mode, Surface layer) {
        boolean inverted = mode == Matte.ALPHA_INVERTED || mode == Matte.LUMA_INVERTED;
        for (int y = layer.dirty.top; y < layer.dirty.bottom; y++) {
            if (!inverted) {
                layer.keep(y, matte.start(y), matte.end(y));
            }
            int from = layer.row(y) + Math.max(layer.start(y), matte.start(y));
            int to = layer.row(y) + Math.min(layer.end(y), matte.end(y));
            if (mode == Matte.LUMA || mode == Matte.LUMA_INVERTED) {
                Pixels.lumaToAlpha(matte.pixels, from, to);
            }
            Pixels.scaleByAlpha(matte.pixels, inverted ? -1 : 0, layer.pixels, from, to);
        }
    }

    /** Combines the alpha of a mask with that of the masks before it. */
    static void combine(Surface mask, MaskMode mode, int share, boolean inverted, Surface masks, Box bounds) {
        int flip = inverted ? -1 : 0;
        int[] next = mask.pixels;
        int[] before = masks.pixels;
        // Each mode is a sum of the two alphas and their overlap, which is their product or else the lesser.
        boolean narrows = mode == MaskMode.INTERSECT || mode == MaskMode.DARKEN;
        boolean lesser = mode == MaskMode.LIGHTEN || mode == MaskMode.DARKEN;
        int keep = narrows ? 0 : 1;
        int add = narrows || mode == MaskMode.SUBTRACT ? 0 : 1;
        int both = narrows ? 1 : mode == MaskMode.DIFFERENCE ? -2 : -1;
        boolean whereDrawn = keep == 1 && !inverted;
        for (int y = bounds.top; y < bounds.bottom; y++) {
            int start = Math.max(bounds.left, whereDrawn ? mask.start(y) : add == 0 ? masks.start(y) : bounds.left);
            int end = Math.min(bounds.right, whereDrawn ? mask.end(y) : add == 0 ? masks.end(y) : bounds.right);
            if (start >= end) {
                continue;
            }
            masks.touch(y, start, end);
            int from = masks.row(y) + start;
            int to = masks.row(y) + end;
            for (int i = from; i < to; i++) {
                int a = before[i] >>> 24;
                int b = (((next[i] ^ flip) >>> 24) * share) >> 8;
                int overlap = lesser ? Math.min(a, b) : (a * b * 257 + 32_896) >>> 16;
                before[i] = (keep * a + add * b + both * overlap) << 24;
            }
        }
    }

    /** Moves every colour towards the one that its brightness picks between two others. */
    static void tint(Surface layer, int black, int white, int share) {
        int[] pixels = layer.pixels;
        int last = 0;
        int result = 0;
        for (int y = layer.dirty.top; y < layer.dirty.bottom; y++) {
            for (int i = layer.row(y) + layer.start(y), end = layer.row(y) + layer.end(y); i < end; i++) {
                if (pixels[i] != last) {
                    last = pixels[i];
                    int luma = Pixels.luma(Pixels.unpremultiply(last));
                    int color = Pixels.mix(black, white, luma + (luma >> 7)) | 0xff000000;
                    result = Pixels.mix(last, Pixels.times(color, last >>> 24), share);
                }
                pixels[i] = result;
            }
        }
    }

    /** Replaces every pixel with a premultiplied colour times its alpha. */
    static void colorize(Surface layer, int color) {
        int[] pixels = layer.pixels;
        for (int y = layer.dirty.top; y < layer.dirty.bottom; y++) {
            for (int i = layer.row(y) + layer.start(y), end = layer.row(y) + layer.end(y); i < end; i++) {
                pixels[i] = Pixels.scale(color, (pixels[i] >>> 24) + 1);
            }
        }
    }

    /** Returns a layer with the alpha of another, moved by a distance that need not be whole. */
    Surface shifted(Surface layer, double dx, double dy) {
        Box frame = layer.frame;
        Surface moved = take(frame);
        if (!(Math.abs(dx) < frame.width() && Math.abs(dy) < frame.height())) {
            return moved;
        }
        int wholeX = (int) Math.floor(dx);
        int wholeY = (int) Math.floor(dy);
        int partX = Pixels.share(dx - wholeX);
        int partY = Pixels.share(dy - wholeY);
        for (int y = layer.dirty.top; y < layer.dirty.bottom; y++) {
            for (int corner = 0; corner < 4; corner++) {
                int offsetX = wholeX + corner % 2;
                int toY = y + wholeY + corner / 2;
                int rowShare = corner < 2 ? 256 - partY : partY;
                int share = corner % 2 == 0 ? rowShare - ((rowShare * partX) >> 8) : (rowShare * partX) >> 8;
                int from = Math.max(layer.start(y) + offsetX, frame.left);
                int to = Math.min(layer.end(y) + offsetX, frame.right);
                if (share > 0 && from < to && toY >= frame.top && toY < frame.bottom) {
                    int source = layer.row(y) - offsetX;
                    int target = moved.row(toY);
                    // The byte below alpha holds its fraction, so that the four parts add up.
                    for (int x = from; x < to; x++) {
                        moved.pixels[target + x] += ((layer.pixels[source + x] >>> 24) * share) << 16;
                    }
                    moved.touch(toY, from, to);
                }
            }
        }
        return moved;
    }
}
