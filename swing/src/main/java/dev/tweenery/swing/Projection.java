package dev.tweenery.swing;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.JViewport;
import org.jspecify.annotations.Nullable;

/**
 * Carries painting and the mouse between a {@link MotionPanel} and its content.
 *
 * <p>The content sits in a holder, whose real place is where the content would be drawn with no scale or rotation. So
 * for content that only moves or fades, all of Swing's geometry is simply true.
 */
final class Projection {
    /** Beyond any screen, and near enough that no sum of coordinates overflows. */
    private static final Rectangle REACH = new Rectangle(-1 << 28, -1 << 28, 1 << 29, 1 << 29);

    /** The part of the panel's place in which the content is seen. That is all of it, except in a collapse. */
    final Rectangle slot = new Rectangle();

    final Compositor compositor;

    private final MotionPanel panel;
    private final JComponent content;
    private final Pose pose;
    private final Holder holder = new Holder();
    private final AccessibleBypass accessibleBypass;

    /** A viewport scrolls by copying the screen's pixels, unless something overlaps it. This does, where that would be wrong. */
    private final JComponent copyBlocker = new PaintOnly();

    /** From the content's coordinates to the panel's. */
    private final AffineTransform transform = new AffineTransform();

    /** The panel's place in its parent, and the holder's in the panel. */
    private final Point origin = new Point();

    private final Point home = new Point();

    /** The content's place in the holder. It is the slot's place in the parent, which screen readers ask the content for. */
    private final Point inset = new Point();

    /** The bounds that the content was last given from here. */
    private final Rectangle given = new Rectangle();

    private boolean plain = true;
    private boolean sliding;
    private @Nullable PointerTracker pointer;
    private @Nullable CornerRepair cornerRepair;

    /** Any thread may ask for a repaint. */
    private volatile boolean contentIsDirty;

    Projection(MotionPanel panel, JComponent content, Pose pose) {
        this.panel = panel;
        this.content = content;
        this.pose = pose;
        accessibleBypass = new AccessibleBypass(panel, content);
        compositor = new Compositor(pose, slot, this);
    }

    void assemble() {
        // AWT cuts the shape of a lightweight out of the heavyweights behind it, even if it paints nothing.
        // Saying otherwise hides the heavyweights inside, so it comes before the content.
        holder.setMixingCutoutShape(new Rectangle());
        panel.setMixingCutoutShape(new Rectangle());
        content.setVisible(panel.isVisible());
        holder.add(content);
        content.getBounds(given);
        panel.add(copyBlocker);
        panel.add(holder);
    }

    AccessibleBypass accessibleBypass() {
        return accessibleBypass;
    }

    /** The application may have put the content somewhere else. */
    boolean hasContent() {
        return holder.equals(content.getParent());
    }

    /** Copies the location or size that somebody else has given the content into a place, and says whether there was one. */
    boolean takeContentsBounds(Rectangle place) {
        if (!hasContent()) {
            return false;
        }
        boolean moved = content.getX() != given.x || content.getY() != given.y;
        boolean resized = content.getWidth() != given.width || content.getHeight() != given.height;
        if (moved) {
            place.setLocation(content.getX(), content.getY());
        }
        if (resized) {
            place.setSize(content.getWidth(), content.getHeight());
        }
        return moved || resized;
    }

    /** Whether Swing can be left to paint the content. */
    boolean isPlain() {
        return plain;
    }

    /** Whether the holder is being moved, which the panel should take no notice of. */
    boolean isSliding() {
        return sliding;
    }

    /** Whether a part of the content is waiting for Swing to paint it. */
    boolean isContentDirty() {
        return contentIsDirty;
    }

