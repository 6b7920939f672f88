package dev.tweenery.react.tree;

import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.react.component.Prop;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The tree as the native driver sees it. Numbers, colours and transforms that need no layout get primitive setters. The
 * animator may keep a setter for life, so none of them holds a view or the tree.
 */
@SuppressWarnings("ReferenceEquality") // Decoders are told apart by identity.
public final class AnimatedViews implements AnimatedHost<ViewNode> {
    private final ViewTree tree;

    /** Creates the host for a tree. */
    public AnimatedViews(ViewTree tree) {
        this.tree = tree;
    }

    @Override
    public @Nullable ViewNode findView(int tag) {
        return tree.find(tag);
    }

    @Override
    public void set(ViewNode view, String name, Object value) {
        if (view.isMounted()) {
            view.props.animate(name, value);
        }
    }

    @Override
    public void restoreDefaults(ViewNode view) {
        if (view.isMounted()) {
            view.props.restoreDefaults();
        }
    }

    @Override
    public @Nullable ObjDoubleConsumer<ViewNode> numberSetter(ViewNode view, String name) {
        if (view.drawn != null && view.drawn.has(name)) {
            return (target, value) -> Objects.requireNonNull(target.drawn).setNumber(name, value);
        }
        if (view.content != null && view.content.has(name)) {
            return view.content.prop(name) instanceof Prop.OfNumber
                    ? (target, value) -> Objects.requireNonNull(target.content).setNumber(name, value)
                    : null;
        }
        Key key = Key.named(name);
        if (key == Key.SHOWN_VALUE) {
            return NumberText::setValue;
        }
        if (key == null
                || key.effect != Key.Effect.NONE
                || (key.decoder != Decoder.NUMBER && key.decoder != Decoder.RADIUS)) {
            return null;
        }
        // None of these means anything below zero, and a negative radius would be taken for a percentage.
        return (target, value) -> write(target, key, Math.max(0, Decoder.clamp(value)));
    }

    @Override
    public @Nullable ObjIntConsumer<ViewNode> colorSetter(ViewNode view, String name) {
        if (view.drawn != null && view.drawn.has(name)) {
            return (target, value) -> Objects.requireNonNull(target.drawn).setNumber(name, value);
        }
        if (view.content != null && view.content.has(name)) {
            return view.content.prop(name) instanceof Prop.OfColor
                    ? (target, value) -> Objects.requireNonNull(target.content).setColor(name, value)
                    : null;
        }
        Key key = Key.named(name);
        return key == null || key.decoder != Decoder.COLOR ? null : (target, value) -> write(target, key, value);
    }

    @Override
    public @Nullable ObjDoubleConsumer<ViewNode> transformSetter(ViewNode view, int index, String operation) {
        if (!view.placement().isAnimatable(index)) {
            return null;
        }
        return (target, amount) -> {
            target.placement().setAmount(index, amount);
            target.partChanged();
            target.tree.touch();
        };
    }

    private static void write(ViewNode view, Key key, double value) {
        view.styles().setNumber(key, value);
        view.tree.touch();
    }
}
