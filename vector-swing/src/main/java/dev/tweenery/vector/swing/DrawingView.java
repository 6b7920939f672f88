package dev.tweenery.vector.swing;

import dev.tweenery.geometry.Size;
import dev.tweenery.shape.Drawing;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.function.Function;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JPanel;

/** Shows a drawing inside its border, as large as fits and at the screen's density. It prefers the drawing's size. */
public sealed class DrawingView extends JPanel permits LottieView {
    private final DrawingPainter painter;

    /** Creates a view that is repainted whenever the drawing changes. It is not opaque. */
    public DrawingView(Drawing drawing) {
        this((DrawingView view) -> drawing);
    }

    /** For a drawing that needs its view. */
    DrawingView(Function<DrawingView, Drawing> drawing) {
        super(null);
        setOpaque(false);
        painter = new DrawingPainter(drawing.apply(this), this::repaint);
    }

    /** What it shows. */
    public Drawing drawing() {
        return painter.drawing();
    }

    @Override
    public Dimension getPreferredSize() {
        if (isPreferredSizeSet()) {
            return super.getPreferredSize();
        }
        Size size = drawing().size();
        Insets border = getInsets();
        return new Dimension((int) Math.ceil(size.width() + border.left + border.right), (int)
                Math.ceil(size.height() + border.top + border.bottom));
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        painter.release();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.ICON;
                }
            };
        }
        return accessibleContext;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Insets border = getInsets();
        painter.paint(
                graphics,
                border.left,
                border.top,
                getWidth() - border.left - border.right,
                getHeight() - border.top - border.bottom);
    }
}
