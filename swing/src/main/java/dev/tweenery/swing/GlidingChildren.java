package dev.tweenery.swing;

import dev.tweenery.geometry.Rect;
import dev.tweenery.host.Glides;
import dev.tweenery.transition.Placement;
import java.awt.Component;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Gives a container's children the bounds that their glides show, and gives back the layout's when that needs them. */
final class GlidingChildren {
    final Glides<Component> glides;

    private final JComponent container;

    /** The children that are not in their places. Null stands for a glide that is over. */
    private final Map<Component, @Nullable Placement> away = new LinkedHashMap<>();

    GlidingChildren(JComponent container, Runnable onMove) {
        this.container = container;
        glides = new Glides<>(() -> SwingAnimator.of(container), (child, placement) -> {
            away.put(child, placement);
            onMove.run();
        });
        glides.setSizesGlide(true);
    }

    /** Layouts read bounds as well as write them, and must find what they left. */
    void restore() {
        for (Component child : container.getComponents()) {
            if (away.containsKey(child) || child instanceof MotionPanel) {
                putInPlace(child);
            }
        }
    }

    /** Takes in the layout that has just been made. */
    void measure() {
        glides.begin();
        for (Component child : container.getComponents()) {
            if (child.isVisible()) {
                Rectangle place = Slots.of(child);
                glides.see(child, place.x, place.y, place.width, place.height);
            }
        }
        glides.end();
    }

    /** Moves the children to where their glides are. */
    void show() {
        away.forEach((child, placement) -> {
            if (placement == null) {
                putInPlace(child);
            } else if (container.equals(child.getParent())) {
                Slots.put(child, placement);
            }
        });
        if (!away.isEmpty()) {
            OverlapMarker.update(container);
        }
        away.values().removeIf(placement -> placement == null);
    }

    void replace(Component old, Component next) {
        glides.replace(old, next);
        if (away.containsKey(old)) {
            away.put(next, away.remove(old));
        }
    }

    /** Whether there is nothing to show. */
    boolean isAtRest() {
        return away.isEmpty();
    }

    /** Puts all the children in their places and forgets them. */
    void clear() {
        away.keySet().forEach(this::putInPlace);
        if (!away.isEmpty()) {
            OverlapMarker.update(container);
        }
        glides.clear();
        away.clear();
    }

    private void putInPlace(Component child) {
        Rect place = glides.placeOf(child);
        if (place != null && container.equals(child.getParent())) {
            child.setBounds((int) place.left(), (int) place.top(), (int) place.width(), (int) place.height());
        }
    }
}
