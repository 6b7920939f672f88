package dev.tweenery.cli.demo.mail;

import dev.tweenery.cli.demo.scenes.Style;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;

/** A contact's initial on a disc. */
record Avatar(String contact) implements Icon {
    private static final int SIZE = 32;

    @Override
    public void paintIcon(Component owner, Graphics plain, int x, int y) {
        Graphics2D graphics = Style.smooth(plain);
        graphics.setColor(Color.getHSBColor(Math.floorMod(contact.hashCode(), 360) / 360f, 0.55f, 0.7f));
        graphics.fillOval(x, y, SIZE, SIZE);
        graphics.setColor(Color.WHITE);
        graphics.setFont(owner.getFont().deriveFont(Font.BOLD, 15));
        String initial = contact.substring(0, 1);
        graphics.drawString(initial, x + (SIZE - graphics.getFontMetrics().stringWidth(initial)) / 2, y + 21);
        graphics.dispose();
    }

    @Override
    public int getIconWidth() {
        return SIZE;
    }

    @Override
    public int getIconHeight() {
        return SIZE;
    }
}
