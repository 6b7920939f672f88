package dev.tweenery.motion.run;

import dev.tweenery.motion.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the properties that write some of the same numbers as another. Only a whole names its parts, so this remembers
 * the wholes that it has seen in order to answer for a part.
 */
public final class Overlaps {
    private final Map<String, Map<String, Property<?, ?>>> wholesByPart = new HashMap<>();

    /** Creates a memory of no wholes. */
    public Overlaps() {}

    /** The other properties that a run on this one cannot share an object with. */
    public List<Property<?, ?>> rivalsOf(Property<?, ?> property) {
        if (property.parts().isEmpty()) {
            Map<String, Property<?, ?>> wholes = wholesByPart.isEmpty() ? null : wholesByPart.get(property.name());
            return wholes == null ? List.of() : new ArrayList<>(wholes.values());
        }
        List<Property<?, ?>> rivals = new ArrayList<>(property.parts());
        for (Property<?, ?> part : property.parts()) {
            Map<String, Property<?, ?>> wholes = wholesByPart.computeIfAbsent(part.name(), unused -> new HashMap<>());
            wholes.put(property.name(), property);
            rivals.addAll(wholes.values());
        }
        rivals.removeIf(rival -> rival.name().equals(property.name()));
        return rivals;
    }
}
