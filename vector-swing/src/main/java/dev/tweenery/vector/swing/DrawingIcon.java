package dev.tweenery.vector.swing;

import dev.tweenery.check.Require;
import dev.tweenery.shape.Drawing;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;

/** Shows a drawing as the icon of a button, a label, a tab or a cell, at the screen's density. */
public sealed class DrawingIcon implements Icon permits LottieIcon {
    private final DrawingPainter painter;
    private final int width;
    private final int height;

    /**
     * Creates an icon in which the drawing is as large as fits.
     *
     * @param owner what to repaint when the drawing changes: the button, or the table whose cells show the icon
     */
    public DrawingIcon(Component owner, Drawing drawing, int width, int height) {
        this.width = (int) Require.notNegative("width", width);
        this.height = (int) Require.notNegative("height", height);
        painter = new DrawingPainter(drawing, owner::repaint);
    }

    /** What it shows. */
    public Drawing drawing() {
        return painter.drawing();
    }

    @Override
    public int getIconWidth() {
        return width;
    }

    @Override
    public int getIconHeight() {
        return height;
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        painter.paint(graphics, x, y, width, height);
    }
}
