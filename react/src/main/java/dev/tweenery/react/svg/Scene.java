package dev.tweenery.react.svg;

import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Matte;
import dev.tweenery.shape.raster.Path;
import dev.tweenery.shape.raster.Surface;
import org.jspecify.annotations.Nullable;

/** Walks the elements of one picture, to draw them or to find the one at a point. */
public final class Scene {
    /** What a walk does with a shape. */
    private enum Mode {
        /** Collects the outlines, and draws nothing. */
        MEASURE,
        PAINT,
        /** Covers its inside. */
        CLIP,
        /** Sees whether it covers the one pixel that there is. */
        PICK
    }

    private static final int MOST_ELEMENTS = 100_000;
    private static final int MOST_DEPTH = 256;
    private static final int MOST_LAYERS = 16;

    /** Half of what the canvas allows, since each layer may have a matte. */
    private static final int MOST_LAYER_PIXELS = 1 << 26;

    private final Element root;
    private final Canvas canvas = new Canvas();
    private final Viewport viewport = new Viewport();
    private final Definitions definitions = new Definitions();
    private final Paints paints = new Paints(canvas, viewport, definitions);
    private final Texts texts;
    private final Path path = new Path();
    private final Path region = new Path();
    private final Matrix bounds = new Matrix();
    private final Surface probe = new Surface(1, 1);
    private @Nullable Element picked;
    private int elementsLeft;
    private int layersLeft;
    private int depth;

    /** Makes the scene of an outermost {@code Svg}. */
    public Scene(Element root, Fonts fonts) {
        this.root = root;
        texts = new Texts(fonts, viewport);
    }

    /** Catches up with elements that have come, gone or changed their ids. */
    public void findIds() {
        definitions.collect(root);
    }

    /** Draws a picture of a size in points, so that it fills a surface. */
    public void draw(Surface surface, double width, double height) {
        begin(surface);
        paints.density = surface.width() / width;
        canvas.matrix().scale(paints.density, surface.height() / height);
        viewport.enter(root, width, height, canvas.matrix());
        visitChildren(root, Mode.PAINT);
    }

    /** The topmost shape that is painted at a point of a picture of that size, if any is. */
    public @Nullable Element elementAt(double x, double y, double width, double height) {
        begin(probe);
        probe.clear();
        paints.density = 1;
        canvas.matrix().translate(0.5 - x, 0.5 - y);
        viewport.enter(root, width, height, canvas.matrix());
        picked = null;
        visitChildren(root, Mode.PICK);
        return picked;
    }

    private void begin(Surface surface) {
        canvas.begin(surface);
        elementsLeft = MOST_ELEMENTS;
        layersLeft = Math.min(MOST_LAYERS, MOST_LAYER_PIXELS / (surface.width() * surface.height()));
    }

    private void visitChildren(Element parent, Mode mode) {
        for (int i = 0; i < parent.children.size() && elementsLeft >= 0; i++) {
            visit(parent.children.get(i), mode);
        }
    }

    private void visit(Element element, Mode mode) {
        if (--elementsLeft < 0 || depth == MOST_DEPTH) {
            root.owner.warn("part of an Svg is not drawn: there may be at most " + MOST_ELEMENTS
                    + " elements, nested at most " + MOST_DEPTH + " deep");
            return;
        }
        if (element.isHidden()
                || element.isDefinition()
                || (mode == Mode.PICK && element.owner.pointerEvents().equals("none"))) {
            return;
        }
        depth++;
        canvas.save();
        Geometry.place(element, canvas.matrix());
        Element clip = cutter(element, Attribute.CLIP_PATH, Element.Kind.CLIPPATH);
        if (mode == Mode.MEASURE) {
            visitContent(element, mode, 1);
        } else if (mode != Mode.PICK) {
            drawCut(
                    element,
                    mode,
                    clip,
                    mode == Mode.PAINT ? cutter(element, Attribute.MASK, Element.Kind.MASK) : null);
        } else {
            if (clip != null) {
                drawCutter(clip, Mode.CLIP);
            }
            if (clip == null || takeProbe()) {
                visitContent(element, mode, 1);
            }
        }
        canvas.restore();
        depth--;
    }

    private void drawCut(Element element, Mode mode, @Nullable Element clip, @Nullable Element mask) {
        double opacity = mode == Mode.PAINT ? Paints.share(element, Attribute.OPACITY) : 1;
        if (opacity == 0) {
            return;
        }
        if (clip == null && mask == null && (opacity == 1 || (element.isShape() && !Paints.fillsAndStrokes(element)))) {
            visitContent(element, mode, opacity);
            return;
        }
        if (layersLeft == 0) {
            root.owner.warn("part of an Svg is not drawn: its clips, masks and faded groups are nested too deep");
            return;
        }
        layersLeft--;
        canvas.beginLayer();
        canvas.save();
        visitContent(element, mode, 1);
        canvas.restore();
        if (clip != null) {
            canvas.beginMatte();
            drawCutter(clip, Mode.CLIP);
            canvas.endMatte(Matte.ALPHA);
        }
        if (mask != null) {
            canvas.beginMatte();
            canvas.save();
            clipToRegion(mask, element);
            drawCutter(mask, Mode.PAINT);
            canvas.restore();
            canvas.endMatte(mask.number(Attribute.MASK_TYPE, 0) == 0 ? Matte.LUMA : Matte.ALPHA);
        }
        canvas.endLayer(opacity);
        layersLeft++;
    }

