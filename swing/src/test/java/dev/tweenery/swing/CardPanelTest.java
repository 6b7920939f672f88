package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import java.awt.Color;
import java.awt.Component;
import java.awt.ComponentOrientation;
import java.awt.event.KeyEvent;
import java.lang.ref.WeakReference;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import javax.swing.plaf.synth.SynthButtonUI;
import org.junit.jupiter.api.Test;

class CardPanelTest extends NavigationRig {
    private final CardPanel cards = get(CardPanel::new);

    private void go(JComponent card) {
        ui(() -> cards.showCard(card, Effect.FADE, Effect.FADE, SECOND));
    }

    private static JPanel page(Component... children) {
        JPanel page = new JPanel();
        List.of(children).forEach(page::add);
        return page;
    }

    @Test
    void hiddenCardsFollowTheThemeFontColoursAndOrientation() {
        JButton open = get(JButton::new);
        JButton about = get(JButton::new);
        JComponent home = get(() -> bare(open));
        JComponent around = get(() -> bare(cards));
        go(home);
        ui(() -> cards.addCard(about));
        JFrame window = show(around);
        go(get(JPanel::new));
        play(1000);
        ui(() -> {
            assertThat(home.isShowing()).isFalse();
            theme(new NimbusLookAndFeel(), window);
            window.validate();
            around.setFont(LARGE);
            around.setForeground(Color.RED);
            window.applyComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
            assertThat(List.of(open.getUI(), about.getUI())).hasOnlyElementsOfType(SynthButtonUI.class);
            assertThat(home.getFont()).isEqualTo(LARGE);
            assertThat(home.getForeground()).isEqualTo(Color.RED);
            assertThat(open.getComponentOrientation().isLeftToRight()).isFalse();
        });
    }

    @Test
    void aCardThatTheApplicationHasDroppedIsCollected() {
        WeakReference<JComponent> first = get(() -> {
            JPanel card = new JPanel();
            cards.showCard(card);
            return new WeakReference<>(card);
        });
        show(cards);
        go(get(JPanel::new));
        play(1000);
        awaitCollected(first);
    }

    @Test
    void changesBeforeTheFirstShowingAreSimplyMade() {
        go(get(() -> block(Color.RED, 1, 1)));
        go(get(() -> block(Color.BLUE, 1, 1)));
        show(cards);
        awaitPixel(50, 50, Color.BLUE);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void theKeysGoToTheNewCardAtOnceAndComeBackWithTheOld() {
        JTextField outside = get(() -> new JTextField(5));
        JTextField old = get(() -> new JTextField(5));
        JTextField next = get(() -> new JTextField(5));
        JPanel first = get(() -> page(old));
        JPanel second = get(() -> page(new JLabel("To"), next, new JTextField(5)));
        go(first);
        show(get(() -> page(cards, outside)));
        focus(old);
        go(second);
        play(300);
        awaitValue(next::isFocusOwner, true);
        type(KeyEvent.VK_A);
        awaitValue(next::getText, "a");
        go(first);
        awaitValue(old::isFocusOwner, true);
        assertThat(get(() -> old.getText())).isEmpty();

        focus(outside);
        go(second);
        play(1000);
        type(KeyEvent.VK_B);
        awaitValue(outside::getText, "b");
    }

    @Test
    void aScreenReaderFindsTheCardAsThePanelsOwnChild() {
        JPanel second = get(() -> page(new JButton("Send")));
        go(get(() -> page(new JButton("Save"))));
        JFrame window = show(cards);
        assertThat(get(() -> buttonsReadIn(window))).containsExactly("Save");
        go(second);
        play(1000);
        assertThat(get(() -> buttonsReadIn(window))).containsExactly("Send");
        ui(() -> {
            AccessibleContext card = second.getAccessibleContext();
            assertThat(cards.getAccessibleContext().getAccessibleChild(0).getAccessibleContext())
                    .isSameAs(card);
            assertThat(card.getAccessibleParent().getAccessibleContext()).isSameAs(cards.getAccessibleContext());
            assertThat(card.getAccessibleIndexInParent()).isZero();
        });
    }

    @Test
    void aLeavingCardLosesTheKeysEvenToACardWithNoFields() {
        JTextField outside = get(() -> new JTextField(5));
        JTextField old = get(() -> new JTextField(5));
        go(get(() -> page(old)));
        show(get(() -> page(cards, outside)));
        focus(old);
        go(get(() -> page(new JLabel("Sent"))));
        play(300);
        awaitValue(outside::isFocusOwner, true);
        type(KeyEvent.VK_TAB);
        type(KeyEvent.VK_A);
        awaitValue(outside::getText, "a");
        assertThat(get(() -> old.getText())).isEmpty();
    }
}
