package dev.tweenery.swing;

import dev.tweenery.check.Require;
import dev.tweenery.transition.Look;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Objects;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/**
 * Gives any component opacity, translation, scale, rotation and rounded corners. The content stays live, and gets mouse
 * events where it is drawn. {@link SwingProperties} has a property for each setter.
 *
 * <p>A layout sees only the content's own size. Swing clips a component to its bounds, so this panel's bounds grow to
 * cover what it draws; {@link #getLayoutBounds} is the place that it was given. Put borders on the content.
 */
public final class MotionPanel extends ScrollableStandIn implements Accessible {
    private final JComponent content;
    private final Pose pose = new Pose();
    private final CollapseSizes collapse = new CollapseSizes(this, pose.overlay);
    private final Projection projection;
    private final PanelBounds bounds;

    /** Whether it lasts only as long as it has a {@link WrapperLease}, and how many of those it has. */
    boolean temporary;

    int leases;

    private @Nullable ExitGuard leaving;
    private @Nullable RaisedPainter raised;

    /** Whether its bounds are changing with no word to Swing's repaint manager. */
    private boolean quiet;

    /** Wraps a component. Add this panel where the component would have gone. */
    public MotionPanel(JComponent content) {
        this(content, false);
    }

    MotionPanel(JComponent content, boolean inPlace) {
        super(Objects.requireNonNull(content, "content"));
        this.content = content;
        projection = new Projection(this, content, pose);
        bounds = new PanelBounds(this, projection, collapse);
        super.setVisible(content.isVisible());
        if (inPlace) {
            Replacement.replace(content, this);
        }
        projection.assemble();
        if (inPlace) {
            bounds.followContent();
            bounds.fit();
            takeOverAccessibleParent();
            if (isDisplayable()) {
                configureScrollPane();
            }
        }
    }

    /**
     * Wraps a component where it is. The panel takes over its place, such as its tab or its layout constraints, and the
     * keyboard focus stays. A component that has a panel already, or is one, gives that panel.
     *
     * @throws IllegalArgumentException if its layout manager would not give its place to the panel
     */
    public static MotionPanel wrap(JComponent component) {
        return Wrappers.wrap(Objects.requireNonNull(component, "component"));
    }

    /** Gives the content this panel's place. */
    void unwrap() {
        bounds.stopFollowing();
        Runnable refocus = Focus.keep(content, false);
        boolean visible = isVisible();
        if (getParent() == null) {
            content.getParent().remove(content);
        } else {
            Replacement.replace(this, content);
        }
        projection.accessibleBypass().restore();
        content.setVisible(visible);
        refocus.run();
    }

    /** The wrapped component. */
    public JComponent getContent() {
        return content;
    }

    /** The place that this panel has been given in its parent, whatever it draws. */
    public Rectangle getLayoutBounds() {
        return new Rectangle(bounds.slot);
    }

    /** The opacity, from 0 to 1. */
    public double getOpacity() {
        return pose.opacity;
    }

    /** Fades the content as one picture. The value is kept between 0 and 1; at 0 the mouse passes through. */
    public void setOpacity(double opacity) {
        double old = pose.opacity;
        pose.opacity = Math.max(0, Math.min(1, Require.finite("opacity", opacity)));
        changed(old, pose.opacity);
    }

    /** How far the content is moved to the right. */
    public double getTranslateX() {
        return pose.translateX;
    }

    /** Moves the content to the right of its place. */
    public void setTranslateX(double x) {
        double old = pose.translateX;
        pose.translateX = Require.finite("translateX", x);
        changed(old, pose.translateX);
    }

    /** How far the content is moved down. */
    public double getTranslateY() {
        return pose.translateY;
    }

    /** Moves the content down from its place. */
    public void setTranslateY(double y) {
        double old = pose.translateY;
        pose.translateY = Require.finite("translateY", y);
        changed(old, pose.translateY);
    }

    /** The scale in both directions. */
    public double getScale() {
        return pose.scale;
    }

    /** Scales the content about the pivot. An overshoot stops at zero. */
    public void setScale(double scale) {
        double old = pose.scale;
        pose.scale = Math.max(0, Require.finite("scale", scale));
        changed(old, pose.scale);
    }

    /** The further scale across. */
    public double getScaleX() {
        return pose.scaleX;
    }

    /** Scales the content across, on top of {@link #setScale}. Below zero it is mirrored. */
    public void setScaleX(double scale) {
        double old = pose.scaleX;
        pose.scaleX = Require.finite("scaleX", scale);
        changed(old, pose.scaleX);
    }

    /** The further scale downwards. */
    public double getScaleY() {
        return pose.scaleY;
    }

    /** Scales the content downwards, on top of {@link #setScale}. Below zero it is mirrored. */
    public void setScaleY(double scale) {
        double old = pose.scaleY;
        pose.scaleY = Require.finite("scaleY", scale);
        changed(old, pose.scaleY);
    }

    /** The rotation, in degrees clockwise. */
    public double getRotation() {
        return pose.rotation;
    }

    /** Turns the content about the pivot, in degrees clockwise. */
    public void setRotation(double degrees) {
        double old = pose.rotation;
        pose.rotation = Require.finite("rotation", degrees);
        changed(old, pose.rotation);
    }

    /** The radius of the corners. */
    public double getCornerRadius() {
        return pose.cornerRadius;
    }

    /** Clips the content to smooth, rounded corners. An overshoot stops at zero. */
    public void setCornerRadius(double radius) {
        double old = pose.cornerRadius;
        pose.cornerRadius = Math.max(0, Require.finite("cornerRadius", radius));
        changed(old, pose.cornerRadius);
    }

