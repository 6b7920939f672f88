package dev.tweenery.swing;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;

/** Paints content faded, rounded, scaled or turned, through a buffer that holds just what the clip needs. */
final class Compositor {
    /** Up to here the content is stretched a little, so that text does not shift as a hover effect begins. */
    private static final double STRETCH = 1.125;

    private static final int MARGIN = 4;

    private final Buffer buffer = new Buffer();

    void release() {
        buffer.release();
    }

    void paint(Graphics2D target, AffineTransform transform, Pose pose, Rectangle slot, Consumer<Graphics2D> content) {
        if (pose.shownOpacity() == 0 || Math.abs(transform.getDeterminant()) < 1e-9) {
            return;
        }
        Graphics2D graphics = (Graphics2D) target.create();
        try {
            AffineTransform device = graphics.getTransform();
            graphics.transform(transform);
            if (!pose.isWarped() && pose.shownOpacity() == 1 && pose.cornerRadius == 0) {
                content.accept(graphics);
            } else if (!pose.isWarped() && device.getShearX() == 0 && device.getShearY() == 0) {
                paintUpright(graphics, pose, slot, content);
            } else {
                double density = Math.sqrt(Math.abs(device.getDeterminant()));
                double across = density * zoom(pose.shownScaleX());
                double down = density * zoom(pose.shownScaleY());
                AffineTransform toScreen = graphics.getTransform();
                toScreen.scale(1 / across, 1 / down);
                graphics.setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                blend(graphics, AffineTransform.getScaleInstance(across, down), toScreen, pose, slot, content);
            }
        } finally {
            graphics.dispose();
        }
    }

    /** Text in a translucent buffer is never LCD text, so what is opaque and clear of the corners is painted directly. */
    private void paintUpright(Graphics2D graphics, Pose pose, Rectangle slot, Consumer<Graphics2D> content) {
        // The buffer's pixels are the screen's own.
        Consumer<Graphics2D> blended =
                part -> blend(part, part.getTransform(), new AffineTransform(), pose, slot, content);
        if (pose.shownOpacity() < 1) {
            blended.accept(graphics);
            return;
        }
        int corner = (int) Math.ceil(Math.min(pose.cornerRadius, Math.min(slot.width, slot.height) / 2.0));
        int right = Math.max(corner, slot.width - corner);
        int bottom = Math.max(corner, slot.height - corner);
        paintPart(graphics, 0, corner, slot.width, bottom - corner, content);
        for (int y : new int[] {0, bottom}) {
            paintPart(graphics, 0, y, corner, corner, blended);
            paintPart(graphics, corner, y, right - corner, corner, content);
            paintPart(graphics, right, y, corner, corner, blended);
        }
    }

    private static void paintPart(Graphics2D whole, int x, int y, int width, int height, Consumer<Graphics2D> painter) {
        if (width > 0 && height > 0 && whole.hitClip(x, y, width, height)) {
            Graphics2D part = (Graphics2D) whole.create();
            try {
                part.clipRect(x, y, width, height);
                painter.accept(part);
            } finally {
                part.dispose();
            }
        }
    }

    /** Powers of two, so that text is laid out the same way from frame to frame, and is never shrunk by over half. */
    private static double zoom(double scale) {
        double size = Math.abs(scale);
        return size >= 1 && size <= STRETCH ? 1 : Math.pow(2, Math.ceil(Math.log(size) / Math.log(2)));
    }

    private void blend(
            Graphics2D graphics,
            AffineTransform toBuffer,
            AffineTransform toScreen,
            Pose pose,
            Rectangle slot,
            Consumer<Graphics2D> content) {
        Rectangle whole = new Rectangle(slot.getSize());
        Shape clip = graphics.getClip();
        Rectangle2D wanted = clip == null ? whole : clip.getBounds2D().createIntersection(whole);
        if (wanted.isEmpty()) {
            return;
        }
        Rectangle area = toBuffer.createTransformedShape(wanted).getBounds();
        // Smoothing reads the neighbours, and beyond the content's edge they are clear, which softens that edge.
        int margin = toScreen.isIdentity() ? 0 : MARGIN;
        area.grow(margin, margin);
        Graphics2D offscreen = buffer.begin(graphics.getDeviceConfiguration(), area.width, area.height);
        try {
            offscreen.clipRect(0, 0, area.width, area.height);
            offscreen.setComposite(AlphaComposite.Clear);
            offscreen.fillRect(0, 0, area.width, area.height);
            offscreen.setComposite(AlphaComposite.SrcOver);
            offscreen.setRenderingHints(graphics.getRenderingHints());
            offscreen.translate(-area.x, -area.y);
            offscreen.transform(toBuffer);
            Graphics2D forContent = (Graphics2D) offscreen.create();
            try {
                content.accept(forContent);
            } finally {
                forContent.dispose();
            }
            if (pose.cornerRadius > 0) {
                cutCorners(offscreen, whole, pose.outline(slot));
            }
        } finally {
            offscreen.dispose();
        }
        graphics.setTransform(toScreen);
        if (margin > 0) {
            // XRender smooths an image's rim with whatever lies beside it in a shared pixmap, so the rim is cut off.
            graphics.clipRect(area.x + margin / 2, area.y + margin / 2, area.width - margin, area.height - margin);
        }
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) pose.shownOpacity()));
        buffer.draw(graphics, area);
    }

    /** A clip would be jagged. */
    private static void cutCorners(Graphics2D graphics, Rectangle whole, Shape outline) {
        Path2D outside = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        outside.append(new Rectangle(-2, -2, whole.width + 4, whole.height + 4), false);
        outside.append(outline, false);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setComposite(AlphaComposite.DstOut);
        graphics.setColor(Color.BLACK);
        graphics.fill(outside);
    }
}
