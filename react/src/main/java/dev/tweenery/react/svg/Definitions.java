package dev.tweenery.react.svg;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The elements of one picture that have ids. */
final class Definitions {
    private final Map<String, Element> byId = new HashMap<>();

    void collect(Element root) {
        byId.clear();
        add(root);
    }

    /** What an attribute refers to, if it is a reference. One that leads nowhere is named in a warning. */
    @Nullable
    Element find(Element element, Attribute attribute) {
        if (!(element.object(attribute) instanceof String id)) {
            return null;
        }
        Element found = byId.get(id);
        if (found == null) {
            element.ignore(attribute.prop, "there is no #" + id);
        }
        return found;
    }

    private void add(Element element) {
        if (element.object(Attribute.ID) instanceof String id) {
            byId.putIfAbsent(id, element);
        }
        element.children.forEach(this::add);
    }
}
