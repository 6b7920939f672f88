package dev.tweenery.react.swing;

import dev.tweenery.react.swing.paint.Java2dCanvas;
import dev.tweenery.react.view.Semantics.State;
import dev.tweenery.react.view.View;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusListener;
import java.awt.geom.Rectangle2D;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleComponent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Where a view is, for a screen reader. Its looks and its place are the script's, so they cannot be set, and its focus
 * is announced as one of its states.
 */
final class AccessibleBox implements AccessibleComponent {
    private final AccessibleView element;

    AccessibleBox(AccessibleView element) {
        this.element = element;
    }

    @Override
    public Rectangle getBounds() {
        Rectangle bounds = inPanel(element.view);
        if (element.getAccessibleParent() instanceof AccessibleView parent) {
            Rectangle outer = inPanel(parent.view);
            bounds.translate(-outer.x, -outer.y);
        }
        return bounds;
    }

    @Override
    public Point getLocation() {
        return getBounds().getLocation();
    }

    @Override
    public Dimension getSize() {
        return getBounds().getSize();
    }

    @Override
    public @Nullable Point getLocationOnScreen() {
        if (!panel().isShowing()) {
            return null;
        }
        Point point = inPanel(element.view).getLocation();
        SwingUtilities.convertPointToScreen(point, panel());
        return point;
    }

    @Override
    public boolean contains(Point point) {
        return new Rectangle(getSize()).contains(point);
    }

    @Override
    public @Nullable Accessible getAccessibleAt(Point point) {
        return AccessibleOutline.childAt(element.children(), point);
    }

    @Override
    public boolean isEnabled() {
        return panel().isEnabled() && !element.semantics().states().contains(State.DISABLED);
    }

    @Override
    public boolean isVisible() {
        return element.view.isVisible();
    }

    /** False while it is scrolled out of sight. */
    @Override
    public boolean isShowing() {
        Rectangle shown = inPanel(element.view);
        for (View at = element.view.parent(); at != null; at = at.parent()) {
            if (at.box().clips() || at.parent() == null) {
                shown = shown.intersection(inPanel(at));
            }
        }
        return panel().isShowing() && isVisible() && !shown.isEmpty();
    }

    @Override
    public boolean isFocusTraversable() {
        return Roles.isFocusable(element.view);
    }

    @Override
    public void requestFocus() {
        element.outline.perform(element.view, "focus");
    }

    @Override
    public Color getBackground() {
        return new Color(element.view.box().backgroundColor(), true);
    }

    @Override
    public Color getForeground() {
        return panel().getForeground();
    }

    @Override
    public Cursor getCursor() {
        return panel().getCursor();
    }

    @Override
    public Font getFont() {
        return panel().getFont();
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return panel().getFontMetrics(font);
    }

    @Override
    public void setBackground(Color color) {}

    @Override
    public void setForeground(Color color) {}

    @Override
    public void setCursor(Cursor cursor) {}

    @Override
    public void setFont(Font font) {}

    @Override
    public void setEnabled(boolean enabled) {}

    @Override
    public void setVisible(boolean visible) {}

    @Override
    public void setLocation(Point point) {}

    @Override
    public void setBounds(Rectangle bounds) {}

    @Override
    public void setSize(Dimension size) {}

    @Override
    public void addFocusListener(FocusListener listener) {}

    @Override
    public void removeFocusListener(FocusListener listener) {}

    private JComponent panel() {
        return element.outline.panel;
    }

    private static Rectangle inPanel(View view) {
        return Java2dCanvas.inRoot(view, new Rectangle2D.Double(0, 0, view.width(), view.height()))
                .getBounds();
    }
}
