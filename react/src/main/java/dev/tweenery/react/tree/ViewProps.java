package dev.tweenery.react.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The props of one view. Those that the native driver writes win over those of a render, until it lets go. */
final class ViewProps {
    /** Packages set these for iOS and the web, and Android drops them in silence too. */
    private static final Set<String> FOR_OTHER_PLATFORMS = Set.of("borderCurve", "cursor", "visibility");

    private final ViewNode view;
    private final Map<String, @Nullable Object> rendered = new HashMap<>();
    private final Map<String, Object> animated = new HashMap<>();

    ViewProps(ViewNode view) {
        this.view = view;
    }

    void render(Map<String, @Nullable Object> changes) {
        changes.forEach((name, value) -> {
            rendered.put(name, value);
            if (!animated.containsKey(name)) {
                apply(name, value);
            }
        });
        if (view.drawn != null) {
            view.drawn.rendered();
        }
    }

    void animate(String name, Object value) {
        // A transform that is a list of steps is the view's, and one that is a text is the element's.
        boolean isDrawn =
                view.drawn != null && view.drawn.has(name) && !(name.equals("transform") && value instanceof List);
        String own =
                isDrawn || (view.content != null && view.content.has(name)) ? ComponentContent.PREFIX + name : name;
        animated.put(own, value);
        apply(own, value);
        if (isDrawn) {
            Objects.requireNonNull(view.drawn).rendered();
        }
    }

    void restoreDefaults() {
        List<String> names = List.copyOf(animated.keySet());
        animated.clear();
        names.forEach(name -> apply(name, rendered.get(name)));
    }

    Map<String, @Nullable Object> rendered() {
        return rendered;
    }

    /** Takes from its original what the native driver has written there, as far as that can move a view. */
    void follow(ViewNode original) {
        Map<String, Object> driven = original.props.animated;
        if (!driven.keySet().containsAll(animated.keySet())) {
            restoreDefaults();
        }
        driven.forEach((name, value) -> {
            if (!value.equals(animated.put(name, value))) {
                apply(name, value);
            }
        });
        // These two have setters of their own.
        if (driven.containsKey("transform")) {
            view.placement().share(original.placement());
        }
        if (driven.get("shownValue") instanceof Double) {
            NumberText.setValue(view, original.styles().number(Key.SHOWN_VALUE, 0));
        }
    }

    private void apply(String name, @Nullable Object value) {
        try {
            set(name, value);
        } catch (IllegalArgumentException refusal) {
            set(name, null);
            view.tree.refused(name, String.valueOf(refusal.getMessage()), view.place);
        }
        if (view.field != null) {
            view.field.invalidate();
        }
        view.partChanged();
        view.tree.touch();
    }

    private void set(String name, @Nullable Object value) {
        Key key = Key.named(name);
        LayoutStyles.Setter layoutStyle = LayoutStyles.named(view.tree.mirrored ? Sides.logical(name) : name);
        if (key != null) {
            view.styles().set(key, value);
            changed(key);
        } else if (layoutStyle != null) {
            if (view.layout.set(name, layoutStyle, value)) {
                view.tree.flexbox.gainsChanged();
            }
            view.tree.needLayout();
        } else if (name.equals("transform")) {
            view.placement().set(value);
        } else if (view.field != null && name.equals("edit") && value != null) {
            view.field.correct(Decoder.map(value));
        } else if (view.content != null && name.startsWith(ComponentContent.PREFIX)) {
            view.content.set(name.substring(ComponentContent.PREFIX.length()), value);
        } else if (view.drawn != null && name.startsWith(ComponentContent.PREFIX)) {
            view.drawn.set(name.substring(ComponentContent.PREFIX.length()), value);
        } else if (value != null && !FOR_OTHER_PLATFORMS.contains(name)) {
            throw new IllegalArgumentException("is not supported");
        }
    }

    private void changed(Key key) {
        switch (key.effect) {
            case ORDER -> Objects.requireNonNullElse(view.parent(), view).reorder();
            case LAYOUT -> view.flowChanged();
            case PLACEMENT -> view.placement().invalidate();
            case TEXT -> view.textChanged();
            case NUMBER -> NumberText.write(view);
            case PICTURE -> view.pictureChanged();
            case LISTENER -> view.tree.listenerChanged(view);
            case NONE -> {}
        }
    }
}
