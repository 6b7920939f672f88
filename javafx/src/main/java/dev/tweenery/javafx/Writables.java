package dev.tweenery.javafx;

import dev.tweenery.motion.Converter;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;
import java.util.List;
import javafx.beans.property.ReadOnlyProperty;
import javafx.beans.value.WritableDoubleValue;
import javafx.beans.value.WritableFloatValue;
import javafx.beans.value.WritableNumberValue;
import javafx.beans.value.WritableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * JavaFX's properties as the engine's. That of a node is known by the node and its JavaFX name, as the constants in
 * {@link FxProperties} are, so that either takes over from the other. Any other is its own target.
 */
final class Writables {
    private Writables() {}

    static @Nullable Object bean(WritableValue<?> writable) {
        return writable instanceof ReadOnlyProperty<?> property ? property.getBean() : null;
    }

    static Object target(WritableValue<?> writable) {
        return bean(writable) instanceof Node node && isNamed(writable) ? node : writable;
    }

    static String name(WritableValue<?> writable) {
        return isNamed(writable) ? ((ReadOnlyProperty<?>) writable).getName() : "the property";
    }

    static DoubleProperty<Object> number(WritableNumberValue writable) {
        String name = name(writable);
        if (bean(writable) instanceof Region region) {
            // A preferred size has special values, which its constant knows.
            for (DoubleProperty<Region> size : List.of(FxProperties.PREF_WIDTH, FxProperties.PREF_HEIGHT)) {
                if (size.name().equals(name)) {
                    return DoubleProperty.of(name, unused -> size.get(region), (unused, x) -> size.set(region, x));
                }
            }
        }
        return DoubleProperty.of(
                name, unused -> claim(writable).getValue().doubleValue(), (unused, x) -> set(writable, x));
    }

    static Property<Object, Color> color(WritableValue<? super Color> writable) {
        return Property.of(
                name(writable),
                FxConverters.COLOR,
                unused -> colorOf(writable),
                (unused, color) -> StyleGuard.set(writable, color));
    }

    static <V> Property<Object, V> value(WritableValue<V> writable, Converter<V> converter) {
        return Property.of(
                name(writable),
                converter,
                unused -> claim(writable).getValue(),
                (unused, value) -> StyleGuard.set(writable, value));
    }

    /** Makes a property ready for an animation. Getters call this, since a run reads before it starts. */
    static <W extends WritableValue<?>> W claim(W writable) {
        StyleGuard.watch(unbound(writable));
        return writable;
    }

    /** Refuses a bound property. */
    static <W extends WritableValue<?>> W unbound(W writable) {
        if (writable instanceof javafx.beans.property.Property<?> property && property.isBound()) {
            throw new IllegalStateException("cannot animate " + name(writable)
                    + ", because it is bound; unbind it, or animate what it is bound to");
        }
        return writable;
    }

    static Color colorOf(WritableValue<?> writable) {
        return asColor(name(writable), claim(writable).getValue());
    }

    /** No paint counts as transparent. */
    static Color asColor(String name, @Nullable Object paint) {
        if (paint == null) {
            return Color.TRANSPARENT;
        }
        if (paint instanceof Color color) {
            return color;
        }
        throw new IllegalStateException("cannot animate " + name + " as a colour, because it is a "
                + paint.getClass().getSimpleName() + "; set it to a Color first");
    }

    private static boolean isNamed(WritableValue<?> writable) {
        return writable instanceof ReadOnlyProperty<?> property
                && !property.getName().isEmpty();
    }

    private static void set(WritableNumberValue writable, double value) {
        if (writable instanceof WritableDoubleValue exact) {
            StyleGuard.set(exact, value);
        } else if (writable instanceof WritableFloatValue single) {
            StyleGuard.set(single, (Number) (float) value);
        } else {
            StyleGuard.set(writable, (Number) Math.round(value));
        }
    }
}
