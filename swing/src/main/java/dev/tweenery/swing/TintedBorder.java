package dev.tweenery.swing;

import dev.tweenery.host.StateMix;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.border.Border;
import javax.swing.border.CompoundBorder;
import org.jspecify.annotations.Nullable;

/**
 * Any border in the colours of a component's states. It is a compound border, since looks and feels search those for
 * their own, to learn the shape of the component.
 */
@SuppressWarnings("serial") // It is a component's border only while a state is on.
final class TintedBorder extends CompoundBorder {
    private final StateMix mix;
    private @Nullable BufferedImage buffer;

    TintedBorder(@Nullable Border own, StateMix mix) {
        super(own, null);
        this.mix = mix;
    }

    @Override
    public boolean isBorderOpaque() {
        return false;
    }

    @Override
    public void paintBorder(Component component, Graphics graphics, int x, int y, int width, int height) {
        if (!(graphics instanceof Graphics2D screen) || width <= 0 || height <= 0) {
            super.paintBorder(component, graphics, x, y, width, height);
            return;
        }
        AffineTransform toDevice = screen.getTransform();
        Rectangle area = new Rectangle(x, y, width, height);
        if (component.isShowing() && component instanceof JComponent swing) {
            area = area.intersection(swing.getVisibleRect()); // A scrolled view may be far larger than the screen.
        }
        Rectangle pixels = toDevice.createTransformedShape(area).getBounds();
        if (pixels.isEmpty()) {
            return;
        }
        if (buffer == null || buffer.getWidth() != pixels.width || buffer.getHeight() != pixels.height) {
            buffer = new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_ARGB);
        }
        int[] argb = ((DataBufferInt) buffer.getRaster().getDataBuffer()).getData();
        Arrays.fill(argb, 0);
        Graphics2D off = buffer.createGraphics();
        off.translate(-pixels.x, -pixels.y);
        off.transform(toDevice);
        super.paintBorder(component, off, x, y, width, height);
        if (!recolor(argb)) {
            off.setColor(new Color(mix.over(0), true));
            off.fillRect(x, y, width, height);
            off.setComposite(AlphaComposite.Clear);
            off.fillRect(x + 1, y + 1, width - 2, height - 2);
        }
        off.dispose();
        Graphics2D direct = (Graphics2D) screen.create();
        direct.setTransform(new AffineTransform());
        direct.drawImage(buffer, pixels.x, pixels.y, null);
        direct.dispose();
    }

    /** Each pixel keeps its coverage. Answers whether there were any. */
    private boolean recolor(int[] argb) {
        int from = 0;
        int to = 0;
        for (int i = 0; i < argb.length; i++) {
            int coverage = argb[i] >>> 24;
            if (coverage != 0) {
                if (argb[i] != from) {
                    from = argb[i];
                    int mixed = mix.over(from | 0xFF000000);
                    to = ((mixed >>> 24) * coverage / 255) << 24 | (mixed & 0xFFFFFF);
                }
                argb[i] = to;
            }
        }
        return from != 0;
    }
}