    /** Takes up a new pose or slot, and gives the bounds that the panel needs. */
    Rectangle update(Dimension whole) {
        GraphicsConfiguration screen = panel.getGraphicsConfiguration();
        Point2D corner = pose.corner(
                slot, screen == null ? 1 : screen.getDefaultTransform().getScaleX());
        transform.setToTranslation(corner.getX(), corner.getY());
        pose.warp(transform, slot);

        Rectangle unwarped = new Rectangle(
                (int) Math.floor(corner.getX()), (int) Math.floor(corner.getY()), slot.width, slot.height);
        boolean exact = !pose.isWarped() && corner.equals(unwarped.getLocation());
        // Swing drops a repaint that lies outside an ancestor, so the bounds cover the holder as well as the picture.
        Rectangle bounds = exact || slot.isEmpty()
                ? new Rectangle(unwarped)
                : drawn(new Rectangle(slot.getSize())).intersection(REACH).union(unwarped);
        if (panel.getParent() instanceof JViewport) {
            bounds.setBounds(slot); // A viewport takes its view's place for the scroll position.
        }
        transform.preConcatenate(AffineTransform.getTranslateInstance(-bounds.x, -bounds.y));
        origin.setLocation(bounds.x, bounds.y);
        home.setLocation(unwarped.x - bounds.x, unwarped.y - bounds.y);
        boolean direct = exact && !pose.isBlended();
        plain = direct && pose.cornerRadius == 0;
        if (plain) {
            compositor.release();
        } else if (holder.getWidth() - inset.x != slot.width
                || holder.getHeight() - inset.y != slot.height
                || !whole.equals(content.getSize())) {
            compositor.invalidate();
        }
        copyBlocker.setSize(direct ? 0 : REACH.width, direct ? 0 : REACH.height);
        inset.setLocation(Math.max(0, slot.x), Math.max(0, slot.y));
        if (hasContent()) {
            content.setSize(whole.width, whole.height);
            holder.fit();
            content.getBounds(given);
        }
        placeHolder();
        return bounds;
    }

    void release() {
        compositor.release();
        if (pointer != null) {
            pointer.letGo();
        }
        if (cornerRepair != null) {
            cornerRepair.stop();
        }
    }

    /** Whether the content is drawn at a point of the panel. AWT asks this just before it looks inside for a target. */
    boolean hit(int x, int y) {
        Point2D inContent = toContent(x, y);
        boolean hit = inContent != null
                && pose.shownOpacity() > 0
                && pose.outline(slot).contains(inContent);
        if (pose.isWarped() && EventQueue.isDispatchThread()) {
            pointer = pointer == null ? new PointerTracker(panel, holder, this) : pointer;
            pointer.probed(x, y, hit);
        }
        return hit;
    }

    void paint(Graphics2D graphics) {
        if (contentIsDirty) {
            contentIsDirty = false;
            compositor.invalidate();
            // Swing folds a child's repaint into that of a dirty ancestor without asking the holder. The clip then
            // covers
            // where the child really is, and may miss where it is drawn.
            Rectangle clip = graphics.getClipBounds();
            if (pose.isWarped() && clip != null && !clip.contains(panel.getVisibleRect())) {
                panel.repaint();
            }
        }
        KeptBuffers kept = keptBuffers();
        compositor.paint(graphics, transform, kept != null && kept.reusing);
        compositor.keepOrRelease(panel.getRootPane());
    }

    /** Null while no panel in the window keeps a buffer, when there is nothing to reuse. */
    @Nullable
    KeptBuffers keptBuffers() {
        JRootPane root = panel.getRootPane();
        return root != null && root.getClientProperty(KeptBuffers.KEY) instanceof KeptBuffers kept ? kept : null;
    }

    /** Paints the content as it is, in its own coordinates. */
    void paintContent(Graphics2D graphics) {
        graphics.translate(-holder.getX() - inset.x, -holder.getY() - inset.y);
        panel.paintChildrenPlainly(graphics);
    }

