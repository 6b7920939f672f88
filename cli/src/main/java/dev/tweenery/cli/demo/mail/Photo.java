package dev.tweenery.cli.demo.mail;

import dev.tweenery.cli.demo.scenes.Style;
import java.awt.Color;
import java.awt.Component;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;

/** Mountains at dusk, drawn to fill the component that shows them, and framed while it has the focus. */
final class Photo implements Icon {
    @Override
    public void paintIcon(Component owner, Graphics plain, int x, int y) {
        Graphics2D graphics = Style.smooth(plain);
        graphics.scale(owner.getWidth() / 120.0, owner.getHeight() / 80.0);
        graphics.setPaint(new GradientPaint(0, 0, new Color(0x6366f1), 0, 60, new Color(0xfda4af)));
        graphics.fillRect(0, 0, 120, 80);
        graphics.setColor(new Color(0xfff7ed));
        graphics.fillOval(78, 20, 18, 18);
        graphics.setColor(new Color(0x5b4b9e));
        graphics.fillPolygon(new int[] {0, 0, 30, 58, 80, 120, 120}, new int[] {80, 52, 26, 54, 40, 62, 80}, 7);
        graphics.setColor(new Color(0x2e2a66));
        graphics.fillPolygon(new int[] {0, 0, 44, 72, 102, 120, 120}, new int[] {80, 70, 52, 68, 50, 58, 80}, 7);
        if (owner.hasFocus()) {
            graphics.setColor(Color.WHITE);
            graphics.drawRect(0, 0, 120, 80);
        }
        graphics.dispose();
    }

    @Override
    public int getIconWidth() {
        return 120;
    }

    @Override
    public int getIconHeight() {
        return 80;
    }
}
