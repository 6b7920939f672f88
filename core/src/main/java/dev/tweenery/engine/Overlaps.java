package dev.tweenery.engine;

import dev.tweenery.motion.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the properties that write some of the same numbers as another. Only a whole names its parts, so this remembers
 * the wholes that it has seen in order to answer for a part. It keeps names, since a property may hold a view.
 */
public final class Overlaps {
    private final Map<String, List<String>> wholesByPart = new HashMap<>();

    /** Creates a memory of no wholes. */
    public Overlaps() {}

    /** The names of the other properties that an owner of this one cannot share an object with. Do not change the list. */
    public List<String> rivalsOf(Property<?, ?> property) {
        if (property.parts().isEmpty()) {
            List<String> wholes = wholesByPart.isEmpty() ? null : wholesByPart.get(property.name());
            return wholes == null ? Collections.emptyList() : wholes;
        }
        List<String> rivals = new ArrayList<>();
        for (Property<?, ?> part : property.parts()) {
            List<String> wholes = wholesByPart.computeIfAbsent(part.name(), unused -> new ArrayList<>());
            if (!wholes.contains(property.name())) {
                wholes.add(property.name());
            }
            rivals.add(part.name());
            rivals.addAll(wholes);
        }
        rivals.removeIf(property.name()::equals);
        return rivals;
    }
}
