package dev.tweenery.swing;

import dev.tweenery.host.StateMix;
import java.awt.Color;
import java.awt.EventQueue;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.border.Border;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.UIResource;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a component's colour or border while a state is on. It adopts what others write meanwhile, and at rest
 * puts that very object back.
 *
 * @param <V> the type of the property
 */
final class ColorOverlay<V> implements PropertyChangeListener {
    private record Key(String property) {}

    private final StateMix mix = new StateMix(this::update);
    private final JComponent component;
    private final String property;
    private final Supplier<@Nullable V> getter;
    private final Consumer<@Nullable V> setter;
    private final BiFunction<@Nullable V, StateMix, V> colored;
    private @Nullable V own;
    private @Nullable V shown;
    private boolean writing;

    private ColorOverlay(
            JComponent component,
            String property,
            Supplier<@Nullable V> getter,
            Consumer<@Nullable V> setter,
            BiFunction<@Nullable V, StateMix, V> colored) {
        this.component = component;
        this.property = property;
        this.getter = getter;
        this.setter = setter;
        this.colored = colored;
    }

    static ColorOverlay<?> background(JComponent c) {
        return new ColorOverlay<Color>(
                        c,
                        "background",
                        () -> c.isBackgroundSet() ? c.getBackground() : null,
                        c::setBackground,
                        (own, mix) -> over(
                                own == null && c.getParent() != null
                                        ? c.getParent().getBackground()
                                        : own,
                                mix))
                .shared();
    }

    static ColorOverlay<?> foreground(JComponent c) {
        return new ColorOverlay<Color>(
                        c,
                        "foreground",
                        () -> c.isForegroundSet() ? c.getForeground() : null,
                        c::setForeground,
                        (own, mix) -> over(
                                own == null && c.getParent() != null
                                        ? c.getParent().getForeground()
                                        : own,
                                mix))
                .shared();
    }

    static ColorOverlay<?> border(JComponent c) {
        return new ColorOverlay<Border>(
                        c,
                        "border",
                        c::getBorder,
                        c::setBorder,
                        (own, mix) ->
                                c.getBorder() instanceof TintedBorder tinted ? tinted : new TintedBorder(own, mix))
                .shared();
    }

    StateMix mix() {
        return mix;
    }

    @Override
    public void propertyChange(PropertyChangeEvent event) {
        if (writing) {
            return;
        }
        String name = event.getPropertyName();
        if (property.equals(name)) {
            SwingAnimator.onEventThread(this::update);
        } else if (own != null && !(own instanceof UIResource)) {
            return;
        } else if ("UI".equals(name) && isLookAndFeels(event.getNewValue())) {
            letThemeWrite(component::updateUI);
        } else if (component instanceof JTextComponent
                && property.equals("background")
                && ("enabled".equals(name) || "editable".equals(name))
                && event.getNewValue() instanceof Boolean now) {
            letThemeWrite(() -> component.firePropertyChange(name, !now, now));
        }
    }

    /** Not a UIResource, because Metal and Nimbus would paint their own colours in place of one. */
    private static Color over(@Nullable Color own, StateMix mix) {
        return new Color(mix.over(own == null ? 0 : own.getRGB()), true);
    }

    private ColorOverlay<?> shared() {
        SwingAnimator.checkThread();
        if (component.getClientProperty(new Key(property)) instanceof ColorOverlay<?> known) {
            return known;
        }
        component.putClientProperty(new Key(property), this);
        return this;
    }

    private boolean isLookAndFeels(@Nullable Object ui) {
        ComponentUI standard = UIManager.getUI(component);
        return ui != null && standard != null && standard.getClass().equals(ui.getClass());
    }

    /** The look and feel has taken the stand-in for the application's choice and left it, so it gets another turn. */
    private void letThemeWrite(Runnable again) {
        if (component.getClientProperty(ColorOverlay.class) != null) {
            return;
        }
        EventQueue.invokeLater(() -> {
            restore();
            // The component's other overlays must not answer this with turns of their own.
            component.putClientProperty(ColorOverlay.class, true);
            try {
                again.run();
            } finally {
                component.putClientProperty(ColorOverlay.class, null);
            }
            update();
        });
    }

    private void update() {
        if (mix.isAtRest()) {
            restore();
            return;
        }
        if (shown == null) {
            component.addPropertyChangeListener(this);
        }
        if (!isShown()) {
            own = getter.get();
        }
        shown = colored.apply(own, mix);
        write(shown);
    }

    private void restore() {
        if (isShown()) {
            write(own);
        }
        component.removePropertyChangeListener(this);
        own = null;
        shown = null;
    }

    @SuppressWarnings("ReferenceEquality") // An equal colour may be a UIResource, which the stand-in is not.
    private boolean isShown() {
        return shown != null && getter.get() == shown;
    }

    private void write(@Nullable V value) {
        writing = true;
        try {
            setter.accept(value);
        } finally {
            writing = false;
        }
    }
}
