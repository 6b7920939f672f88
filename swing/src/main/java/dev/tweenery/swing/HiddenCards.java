package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Font;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * The cards of a {@link CardPanel} that are not showing. Each has a parent of its own, which only the card holds, so a card
 * is here for just as long as the application can show it again.
 */
final class HiddenCards {
    private final CardPanel panel;
    private final Set<InheritingParent> parents = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable Font font;

    HiddenCards(CardPanel panel) {
        this.panel = panel;
    }

    void add(JComponent card) {
        inheritFont();
        InheritingParent parent = new InheritingParent(panel);
        parent.inheritFont();
        parent.add(card);
        parents.add(parent);
    }

    void inheritFont() {
        // Swing invalidates from any thread, and a new font takes this lock too.
        synchronized (panel.getTreeLock()) {
            if (!Objects.equals(font, panel.getFont())) {
                font = panel.getFont();
                parents.forEach(InheritingParent::inheritFont);
            }
        }
    }

    void forEach(Consumer<Component> action) {
        for (InheritingParent parent : List.copyOf(parents)) {
            if (parent.getComponentCount() == 0) {
                parents.remove(parent); // The card is showing again, or has been put elsewhere.
            } else {
                action.accept(parent.getComponent(0));
            }
        }
    }
}
