package dev.tweenery.swing;

import java.awt.CardLayout;
import java.awt.Component;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the name of a card. {@link CardLayout} has no getter for it, but its serial form, which is specified, has a table
 * of each name and then its card. Nothing is stored or read back, and the components themselves are left out.
 */
final class CardNames extends ObjectOutputStream {
    private final Component card;
    private String latest = "";
    private String name = "";

    private CardNames(Component card) throws IOException {
        super(OutputStream.nullOutputStream());
        this.card = card;
        enableReplaceObject(true);
    }

    static String of(CardLayout layout, Component card) {
        try (CardNames names = new CardNames(card)) {
            names.writeObject(layout);
            return names.name;
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot read a card's name; add a new MotionPanel(card) to the container yourself", failure);
        }
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
        if (object instanceof String text) {
            latest = text;
        } else if (card.equals(object)) {
            name = latest;
        }
        return object instanceof Component ? null : object;
    }
}