    /** Sets the point that scale and rotation leave in place, as shares of the size. It starts at 0.5 and 0.5. */
    public void setPivot(double x, double y) {
        Require.finite("y", y);
        pose.pivotX = Require.finite("x", x);
        pose.pivotY = y;
        showPose();
    }

    /** Whether it is painted above its siblings. */
    public boolean isRaised() {
        return raised != null;
    }

    /** Paints it above its siblings, as while it is dragged. Its place in the layout and in the focus order stays. */
    public void setRaised(boolean above) {
        if (above && raised == null) {
            raised = new RaisedPainter(this);
            raised.attach();
        } else if (!above && raised != null) {
            raised.lower();
            raised = null;
        }
        repaint();
    }

    /** Shows or hides the panel and its content together. Calling this on the content does the same. */
    @Override
    public void setVisible(boolean visible) {
        if (visible != isVisible()) {
            super.setVisible(visible);
            if (projection.hasContent()) {
                content.setVisible(visible);
            }
        }
    }

    @Override
    public boolean isVisible() {
        return super.isVisible() && !collapse.isMeasuring();
    }

    /** AWT repaints after a change of bounds only if this is true. */
    @Override
    public boolean isShowing() {
        return !quiet && super.isShowing();
    }

    /** The content's context, so that a screen reader finds the content in this panel's place. */
    @Override
    public AccessibleContext getAccessibleContext() {
        AccessibleContext context = projection.accessibleBypass().fromAbove();
        if (context == null && accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.FILLER;
                }

                @Override
                public int getAccessibleChildrenCount() {
                    return 0;
                }
            };
        }
        return context == null ? accessibleContext : context;
    }

    @Override
    public Dimension getPreferredSize() {
        return collapse.asked(naturalSize());
    }

    Dimension naturalSize() {
        return super.getPreferredSize();
    }

    @Override
    public Dimension getMinimumSize() {
        return collapse.asked(super.getMinimumSize());
    }

    @Override
    public Dimension getMaximumSize() {
        return collapse.asked(super.getMaximumSize());
    }

    @Override
    public void setLocation(int x, int y) {
        setBounds(x, y, bounds.slot.width, bounds.slot.height);
    }

    @Override
    public void setSize(int width, int height) {
        setBounds(bounds.slot.x, bounds.slot.y, width, height);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        bounds.place(x, y, width, height);
    }

    void setRealBounds(Rectangle real) {
        super.setBounds(real.x, real.y, real.width, real.height);
    }

    @Override
    public void doLayout() {
        bounds.fit();
    }

    @Override
    public boolean contains(int x, int y) {
        return !pose.overlay.isLeaving() && projection.hit(x, y);
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return projection.isPlain();
    }

    @Override
    public void invalidate() {
        if (!projection.isSliding()) {
            super.invalidate();
        }
    }

    @Override
    public void repaint(long time, int x, int y, int width, int height) {
        if (!projection.isSliding()) {
            super.repaint(time, x, y, width, height);
        }
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        projection.release();
        if (raised != null) {
            raised.follow();
        }
    }

    @Override
    public void addNotify() {
        super.addNotify();
        takeOverAccessibleParent();
        if (raised != null) {
            raised.follow();
        }
    }

    /** A tabbed pane makes its page the content's accessible parent, which must be taken over before anybody asks. */
    private void takeOverAccessibleParent() {
        if (getParent() instanceof JTabbedPane) {
            projection.accessibleBypass().fromAbove();
        }
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        if (raised != null && raised.paintsInstead()) {
            return;
        }
        if (projection.isPlain()) {
            super.paintChildren(graphics);
        } else {
            projection.paint((Graphics2D) graphics);
        }
    }

    void paintChildrenPlainly(Graphics graphics) {
        super.paintChildren(graphics);
    }

    boolean isBlended() {
        return pose.isBlended();
    }

    /** Shows an entrance or an exit. A panel that is leaving takes no input. */
    void present(Look look, boolean isLeaving) {
        pose.overlay.present(look, isLeaving);
        showOverlay();
    }

    /** Stops showing a look, unless another presence has put its own in its place. */
    void withdraw(@Nullable Look look) {
        pose.overlay.withdraw(look);
        showOverlay();
    }

    boolean isLeaving() {
        return leaving != null;
    }

    boolean hidesContent() {
        return leaving != null && leaving.hidesContent();
    }

    private void showOverlay() {
        if (pose.overlay.isLeaving() && leaving == null) {
            ExitGuard begun = new ExitGuard(this);
            leaving = begun;
            Focus.leave(this);
            begun.disableHeavyweights(this);
        } else if (!pose.overlay.isLeaving() && leaving != null) {
            leaving.end();
            leaving = null;
        }
        if (collapse.update()) {
            revalidate();
        }
        showPose();
    }

    /** The point of the content that is drawn at a point of this panel, or null if it is scaled to nothing. */
    @Nullable
    Point2D toContent(double x, double y) {
        return projection.toContent(x - 0.5, y - 0.5);
    }

    /** The box in this panel around where an area of the content is drawn. */
    Rectangle fromContent(Rectangle area) {
        return projection.fromContent(area);
    }

    private void changed(double old, double value) {
        if (value != old) {
            showPose();
        }
    }

    private void showPose() {
        quiet = EventQueue.isDispatchThread() && projection.keptBuffers() != null && PoseRepaints.add(this, projection);
        if (quiet) {
            try {
                bounds.fit();
            } finally {
                quiet = false;
            }
            PoseRepaints.add(this, projection);
        } else {
            bounds.fit();
            repaint();
        }
    }
}
