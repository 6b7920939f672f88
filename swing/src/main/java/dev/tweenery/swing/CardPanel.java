package dev.tweenery.swing;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.awt.Component;
import java.awt.ComponentOrientation;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.time.Duration;
import java.util.Objects;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Shows one card at a time, filling the panel, with a transition from each to the next.
 *
 * <p>A card that is not showing follows the panel's look and feel, font, colours and orientation, as in a {@code
 * CardLayout}. The panel does not keep it alive, so there is nothing to remove.
 */
public final class CardPanel extends JComponent implements Accessible {
    private static final Motion USUAL = Motion.spring(Duration.ofMillis(350), 0);

    private final SwingPresence presence = new SwingPresence(this);
    private final HiddenCards hidden = new HiddenCards(this);
    private @Nullable MotionPanel current;

    /** Creates a panel that shows nothing. */
    public CardPanel() {}

    /** The card that is showing or on its way in, or null before the first. */
    public @Nullable JComponent getCard() {
        return current == null ? null : current.getContent();
    }

    /** Makes a card that is built ahead of its first showing follow the theme meanwhile. One that is here is left alone. */
    public void addCard(JComponent card) {
        if (!isAncestorOf(Objects.requireNonNull(card, "card"))) {
            hidden.add(card);
        }
    }

    /** Fades to a card. */
    public void showCard(JComponent card) {
        showCard(card, Effect.FADE, Effect.FADE, USUAL);
    }

    /**
     * Brings a card in from one effect while the present one leaves to another and is then removed. A card that is
     * still leaving turns back. If the focus is in the old card, it goes to the new one at once. The first card is simply
     * there, as is any card while the panel is not showing.
     */
    public void showCard(JComponent card, Effect from, Effect oldTo, Motion motion) {
        SwingAnimator.checkThread();
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(oldTo, "oldTo");
        Objects.requireNonNull(motion, "motion");
        MotionPanel old = current;
        boolean focused = old != null && hasFocusIn(old);
        MotionPanel next = wrapperOf(card);
        if (next.equals(old)) {
            return;
        }
        if (old == null || !isShowing()) {
            removeAll();
            next = new MotionPanel(card);
            add(next);
            current = next;
            revalidate();
            repaint();
        } else {
            presence.enter(next, from, motion);
            current = next;
            setComponentZOrder(next, 0);
            presence.exit(old, oldTo, motion);
        }
        if (focused) {
            focusOn(next);
        }
    }

    @Override
    public void remove(Component card) {
        Wrappers.remove(this, card);
    }

    @Override
    public void remove(int index) {
        Component child = getComponent(index);
        super.remove(index);
        if (child.equals(current)) {
            current = null;
        }
        if (child instanceof MotionPanel wrapper && wrapper.isAncestorOf(wrapper.getContent())) {
            hidden.add(wrapper.getContent());
        }
    }

    @Override
    public void removeAll() {
        while (getComponentCount() > 0) {
            remove(0);
        }
    }

    @Override
    public void updateUI() {
        hidden.inheritFont();
        hidden.forEach(SwingUtilities::updateComponentTreeUI);
    }

    @Override
    public void applyComponentOrientation(ComponentOrientation orientation) {
        super.applyComponentOrientation(orientation);
        hidden.forEach(card -> card.applyComponentOrientation(orientation));
    }

    /** A new font on an ancestor gives no other sign. */
    @Override
    public void invalidate() {
        super.invalidate();
        hidden.inheritFont();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.PANEL;
                }
            };
        }
        return accessibleContext;
    }

    @Override
    public void doLayout() {
        Rectangle room = SwingUtilities.calculateInnerArea(this, null);
        for (Component card : getComponents()) {
            card.setBounds(room);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return isPreferredSizeSet() || current == null ? super.getPreferredSize() : around(current.getPreferredSize());
    }

    @Override
    public Dimension getMinimumSize() {
        return isMinimumSizeSet() || current == null ? super.getMinimumSize() : around(current.getMinimumSize());
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return getComponentCount() < 2;
    }

    private static boolean hasFocusIn(MotionPanel card) {
        Window window = SwingUtilities.getWindowAncestor(card);
        return window != null && card.isAncestorOf(window.getMostRecentFocusOwner());
    }

    /** Gives the focus to a card's first stop, in the order of the Tab key, which goes by the layout. */
    private void focusOn(MotionPanel card) {
        validate();
        Container root = getFocusCycleRootAncestor();
        Component first = root == null ? null : root.getFocusTraversalPolicy().getComponentAfter(root, card);
        if (first != null && card.isAncestorOf(first)) {
            first.requestFocusInWindow();
        }
    }

    private Dimension around(Dimension card) {
        Insets insets = getInsets();
        return new Dimension(card.width + insets.left + insets.right, card.height + insets.top + insets.bottom);
    }

    private MotionPanel wrapperOf(JComponent card) {
        for (Component child : getComponents()) {
            if (child instanceof MotionPanel wrapper && wrapper.getContent().equals(card) && isAncestorOf(card)) {
                return wrapper;
            }
        }
        return new MotionPanel(card);
    }
}
