package dev.tweenery.inspector.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Looks for nodes that should have been dropped, among those that are left when a recording ends. Being left is no
 * fault in itself, since the views may still be there.
 */
record Leaks(Collection<GraphNode> live, Frames frames) {
    private static final String KIND = "Nodes never dropped";
    private static final Set<String> USERS = Set.of("view", "binding", "listener", "tracking");
    private static final long TIME_TO_MOUNT = 500_000_000;
    private static final int PILE = 50;
    private static final int HEAP = 500;
    private static final int FRAMES_OF_GROWTH = 20;
    private static final int NAMES_SHOWN = 5;

    /** The graph has grown in so many frames without ever losing a node. */
    List<Finding> find(Set<Integer> moving, int framesGrowing) {
        List<Finding> findings = new ArrayList<>();
        List<GraphNode> unused = unused(moving);
        if (!unused.isEmpty()) {
            String names =
                    unused.stream().limit(NAMES_SHOWN).map(node -> node.name).collect(Collectors.joining(", "));
            String detail = (unused.size() == 1 ? "1 node leads" : unused.size() + " nodes lead")
                    + " to no view and no listener: " + names + (unused.size() > NAMES_SHOWN ? " and more." : ".");
            findings.add(finding(detail, unused.get(0), List.of()));
        }
        live.stream()
                .filter(node ->
                        !node.lostChild && node.framesGaining >= FRAMES_OF_GROWTH && node.children.size() >= PILE)
                .limit(NAMES_SHOWN)
                .forEach(node -> {
                    String detail = node.name + " gathered " + node.children.size() + " readers over "
                            + node.framesGaining + " frames, and never lost one.";
                    findings.add(finding(detail, node, List.of()));
                });
        List<GraphNode> drawable = live.stream().filter(GraphNode::isDrawable).toList();
        if (findings.isEmpty() && framesGrowing >= FRAMES_OF_GROWTH && drawable.size() >= HEAP) {
            GraphNode newest = drawable.get(drawable.size() - 1);
            String detail = "The graph grew to " + drawable.size() + " nodes over " + framesGrowing
                    + " frames, and never lost one.";
            findings.add(finding(detail, newest, newest.at));
        }
        return findings;
    }

    private Finding finding(String detail, GraphNode node, List<String> at) {
        return new Finding(KIND, detail, at, frames.count() - 1, -1, node.id);
    }

    /** Only a script's nodes can be so; any other lets go of its parents as soon as nothing observes it. */
    private List<GraphNode> unused(Set<Integer> moving) {
        Deque<GraphNode> pending = live.stream()
                .filter(node -> USERS.contains(node.kind) || moving.contains(node.id))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<GraphNode> used = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            pending.remove().parents.stream().filter(used::add).forEach(pending::add);
        }
        return live.stream()
                .filter(node -> node.scripts && !used.contains(node))
                .filter(node -> frames.now() - node.createdTime >= TIME_TO_MOUNT)
                .toList();
    }
}