    /** A mask that names no region covers all of what it masks, strokes included. */
    private void clipToRegion(Element mask, Element masked) {
        boolean ofBounds = mask.number(Attribute.MASK_UNITS, 0) == 0;
        bounds.reset();
        if (ofBounds) {
            if (!(mask.isSet(Attribute.X)
                    || mask.isSet(Attribute.Y)
                    || mask.isSet(Attribute.WIDTH)
                    || mask.isSet(Attribute.HEIGHT))) {
                return;
            }
            region.reset();
            canvas.save();
            canvas.matrix().reset();
            visitContent(masked, Mode.MEASURE, 1);
            canvas.restore();
            if (!region.isEmpty()) {
                Geometry.fitBounds(region, bounds);
            }
        }
        double width = ofBounds ? 1 : viewport.width;
        double height = ofBounds ? 1 : viewport.height;
        region.reset()
                .rect(
                        mask.length(Attribute.X, width, 0),
                        mask.length(Attribute.Y, height, 0),
                        Math.max(0, mask.length(Attribute.WIDTH, width, width)),
                        Math.max(0, mask.length(Attribute.HEIGHT, height, height)));
        canvas.clipPath(region.transform(bounds), FillRule.NON_ZERO);
    }

    private @Nullable Element cutter(Element element, Attribute attribute, Element.Kind kind) {
        Element cutter = definitions.find(element, attribute);
        if (cutter != null && (cutter.kind != kind || cutter.isOpen)) {
            element.ignore(attribute.prop, "#" + element.object(attribute) + " is of another kind, or contains it");
            return null;
        }
        return cutter;
    }

    private void drawCutter(Element cutter, Mode mode) {
        cutter.isOpen = true;
        canvas.save();
        Geometry.place(cutter, canvas.matrix());
        visitChildren(cutter, mode);
        canvas.restore();
        cutter.isOpen = false;
    }

    private void visitContent(Element element, Mode mode, double opacity) {
        if (element.isShape()) {
            visitShape(element, mode, opacity);
        } else if (element.kind == Element.Kind.USE) {
            visitCopy(element, mode);
        } else if (element.kind == Element.Kind.SVG) {
            moveToXy(element);
            visitViewport(element, element, mode);
        } else {
            if (element.kind == Element.Kind.TEXT && !element.isInText()) {
                texts.layOut(element);
            }
            visitChildren(element, mode);
        }
    }

    private void visitShape(Element shape, Mode mode, double opacity) {
        path.reset();
        if (shape.kind == Element.Kind.CHARACTERS) {
            texts.outline(shape, path);
        } else {
            Geometry.outline(shape, viewport, path);
        }
        if (path.isEmpty()) {
            return;
        }
        if (mode == Mode.MEASURE) {
            region.append(path, canvas.matrix());
        } else if (mode == Mode.CLIP) {
            paints.cover(shape, path);
        } else {
            paints.paint(shape, path, opacity, mode == Mode.PICK);
        }
        if (mode == Mode.PICK && takeProbe()) {
            picked = shape;
        }
    }

    private void visitCopy(Element use, Mode mode) {
        Element original = definitions.find(use, Attribute.HREF);
        if (original == null) {
            return;
        }
        if (use.isWithin(original)) {
            use.ignore("href", "#" + use.object(Attribute.HREF) + " contains it");
            return;
        }
        Element before = picked;
        Element parent = original.parent;
        // The copy inherits from the place where it is used.
        original.parent = use;
        moveToXy(use);
        picked = null;
        if (original.kind == Element.Kind.SYMBOL) {
            visitViewport(original, use, mode);
        } else {
            visit(original, mode);
        }
        picked = picked == null ? before : use;
        original.parent = parent;
    }

    private void moveToXy(Element element) {
        canvas.matrix().translate(viewport.across(element, Attribute.X, 0), viewport.down(element, Attribute.Y, 0));
    }

    private void visitViewport(Element element, Element sized, Mode mode) {
        double outerWidth = viewport.width;
        double outerHeight = viewport.height;
        double width = viewport.across(sized, Attribute.WIDTH, outerWidth);
        double height = viewport.down(sized, Attribute.HEIGHT, outerHeight);
        if (width > 0 && height > 0) {
            canvas.clipRect(0, 0, width, height);
            viewport.enter(element, width, height, canvas.matrix());
            visitChildren(element, mode);
            viewport.width = outerWidth;
            viewport.height = outerHeight;
        }
    }

    /** Whether anything has covered the probe, which is then cleared. */
    private boolean takeProbe() {
        boolean covered = probe.pixels()[0] != 0;
        probe.pixels()[0] = 0;
        return covered;
    }
}
