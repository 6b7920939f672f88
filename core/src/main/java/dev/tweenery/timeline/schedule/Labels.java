package dev.tweenery.timeline.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from labels to times. Maps share their trees and the smaller is merged into the larger, so adding to a
 * long timeline copies none of its labels.
 */
final class Labels {
    static final Labels NONE = new Labels(null, 0);

    /** A search tree, ordered by scrambled hashes so that it stays shallow. */
    private final @Nullable Node root;

    /** What to add to each time in the tree. */
    private final long offset;

    private Labels(@Nullable Node root, long offset) {
        this.root = root;
        this.offset = offset;
    }

    static Labels of(String name) {
        return new Labels(new Node(Objects.requireNonNull(name, "name"), 0, null, null, 1), 0);
    }

    /** These and those of a part that starts at some time. The part's win. */
    Labels with(Labels part, long start) {
        long partOffset = part.offset + start;
        if (part.root == null) {
            return this;
        }
        return size(root) >= size(part.root)
                ? new Labels(merge(root, part.root, partOffset - offset, true), offset)
                : new Labels(merge(part.root, root, offset - partOffset, false), partOffset);
    }

    long timeOf(String name) {
        for (Node node = root; node != null; node = compare(name, node.name) < 0 ? node.left : node.right) {
            if (node.name.equals(name)) {
                return node.time + offset;
            }
        }
        List<Node> all = new ArrayList<>();
        collect(root, all);
        all.sort(Comparator.comparingLong(Node::time).thenComparing(Node::name));
        throw new IllegalArgumentException("unknown label \"" + name + "\"; the known ones are "
                + all.stream().map(Node::name).collect(Collectors.toList()));
    }

    private static @Nullable Node merge(@Nullable Node into, @Nullable Node from, long shift, boolean wins) {
        if (from == null) {
            return into;
        }
        Node with = put(into, from.name, from.time + shift, wins);
        return merge(merge(with, from.left, shift, wins), from.right, shift, wins);
    }

    private static Node put(@Nullable Node node, String name, long time, boolean wins) {
        if (node == null) {
            return new Node(name, time, null, null, 1);
        }
        int order = compare(name, node.name);
        Node left = order < 0 ? put(node.left, name, time, wins) : node.left;
        Node right = order > 0 ? put(node.right, name, time, wins) : node.right;
        return new Node(node.name, order == 0 && wins ? time : node.time, left, right, size(left) + size(right) + 1);
    }

    private static void collect(@Nullable Node node, List<Node> into) {
        if (node != null) {
            into.add(node);
            collect(node.left, into);
            collect(node.right, into);
        }
    }

    private static int compare(String a, String b) {
        int order = Integer.compare(a.hashCode() * 0x9E3779B9, b.hashCode() * 0x9E3779B9);
        return order != 0 ? order : a.compareTo(b);
    }

    private static int size(@Nullable Node node) {
        return node == null ? 0 : node.size;
    }

    private record Node(
            String name,
            long time,
            @Nullable Node left,
            @Nullable Node right,
            int size) {}
}
