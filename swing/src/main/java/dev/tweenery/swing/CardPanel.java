package dev.tweenery.swing;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows one card at a time, filling the panel, with a transition from each to the next. */
public final class CardPanel extends JComponent {
    private static final Motion USUAL = Motion.spring(Duration.ofMillis(350), 0);

    private final SwingPresence presence = new SwingPresence(this);
    private @Nullable MotionPanel current;

    /** Creates a panel that shows nothing. */
    public CardPanel() {}

    /** The card that is showing or on its way in, or null before the first. */
    public @Nullable JComponent getCard() {
        return current == null ? null : current.getContent();
    }

    /** Fades to a card. */
    public void showCard(JComponent card) {
        showCard(card, Effect.FADE, Effect.FADE, USUAL);
    }

    /**
     * Brings a card in from one effect while the present one leaves to another and is then removed. A card that is
     * still leaving turns back. The first card is simply there.
     */
    public void showCard(JComponent card, Effect from, Effect oldTo, Motion motion) {
        SwingAnimator.checkThread();
        Objects.requireNonNull(oldTo, "oldTo");
        MotionPanel old = current;
        MotionPanel next = wrapperOf(card);
        if (next.equals(old)) {
            return;
        }
        if (old == null) {
            add(next);
            current = next;
            revalidate();
            return;
        }
        presence.enter(next, from, motion);
        current = next;
        setComponentZOrder(next, 0);
        presence.exit(old, oldTo, motion);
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
