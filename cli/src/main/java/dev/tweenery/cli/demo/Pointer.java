package dev.tweenery.cli.demo;

import dev.tweenery.cli.demo.scenes.Style;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A mouse for components that have no window: it finds targets and sends events as AWT would. */
final class Pointer {
    private final JComponent root;
    private final Point at = new Point(760, 470);
    private @Nullable Component hovered;
    private @Nullable Component pressed;
    private boolean dragged;

    Pointer(JComponent root) {
        this.root = root;
    }

    Point position() {
        return new Point(at);
    }

    void moveTo(int x, int y, long millis) {
        at.setLocation(x, y);
        Component over = target(root, x, y);
        if (!Objects.equals(over, hovered)) {
            send(hovered, MouseEvent.MOUSE_EXITED, MouseEvent.NOBUTTON, millis);
            send(over, MouseEvent.MOUSE_ENTERED, MouseEvent.NOBUTTON, millis);
            hovered = over;
        }
        if (pressed == null) {
            send(over, MouseEvent.MOUSE_MOVED, MouseEvent.NOBUTTON, millis);
        } else {
            dragged = true;
            send(pressed, MouseEvent.MOUSE_DRAGGED, MouseEvent.NOBUTTON, millis);
        }
    }

    void press(long millis) {
        dragged = false;
        pressed = target(root, at.x, at.y);
        send(pressed, MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON1, millis);
    }

    void release(long millis) {
        Component held = pressed;
        pressed = null;
        send(held, MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON1, millis);
        if (!dragged) {
            send(held, MouseEvent.MOUSE_CLICKED, MouseEvent.BUTTON1, millis);
        }
    }

    void wheel(int notches, long millis) {
        Component over = target(root, at.x, at.y);
        if (over != null) {
            over.dispatchEvent(new MouseWheelEvent(
                    over,
                    MouseEvent.MOUSE_WHEEL,
                    millis,
                    0,
                    0,
                    0,
                    at.x,
                    at.y,
                    0,
                    false,
                    MouseWheelEvent.WHEEL_UNIT_SCROLL,
                    3,
                    notches));
        }
    }

    Point centerOf(String name) {
        Component found = Objects.requireNonNull(find(root, name), name);
        return SwingUtilities.convertPoint(found, found.getWidth() / 2, found.getHeight() / 2, root);
    }

    void paint(Graphics plain) {
        Graphics2D graphics = Style.smooth(plain);
        double radius = pressed == null ? 8 : 11;
        Shape dot = new Ellipse2D.Double(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
        graphics.setColor(new Color(0x99ffffff, true));
        graphics.fill(dot);
        graphics.setColor(Style.BACKGROUND);
        graphics.draw(dot);
        graphics.dispose();
    }

    private void send(@Nullable Component to, int id, int button, long millis) {
        if (to != null) {
            Point local = SwingUtilities.convertPoint(root, at, to);
            int modifiers = pressed == null ? 0 : InputEvent.BUTTON1_DOWN_MASK;
            to.dispatchEvent(new MouseEvent(to, id, millis, modifiers, local.x, local.y, at.x, at.y, 1, false, button));
        }
    }

    private static @Nullable Component target(Component part, int x, int y) {
        if (!part.isVisible() || !part.contains(x, y)) {
            return null;
        }
        for (Component child : children(part)) {
            Component deeper = target(child, x - child.getX(), y - child.getY());
            if (deeper != null) {
                return deeper;
            }
        }
        return part.getMouseListeners().length + part.getMouseWheelListeners().length > 0 ? part : null;
    }

    private static @Nullable Component find(Component part, String name) {
        if (name.equals(part.getName()) || (part instanceof AbstractButton button && name.equals(button.getText()))) {
            return part;
        }
        return children(part).stream()
                .map(child -> find(child, name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static List<Component> children(Component part) {
        return part instanceof Container parent ? List.of(parent.getComponents()) : List.of();
    }
}
