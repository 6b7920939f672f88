package dev.tweenery.swing;

import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Font;
import java.util.Locale;
import java.util.Objects;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Holds a component that is away from its place, and hands down to it what it would inherit there. */
class InheritingParent extends JComponent {
    private final Component place;

    InheritingParent(Component place) {
        this.place = place;
    }

    /** AWT reads an ancestor's font from its field, so that alone has to be copied. */
    final void inheritFont() {
        Font font = place.getFont();
        if (!Objects.equals(font, isFontSet() ? getFont() : null)) {
            setFont(font);
        }
    }

    @Override
    public final @Nullable Color getForeground() {
        return place.getForeground();
    }

    @Override
    public final @Nullable Color getBackground() {
        return place.getBackground();
    }

    @Override
    public final Cursor getCursor() {
        return place.getCursor();
    }

    @Override
    public final Locale getLocale() {
        return place.getLocale();
    }
}