    /** Puts the holder at its home, or so that the part of the content which is drawn under the pointer is really there. */
    void placeHolder() {
        Point at = pose.isWarped() && pointer != null ? pointer.position(origin) : null;
        Point2D under = at == null ? null : toContent(at.x, at.y);
        if (at == null || under == null) {
            holder.slideTo(home.x, home.y);
        } else {
            holder.slideTo(at.x - (int) Math.floor(under.getX()), at.y - (int) Math.floor(under.getY()));
        }
    }

    /** The part of the content that is drawn at the middle of a pixel of the panel. */
    @Nullable
    Point2D toContent(double x, double y) {
        try {
            return transform.inverseTransform(new Point2D.Double(x + 0.5, y + 0.5), null);
        } catch (NoninvertibleTransformException flat) {
            return null;
        }
    }

    Rectangle fromContent(Rectangle area) {
        double[] xy = {area.x, area.y, area.getMaxX(), area.y, area.x, area.getMaxY(), area.getMaxX(), area.getMaxY()};
        transform.transform(xy, 0, xy, 0, 4);
        Rectangle2D box = new Rectangle2D.Double(xy[0], xy[1], 0, 0);
        for (int i = 2; i < xy.length; i += 2) {
            box.add(xy[i], xy[i + 1]);
        }
        return box.getBounds();
    }

    private Rectangle drawn(Rectangle area) {
        Rectangle bounds = fromContent(area);
        if (pose.isWarped()) {
            bounds.grow(2, 2); // Smoothing spreads each pixel.
        }
        return bounds;
    }

    final class Holder extends JComponent implements Accessible {
        void fit() {
            sliding = true;
            try {
                setSize(inset.x + slot.width, inset.y + slot.height);
                content.setLocation(inset.x, inset.y);
            } finally {
                sliding = false;
            }
        }

        @Override
        public AccessibleContext getAccessibleContext() {
            AccessibleContext parent = accessibleBypass.fromBelow();
            if (parent == null && accessibleContext == null) {
                accessibleContext = new AccessibleJComponent() {};
            }
            return parent == null ? accessibleContext : parent;
        }

        @Override
        public boolean isShowing() {
            return super.isShowing() && !panel.hidesContent();
        }

        /** Moves the content's corner. What is drawn does not depend on this, so it must cost no layout and no paint. */
        void slideTo(int x, int y) {
            sliding = true;
            try {
                setLocation(x - inset.x, y - inset.y);
            } finally {
                sliding = false;
            }
        }

        @Override
        public void repaint(long time, int x, int y, int width, int height) {
            if (!sliding) {
                super.repaint(time, x, y, width, height);
            }
        }

        /** Showing or hiding the content calls this, even where it sends no event. */
        @Override
        public void invalidate() {
            if (hasContent()) {
                panel.setVisible(content.isVisible());
            }
            if (!sliding) {
                compositor.invalidate();
                super.invalidate();
            }
        }

        @Override
        public boolean isOptimizedDrawingEnabled() {
            return getComponentCount() < 2;
        }

        /** The repaint manager asks this of every ancestor of what it marks dirty, and gives them no other sign. */
        @Override
        public boolean isDisplayable() {
            contentIsDirty = true;
            return super.isDisplayable();
        }

        /** A viewport asks for this just before it copies pixels. */
        @Override
        public @Nullable Graphics getGraphics() {
            if (pose.cornerRadius > 0 && EventQueue.isDispatchThread()) {
                cornerRepair = cornerRepair == null ? new CornerRepair(content) : cornerRepair;
                cornerRepair.watch(pose.corners(slot));
            }
            return super.getGraphics();
        }

        @Override
        protected boolean isPaintingOrigin() {
            return !plain;
        }

        @Override
        public void paintImmediately(int x, int y, int width, int height) {
            if (plain) {
                super.paintImmediately(x, y, width, height);
            } else {
                contentIsDirty = false;
                compositor.invalidate();
                panel.paintImmediately(drawn(new Rectangle(x - inset.x, y - inset.y, width, height)));
            }
        }
    }
}
