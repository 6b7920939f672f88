package dev.tweenery.javafx;

import dev.tweenery.host.StateMix;
import java.util.function.BiFunction;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.css.StyleableObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a node's paint, background or border while a state is on. It adopts what CSS or the application writes
 * meanwhile, and never changes the property's style origin, so CSS goes on treating the property as its own.
 *
 * @param <V> the type of the property
 */
final class PaintOverlay<V> {
    private record Key(String property) {}

    private final StateMix mix = new StateMix(this::update);
    private final InvalidationListener written = unused -> update();
    private final ObjectProperty<V> property;
    private final BiFunction<@Nullable V, StateMix, V> colored;
    private @Nullable V own;
    private @Nullable V shown;
    private boolean writing;

    private PaintOverlay(ObjectProperty<V> property, BiFunction<@Nullable V, StateMix, V> colored) {
        this.property = property;
        this.colored = colored;
    }

    static <V> PaintOverlay<?> of(Node node, ObjectProperty<V> property, BiFunction<@Nullable V, StateMix, V> colored) {
        Writables.unbound(property);
        return (PaintOverlay<?>) node.getProperties()
                .computeIfAbsent(new Key(property.getName()), unused -> new PaintOverlay<>(property, colored));
    }

    StateMix mix() {
        return mix;
    }

    @SuppressWarnings("ReferenceEquality") // Only the very object that was written is the stand-in.
    private void update() {
        if (writing) {
            return;
        }
        boolean standing = shown != null && property.get() == shown;
        if (mix.isAtRest() || property.isBound()) {
            property.removeListener(written);
            if (standing && !property.isBound()) {
                write(own);
            }
            own = null;
            shown = null;
            return;
        }
        if (shown == null) {
            property.addListener(written);
        }
        if (!standing) {
            own = property.get();
        }
        shown = colored.apply(own, mix);
        write(shown);
    }

    private void write(@Nullable V value) {
        writing = true;
        try {
            if (property instanceof StyleableObjectProperty<V> styled) {
                styled.applyStyle(styled.getStyleOrigin(), value);
            } else {
                property.set(value);
            }
            property.get(); // Only a property that has been read reports its next change.
        } finally {
            writing = false;
        }
    }
}
