package dev.tweenery.shape.raster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws paths onto a {@link Surface}, with transforms, clips and layers.
 *
 * <p>Keep one canvas and {@link #begin} each frame with it: it owns all the working memory, and allocates only when a
 * frame needs more than any before. A pixel's alpha is the area of it that a shape covers. Whatever has a coordinate
 * that is not finite is not drawn.
 *
 * <p>To mask or matte something, call {@link #beginLayer()}, draw it, call {@link #beginMatte}, draw the matte or add
 * each {@link #mask}, and then call {@link #endMatte} and {@link #endLayer}.
 */
public final class Canvas {
    /** The widest margin of a layer, and the step that it grows by, so that a growing blur seldom allocates. */
    private static final int MAX_MARGIN = 512;

    private static final int MARGIN_STEP = 32;

    /** A clip's side that is this near to a pixel's counts as on it. */
    private static final double SNAP = 1.0 / 512;

    private enum Kind {
        SAVE,
        LAYER,
        MATTE
    }

    /** What there was before a save, a layer or a matte began. */
    private static final class Saved {
        final Matrix matrix = new Matrix();
        final Box bounds = new Box();
        Kind kind = Kind.SAVE;
        Surface target;

        @Nullable
        Region clip;

        int regionCount;
        boolean masked;

        Saved(Surface target) {
            this.target = target;
        }
    }

    private final Edges edges = new Edges();
    private final Budget budget = edges.budget;
    private final Scanner scanner = new Scanner(edges);
    private final Stroker stroker = new Stroker(edges);
    private final Dasher dasher = new Dasher();
    private final Painter painter = new Painter();
    private final Layers layers = new Layers(budget);
    private final Blur blur = new Blur();
    private final Path rectangle = new Path();
    private final Brush ownBrush = new Brush();
    private final Box frame = new Box();
    private final List<Saved> stack = new ArrayList<>();
    private final List<Region> regions = new ArrayList<>();
    private int depth;
    private int regionCount;

    private final Matrix matrix = new Matrix();
    private final Box bounds = new Box();
    private Surface target = new Surface(0, 0);
    private @Nullable Region clip;

    /** Whether the open matte has been given a mask. */
    private boolean masked;

    /** Makes a canvas, which draws nowhere until it is given a surface. */
    public Canvas() {}

    /** Starts to draw over what is on a surface, with no transform or clip. Layers that were left open are dropped. */
    public void begin(Surface surface) {
        while (depth > 0) {
            Kind kind = stack.get(depth - 1).kind;
            Surface open = pop(kind);
            if (kind != Kind.SAVE) {
                layers.release(open);
            }
        }
        layers.begin();
        budget.lift();
        target = surface;
        matrix.reset();
        bounds.set(surface.frame);
        clip = null;
        regionCount = 0;
    }

    /**
     * Bounds the time and memory of the frame that has just begun, for a picture that comes from a stranger. Past the
     * bounds, which grow with the surface, drawing throws an {@link OverBudgetException}.
     */
    public void limitFrame() {
        budget.limit(target.frame);
    }

    /** Remembers the transform and the clip. */
    public void save() {
        push(Kind.SAVE);
    }

    /** Goes back to the transform and the clip of the matching {@link #save}. */
    public void restore() {
        pop(Kind.SAVE);
    }

    /** Returns the current transform itself, which may be changed. */
    public Matrix matrix() {
        return matrix;
    }

    /** Adds a step to the current transform. */
    public void concat(Matrix step) {
        matrix.concat(step);
    }

    /** Narrows the clip to a rectangle. */
    public void clipRect(double x, double y, double width, double height) {
        if (matrix.b == 0 && matrix.c == 0) {
            double x0 = matrix.x(x, y);
            double y0 = matrix.y(x, y);
            double x1 = matrix.x(x + width, y + height);
            double y1 = matrix.y(x + width, y + height);
            double left = Math.max(Math.min(x0, x1), bounds.left);
            double top = Math.max(Math.min(y0, y1), bounds.top);
            double right = Math.min(Math.max(x0, x1), bounds.right);
            double bottom = Math.min(Math.max(y0, y1), bounds.bottom);
            if (isWhole(left) && isWhole(top) && isWhole(right) && isWhole(bottom)) {
                bounds.intersect(
                        (int) Math.rint(left), (int) Math.rint(top), (int) Math.rint(right), (int) Math.rint(bottom));
                return;
            }
        }
        clipPath(rectangle.reset().rect(x, y, width, height), FillRule.NON_ZERO);
    }

    private static boolean isWhole(double value) {
        return Math.abs(value - Math.rint(value)) < SNAP;
    }

    /** Narrows the clip to the inside of a path, with smooth edges. */
    public void clipPath(Path path, FillRule rule) {
        if (!isInView(path, 0)) {
            bounds.set(0, 0, 0, 0);
            return;
        }
        if (regionCount == regions.size()) {
            regions.add(new Region());
        }
        Region region = regions.get(regionCount++);
        region.begin(bounds.height(), clip);
        edges.begin(bounds);
        edges.add(path, matrix);
        scanner.scan(rule, region);
        clip = region;
        bounds.set(region.bounds);
    }

    /** Returns whether the clip is empty, so that drawing can be skipped. */
    public boolean isClippedOut() {
        return bounds.isEmpty();
    }

    /** Paints the inside of a path. Its open contours count as closed. */
    public void fill(Path path, FillRule rule, Brush brush) {
        if (isInView(path, 0) && painter.set(target, clip, brush, matrix, brush.opacity)) {
            edges.begin(bounds);
            edges.add(path, matrix);
            scanner.scan(rule, painter);
        }
    }

    /** Paints along a path. Where the stroke crosses itself it is painted once. */
    public void stroke(Path path, Stroke stroke, Brush brush) {
        if (!(stroke.width > 0) || !isInView(path, stroke.reach() * matrix.maxScale())) {
            return;
        }
        boolean dashed = stroke.dashCount > 0 && dasher.dash(path, stroke, matrix, bounds);
        budget.spend((long) Budget.EDGE * (dashed ? dasher.dashes : path).size);
        double opacity = stroke.dashCount > 0 && !dashed ? brush.opacity * stroke.density() : brush.opacity;
        if (painter.set(target, clip, brush, matrix, opacity)) {
            edges.begin(bounds);
            stroker.outline(dashed ? dasher.dashes : path, stroke, matrix);
            scanner.scan(FillRule.NON_ZERO, painter);
        }
    }

    /** Draws an image stretched over a rectangle, with bilinear filtering. */
    public void drawImage(Surface image, double x, double y, double width, double height, double opacity) {
        ownBrush.image(image).opacity(opacity);
        ownBrush.transform.translate(x, y).scale(width / image.width(), height / image.height());
        fill(rectangle.reset().rect(x, y, width, height), FillRule.NON_ZERO, ownBrush);
    }

    /**
     * Saves, and sends drawing to a transparent layer until {@link #endLayer}.
     *
     * @throws IllegalStateException if the open layers would have more than 2<sup>27</sup> pixels between them
     */
    public void beginLayer() {
        beginLayer(0);
    }

    /**
     * Begins a layer that also keeps what is drawn up to some pixels outside the clip, at most 512, for a blur or a
     * shadow to bring in.
     */
    public void beginLayer(double margin) {
        int pixels = margin > 0 ? (int) Math.min(Math.ceil(margin), MAX_MARGIN) : 0;
        int steps = (pixels + MARGIN_STEP - 1) / MARGIN_STEP;
        frame.set(target.frame);
        frame.grow(steps * MARGIN_STEP, steps * MARGIN_STEP);
        open(Kind.LAYER, frame);
        bounds.grow(pixels, pixels);
    }

    /** Restores, and draws the layer with an opacity from 0 to 1. */
    public void endLayer(double opacity) {
        endLayer(opacity, BlendMode.NORMAL);
    }

    /** Restores, and blends the layer with what is behind it. */
    public void endLayer(double opacity, BlendMode mode) {
        budget.spend(target.dirty, mode == BlendMode.NORMAL ? 1 : Budget.FILTER);
        Surface layer = closeLayer();
        if (opacity > 0) {
            layers.compose(layer, target, bounds, clip, Pixels.share(opacity), mode);
        }
        layers.release(layer);
    }

    /** Saves, and sends drawing to a matte for what the open layer holds, until {@link #endMatte}. */
    public void beginMatte() {
        requireLayer();
        Surface layer = target;
        open(Kind.MATTE, layer.frame);
        // The matte must reach all that is in the layer, whatever has been clipped since.
        bounds.set(layer.dirty);
        masked = false;
    }

    /** Restores, and keeps of the open layer only what the matte lets through. */
    public void endMatte(Matte mode) {
        budget.spend(target.dirty, 1);
        Surface matte = pop(Kind.MATTE);
        Layers.applyMatte(matte, mode, target);
        layers.release(matte);
    }

    /**
     * Combines the inside of a path, or its outside, with the open matte's alpha. A first mask that subtracts or
     * intersects starts from a matte that lets everything through.
     */
    public void mask(Path path, MaskMode mode, double opacity, boolean inverted) {
        mask(path, mode, opacity, inverted, 0);
    }

    /** Adds a mask whose edge is blurred, by a standard deviation in pixels. */
    public void mask(Path path, MaskMode mode, double opacity, boolean inverted, double feather) {
        requireLayer();
        boolean first = !masked;
        masked = true;
        MaskMode actual = first && mode != MaskMode.SUBTRACT ? MaskMode.ADD : mode;
        if (actual == MaskMode.ADD && !inverted && !(feather > 0)) {
            fill(path, FillRule.NON_ZERO, ownBrush.color(0xff000000).opacity(opacity));
            return;
        }
        if (first && actual == MaskMode.SUBTRACT) {
            Layers.combine(target, MaskMode.ADD, Runs.FULL, true, target, bounds);
        }
        beginLayer(Blur.reach(feather));
        budget.spend(bounds, feather > 0 ? Budget.FILTER : 1);
        fill(path, FillRule.NON_ZERO, ownBrush.color(0xff000000).opacity(1));
        blur.apply(target, feather, feather, true);
        Surface mask = closeLayer();
        Layers.combine(mask, actual, Pixels.share(opacity), inverted, target, bounds);
        layers.release(mask);
    }

    /** Moves the colours in the open layer towards one colour, by 0 to 1. Alpha is kept, and the colour's ignored. */
    public void fillColor(int argb, double amount) {
        tint(argb, argb, amount);
    }

    /** Moves each colour in the open layer, by 0 to 1, towards the one that its brightness picks between two. */
    public void tint(int black, int white, double amount) {
        requireLayer();
        budget.spend(target.dirty, 1);
        Layers.tint(target, black, white, Pixels.share(amount));
    }

    /** Blurs what is in the open layer, by standard deviations in pixels of at most 500. */
    public void blur(double sigmaX, double sigmaY) {
        requireLayer();
        spendOnBlur(Math.max(sigmaX, sigmaY));
        blur.apply(target, sigmaX, sigmaY, false);
    }

    /** Puts a shadow behind what is in the open layer, or in its place. The offset and the blur are in pixels. */
    public void dropShadow(int argb, double dx, double dy, double sigma, boolean shadowOnly) {
        requireLayer();
        spendOnBlur(sigma);
        Surface shadow = layers.shifted(target, dx, dy);
        blur.apply(shadow, sigma, sigma, true);
        Layers.colorize(shadow, Pixels.premultiply(argb));
        if (!shadowOnly) {
            layers.compose(target, shadow, shadow.frame, null, Runs.FULL, BlendMode.NORMAL);
        }
        target.clear();
        layers.compose(shadow, target, target.frame, null, Runs.FULL, BlendMode.NORMAL);
        layers.release(shadow);
    }

    private void spendOnBlur(double sigma) {
        if (!target.dirty.isEmpty()) {
            int reach = Math.min(Blur.reach(sigma), MAX_MARGIN);
            frame.set(target.dirty);
            frame.grow(reach, reach);
            budget.spend(frame, Budget.FILTER);
        }
    }

    private boolean isInView(Path path, double margin) {
        return bounds.touches(path.coordinates, 0, path.size, matrix, margin);
    }

    private void requireLayer() {
        for (int i = depth - 1; i >= 0; i--) {
            if (stack.get(i).kind != Kind.SAVE) {
                return;
            }
        }
        throw new IllegalStateException("No layer is open. Call beginLayer first");
    }

    /** The clip's shape is left out of a layer, and applies once, when the layer is drawn. */
    private void open(Kind kind, Box layerFrame) {
        Surface layer = layers.take(layerFrame);
        push(kind);
        target = layer;
        clip = null;
    }

    private Surface closeLayer() {
        Surface layer = pop(Kind.LAYER);
        return layers.crop(layer, target.frame);
    }

    private void push(Kind kind) {
        if (depth == stack.size()) {
            stack.add(new Saved(target));
        }
        Saved saved = stack.get(depth++);
        saved.kind = kind;
        saved.matrix.set(matrix);
        saved.bounds.set(bounds);
        saved.target = target;
        saved.clip = clip;
        saved.regionCount = regionCount;
        saved.masked = masked;
    }

    /** Returns the surface that was being drawn on. */
    private Surface pop(Kind kind) {
        if (depth == 0 || stack.get(depth - 1).kind != kind) {
            throw new IllegalStateException("Cannot end a " + kind + " when the last thing begun is "
                    + (depth == 0 ? "the frame" : "a " + stack.get(depth - 1).kind));
        }
        Surface drawn = target;
        Saved saved = stack.get(--depth);
        matrix.set(saved.matrix);
        bounds.set(saved.bounds);
        target = saved.target;
        clip = saved.clip;
        regionCount = saved.regionCount;
        masked = kind == Kind.MATTE ? saved.masked : masked;
        return drawn;
    }
}
