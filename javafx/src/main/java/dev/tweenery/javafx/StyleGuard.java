package dev.tweenery.javafx;

import dev.tweenery.engine.Owner;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.Property;
import javafx.beans.value.WritableDoubleValue;
import javafx.beans.value.WritableValue;
import javafx.css.StyleOrigin;
import javafx.css.StyleableProperty;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import org.jspecify.annotations.Nullable;

/**
 * Undoes what CSS writes to a node's property while an animation owns it, before that can be laid out or
 * drawn. It lives in the node's properties.
 *
 * <p>CSS spares only a bound property, and binding would make the application's own setters throw.
 */
final class StyleGuard implements InvalidationListener {
    private final Node node;
    private final Property<Object> property;
    private final @Nullable WritableDoubleValue numeric;

    /** The engine finds the property's owner by the name of this. */
    private final dev.tweenery.motion.Property<?, ?> key;

    // The last value that was not CSS's. A number is kept unboxed.
    private double number;
    private @Nullable Object value;

    /** CSS keeps the first value that it replaces, and returns to it whenever no rule applies, even long after. */
    private @Nullable Object keptByCss;

    private boolean writing;

    private StyleGuard(Node node, Property<Object> property) {
        this.node = node;
        this.property = property;
        numeric = (Object) property instanceof WritableDoubleValue exact ? exact : null;
        key = Writables.color(property);
    }

    /** Writes a number for an animation. */
    static void set(WritableDoubleValue writable, double next) {
        if (FxEngine.isWritingFrame()) {
            writable.set(next);
        } else {
            set(writable, (Number) next);
        }
    }

    /** Writes any other value for an animation. A frame does not look for the guard, which hears of the write anyway. */
    static <V> void set(WritableValue<V> writable, V next) {
        StyleGuard guard = FxEngine.isWritingFrame() ? null : of(writable);
        if (guard == null) {
            writable.setValue(next);
        } else {
            guard.write(next);
        }
    }

    /** Guards the present value of a property that an animation is about to own. */
    static void watch(WritableValue<?> writable) {
        StyleGuard guard = of(writable);
        if (guard != null) {
            guard.remember();
        }
    }

    /** Null if CSS cannot set the property. */
    @SuppressWarnings("unchecked") // It is only given values that were meant for it.
    private static @Nullable StyleGuard of(WritableValue<?> writable) {
        if (!(writable instanceof StyleableProperty && Writables.target(writable) instanceof Node node)) {
            return null;
        }
        StyleGuard guard = (StyleGuard) node.getProperties().get(writable);
        if (guard == null) {
            guard = new StyleGuard(node, (Property<Object>) writable);
            node.getProperties().put(writable, guard);
            guard.property.addListener(guard);
        }
        return guard;
    }

    @Override
    public void invalidated(Observable unused) {
        if (writing || FxEngine.isWritingFrame()) {
            remember();
        } else {
            writtenByAnother();
        }
    }

    /** Reading also makes the property report its next change. */
    private void remember() {
        if (numeric != null) {
            number = numeric.get();
        } else {
            value = property.getValue();
        }
    }

    private void writtenByAnother() {
        Object present = property.getValue();
        Owner owner = Platform.isFxApplicationThread() && !property.isBound() ? owner() : null;
        if ((owner == null && keptByCss == null) || !isCssWriting()) {
            remember();
        } else if (owner != null) {
            keptByCss = keptByCss == null ? last() : keptByCss;
            // A run on the colour of a background owns no more of it.
            write(
                    value instanceof Background own
                                    && owner.property().converter().equals(FxConverters.COLOR)
                            ? Backgrounds.withPaint((Background) present, Backgrounds.paintOf(own))
                            : last());
        } else if (Objects.equals(present, keptByCss)) {
            write(last());
            Platform.runLater(() -> yieldIfRuled(present));
        }
    }

    /** Only after CSS has written does the origin show whether a rule happened to have the value that CSS kept. */
    @SuppressWarnings("unchecked")
    private void yieldIfRuled(Object ruled) {
        StyleableProperty<Object> styleable = (StyleableProperty<Object>) property;
        StyleOrigin origin = styleable.getStyleOrigin();
        if (origin != null && origin != StyleOrigin.USER && !property.isBound() && owner() == null) {
            Object own = last();
            quietly(() -> styleable.applyStyle(origin, ruled));
            value = own;
            number = own instanceof Double exact ? exact : 0;
        }
    }

    private @Nullable Object last() {
        return numeric != null ? (Object) number : value;
    }

    private void write(@Nullable Object own) {
        quietly(() -> property.setValue(own));
    }

    private void quietly(Runnable write) {
        writing = true;
        try {
            write.run();
            remember();
        } finally {
            writing = false;
        }
    }

    private @Nullable Owner owner() {
        return FxEngine.get().owners().writerOf(node, key);
    }

    /**
     * Whether the write has come through {@link StyleableProperty#applyStyle}, with no code of the application's between. A
     * property's style origin changes only after its listeners have been called, so it cannot say.
     */
    private static boolean isCssWriting() {
        return StackWalker.getInstance()
                .walk(frames -> frames.dropWhile(frame -> frame.getClassName().equals(StyleGuard.class.getName()))
                        .takeWhile(frame -> frame.getClassName().startsWith("javafx.")
                                || frame.getClassName().startsWith("com.sun.javafx."))
                        .anyMatch(frame -> frame.getMethodName().equals("applyStyle")));
    }
}
