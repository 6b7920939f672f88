package dev.tweenery.react.tree;

import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.component.Prop;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One object of an application's component, and the way from a script's props to its setters. */
final class ComponentContent<T> {
    /** What a render puts before the name of such a prop, to keep it apart from a style of the same name. */
    static final String PREFIX = "prop:";

    private final HostComponent<T> type;
    private final ViewNode view;
    private final Set<String> refused = new HashSet<>();
    final T instance;

    ComponentContent(HostComponent<T> type, ViewNode view) {
        this.type = type;
        this.view = view;
        instance = type.create();
    }

    /** Connects the events, and gives their fallbacks to the props that the first render leaves out. */
    void start(Set<String> rendered) {
        type.props().forEach((name, prop) -> {
            if (prop instanceof Prop.OfEvent<T> event) {
                event.connector().accept(instance, payload -> view.tree.emit(view, name, payload));
            } else if (!rendered.contains(PREFIX + name)) {
                set(name, null);
            }
        });
    }

    boolean has(String name) {
        return type.props().containsKey(name);
    }

    /** A value of the wrong type is reported, once for each prop, and the fallback takes its place. */
    void set(String name, @Nullable Object value) {
        Prop<T> prop = type.props().get(name);
        String rule = prop == null || value == null ? null : brokenRule(prop, value);
        if (rule != null && refused.add(name)) {
            String problem = Decoder.refusal(rule, value).getMessage();
            view.tree.reporter().error("the prop " + name + " of " + type.name() + " " + problem, view.place, false);
        }
        try {
            write(prop, rule == null ? value : null);
        } catch (RuntimeException failure) {
            view.tree
                    .reporter()
                    .error("the prop " + name + " of " + type.name() + " was refused: " + failure, view.place, false);
        }
    }

    @Nullable
    Prop<T> prop(String name) {
        return type.props().get(name);
    }

    void setNumber(String name, double value) {
        if (prop(name) instanceof Prop.OfNumber<T> number) {
            number.setter().accept(instance, value);
            view.tree.touch();
        }
    }

    void setColor(String name, int value) {
        if (prop(name) instanceof Prop.OfColor<T> color) {
            color.setter().accept(instance, value);
            view.tree.touch();
        }
    }

    void dispose() {
        type.dispose(instance);
    }

    private static @Nullable String brokenRule(Prop<?> prop, Object value) {
        if (prop instanceof Prop.OfNumber) {
            return value instanceof Double number && Double.isFinite(number) ? null : "a finite number";
        }
        if (prop instanceof Prop.OfColor) {
            return value instanceof Number ? null : "a colour";
        }
        if (prop instanceof Prop.OfText) {
            return value instanceof String ? null : "a string";
        }
        return value instanceof Boolean ? null : "true or false";
    }

    private void write(@Nullable Prop<T> prop, @Nullable Object value) {
        if (prop instanceof Prop.OfNumber<T> number) {
            number.setter().accept(instance, value == null ? number.fallback() : (Double) value);
        } else if (prop instanceof Prop.OfColor<T> color) {
            color.setter().accept(instance, value == null ? color.fallback() : Decoder.color(value));
        } else if (prop instanceof Prop.OfText<T> text) {
            text.setter().accept(instance, value == null ? text.fallback() : (String) value);
        } else if (prop instanceof Prop.OfFlag<T> flag) {
            flag.setter().accept(instance, value == null ? flag.fallback() : (Boolean) value);
        }
    }
}
