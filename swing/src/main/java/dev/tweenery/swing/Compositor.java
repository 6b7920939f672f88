package dev.tweenery.swing;

import java.awt.AlphaComposite;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;

/**
 * Paints content faded, rounded, scaled or turned, through a buffer. For a paint that {@link PoseRepaints} has asked for,
 * the buffer takes the whole content and is drawn again in the next. For any other, it takes just what the clip needs.
 */
final class Compositor {
    /** Up to here the content is stretched a little, so that text does not shift as a hover effect begins. */
    private static final double STRETCH = 1.125;

    /** How far beyond the clip smoothing may read. */
    private static final int MARGIN = 4;

    /** Content that is over so many times as large as what is seen of it is not painted whole. */
    private static final int MOSTLY_UNSEEN = 4;

    private final Pose pose;
    private final Rectangle slot;
    private final Projection projection;
    private final Buffer buffer = new Buffer();

    /** How the whole content was painted into the buffer, if it is still there. */
    private @Nullable AffineTransform cached;

    private final Rectangle cachedArea = new Rectangle();
    private double cachedRadius;
    private boolean drawn;
    private boolean paintedBefore;

    Compositor(Pose pose, Rectangle slot, Projection projection) {
        this.pose = pose;
        this.slot = slot;
        this.projection = projection;
    }

    void invalidate() {
        cached = null;
    }

    /** Content that is out of sight misses the repaints of its ancestors, which may be the only sign of a change. */
    void invalidateUnlessDrawn() {
        if (!drawn) {
            invalidate();
        }
        drawn = false;
    }

    void release() {
        invalidate();
        buffer.release();
    }

    /** Frees the buffer after a paint, unless another is likely. One paint is no sign of that. */
    void keepOrRelease(@Nullable JRootPane root) {
        if (buffer.hasImage()) {
            if (paintedBefore && root != null && EventQueue.isDispatchThread()) {
                KeptBuffers.keep(root, buffer);
            } else {
                release();
            }
            paintedBefore = true;
        }
    }

    /** Paints the content, given the transform from its coordinates to the target's. */
    void paint(Graphics2D target, AffineTransform transform, boolean reusing) {
        if (!reusing) {
            invalidate();
        }
        if (pose.shownOpacity() == 0 || Math.abs(transform.getDeterminant()) < 1e-9) {
            return;
        }
        Graphics2D graphics = (Graphics2D) target.create();
        try {
            AffineTransform device = graphics.getTransform();
            graphics.transform(transform);
            if (!pose.isBlended() && pose.cornerRadius == 0) {
                invalidate();
                projection.paintContent(graphics);
            } else if (pose.isWarped() || device.getShearX() != 0 || device.getShearY() != 0) {
                blendSmoothly(graphics, Math.sqrt(Math.abs(device.getDeterminant())), reusing);
            } else if (pose.isBlended()) {
                blendUpright(graphics, reusing);
            } else {
                paintRounded(graphics);
            }
        } finally {
            graphics.dispose();
        }
    }

    /** Text in a translucent buffer is never LCD text, so all but the corners is painted directly. */
    private void paintRounded(Graphics2D graphics) {
        invalidate();
        List<Rectangle> corners = pose.corners(slot);
        int size = corners.get(0).width;
        Rectangle last = corners.get(3);
        paintPart(graphics, new Rectangle(0, size, slot.width, last.y - size), false);
        paintPart(graphics, new Rectangle(size, 0, last.x - size, size), false);
        paintPart(graphics, new Rectangle(size, last.y, last.x - size, size), false);
        for (Rectangle corner : corners) {
            paintPart(graphics, corner, true);
        }
    }

    private void paintPart(Graphics2D whole, Rectangle area, boolean isCorner) {
        if (!area.isEmpty() && whole.hitClip(area.x, area.y, area.width, area.height)) {
            Graphics2D part = (Graphics2D) whole.create();
            try {
                part.clip(area);
                if (isCorner) {
                    blendUpright(part, false);
                } else {
                    projection.paintContent(part);
                }
            } finally {
                part.dispose();
            }
        }
    }

