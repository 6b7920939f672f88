package dev.tweenery.inspector.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows a node's edges to the properties that it moves, which is how a reader knows a value that has no name. */
final class Destinations {
    private static final int MAX_STEPS = 500;
    private static final int MAX_NAMES = 12;

    private Destinations() {}

    /** Such as "opacity of view 7", the most direct first. */
    static List<String> of(GraphNode value) {
        Map<String, Integer> names = new LinkedHashMap<>();
        List<Step> steps = new ArrayList<>(List.of(new Step(value, "", 0)));
        Set<Step> taken = new HashSet<>(steps);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.node.kind.equals("view") && !step.property.isEmpty()) {
                names.putIfAbsent(step.property + " of " + step.node.name, step.distance);
            } else if (step.node.kind.equals("binding") && !step.node.name.equals("binding")) {
                names.putIfAbsent(step.node.name, step.distance);
            }
            step.node.children.stream()
                    .flatMap(child -> step.onTo(child).stream())
                    .limit(MAX_STEPS - steps.size())
                    .filter(taken::add)
                    .forEachOrdered(steps::add);
        }
        return names.keySet().stream()
                .sorted(Comparator.comparing(names::get))
                .limit(MAX_NAMES)
                .toList();
    }

    /** A node, and the innermost name under which the value has been passed on, if any yet, after so many edges. */
    private record Step(GraphNode node, String property, int distance) {
        List<Step> onTo(GraphNode child) {
            List<Step> named = child.entries.stream()
                    .filter(entry -> property.isEmpty() && entry.node() == node.id)
                    .map(entry -> new Step(child, entry.name(), distance))
                    .toList();
            return named.isEmpty()
                    ? List.of(new Step(child, property, distance + (property.isEmpty() ? 1 : 0)))
                    : named;
        }
    }
}