    /** The buffer's pixels are the screen's own. Whole pixels of the offset are left out, so that it can be moved. */
    private void blendUpright(Graphics2D graphics, boolean cache) {
        AffineTransform device = graphics.getTransform();
        double x = Math.rint(device.getTranslateX() * 1024) / 1024;
        double y = Math.rint(device.getTranslateY() * 1024) / 1024;
        blend(
                graphics,
                new AffineTransform(device.getScaleX(), 0, 0, device.getScaleY(), x - Math.floor(x), y - Math.floor(y)),
                AffineTransform.getTranslateInstance(Math.floor(x), Math.floor(y)),
                false,
                cache);
    }

    private void blendSmoothly(Graphics2D graphics, double density, boolean cache) {
        double across = density * zoom(pose.shownScaleX());
        double down = density * zoom(pose.shownScaleY());
        AffineTransform toScreen = graphics.getTransform();
        toScreen.scale(1 / across, 1 / down);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        blend(graphics, AffineTransform.getScaleInstance(across, down), toScreen, true, cache);
    }

    /** Powers of two, so that text is laid out the same way from frame to frame, and is never shrunk by over half. */
    private static double zoom(double scale) {
        double size = Math.abs(scale);
        return size > 0.5 && size <= STRETCH ? 1 : Math.pow(2, Math.ceil(Math.log(size) / Math.log(2)));
    }

    private void blend(
            Graphics2D graphics, AffineTransform toBuffer, AffineTransform toScreen, boolean smooth, boolean cache) {
        GraphicsConfiguration device = graphics.getDeviceConfiguration();
        Rectangle area = cachedArea;
        if (!(toBuffer.equals(cached) && cachedRadius == pose.cornerRadius && buffer.isIntact(device))) {
            Rectangle whole = new Rectangle(slot.getSize());
            Shape clip = graphics.getClip();
            Rectangle2D wanted = clip == null ? whole : clip.getBounds2D().createIntersection(whole);
            if (wanted.isEmpty()) {
                return;
            }
            boolean caching = cache && Slots.area(whole) <= MOSTLY_UNSEEN * Slots.area(wanted);
            area = toBuffer.createTransformedShape(caching ? whole : wanted).getBounds();
            if (smooth) {
                // A clear rim around the content softens its edge.
                int margin = caching || wanted.equals(whole) ? 1 : MARGIN;
                area.grow(margin, margin);
            }
            invalidate();
            render(device, graphics.getRenderingHints(), area, toBuffer);
            if (caching) {
                cached = toBuffer;
                cachedArea.setBounds(area);
                cachedRadius = pose.cornerRadius;
            }
        }
        graphics.setTransform(toScreen);
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) pose.shownOpacity()));
        buffer.draw(graphics, area);
        drawn = true;
    }

    private void render(GraphicsConfiguration device, RenderingHints hints, Rectangle area, AffineTransform toBuffer) {
        Graphics2D offscreen = buffer.begin(device, area.width, area.height);
        try {
            offscreen.setRenderingHints(hints);
            offscreen.translate(-area.x, -area.y);
            offscreen.transform(toBuffer);
            Graphics2D forContent = (Graphics2D) offscreen.create();
            try {
                projection.paintContent(forContent);
            } finally {
                forContent.dispose();
            }
            if (pose.cornerRadius > 0) {
                cutCorners(offscreen, new Rectangle(area.getSize()));
            }
        } finally {
            offscreen.dispose();
        }
    }

    /** A clip would be jagged. XRender can erase with an image, but for a shape it has to read the buffer back. */
    private void cutCorners(Graphics2D graphics, Rectangle pixels) {
        Path2D outside = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        outside.append(new Rectangle(-2, -2, slot.width + 4, slot.height + 4), false);
        outside.append(pose.outline(slot), false);
        AffineTransform toPixels = graphics.getTransform();
        outside.transform(toPixels);
        graphics.setTransform(new AffineTransform());
        graphics.setComposite(AlphaComposite.DstOut);
        for (Rectangle corner : pose.corners(slot)) {
            Rectangle area = toPixels.createTransformedShape(corner).getBounds().intersection(pixels);
            if (!area.isEmpty()) {
                BufferedImage mask = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
                Graphics2D pen = mask.createGraphics();
                pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
                pen.translate(-area.x, -area.y);
                pen.fill(outside);
                pen.dispose();
                graphics.drawImage(mask, area.x, area.y, null);
            }
        }
    }
}
