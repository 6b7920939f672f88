package dev.tweenery.react.tree;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The mounted children of a view, as they were written. They are linked to each other, so that a change anywhere takes
 * constant time, and are numbered only when they are read. A child that is playing its exit keeps its link.
 */
final class Children extends AbstractList<ViewNode> {
    private @Nullable ViewNode first;
    private @Nullable ViewNode last;
    private @Nullable List<ViewNode> mounted = List.of();

    @Override
    public ViewNode get(int index) {
        return mounted().get(index);
    }

    @Override
    public int size() {
        return mounted().size();
    }

    /** All of them, with those that are leaving. */
    Stream<ViewNode> shown() {
        return Stream.iterate(first, Objects::nonNull, view -> view.next);
    }

    /** Puts a view before one of them, or with null at the end. */
    void link(ViewNode view, @Nullable ViewNode before) {
        join(before == null ? last : before.previous, view);
        join(view, before);
    }

    void unlink(ViewNode view) {
        join(view.previous, view.next);
        view.previous = null;
        view.next = null;
    }

    /** One of them has been removed. */
    void invalidate() {
        mounted = null;
    }

    private void join(@Nullable ViewNode left, @Nullable ViewNode right) {
        if (left == null) {
            first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            last = left;
        } else {
            right.previous = left;
        }
        invalidate();
    }

    private List<ViewNode> mounted() {
        if (mounted == null) {
            mounted = new ArrayList<>();
            for (ViewNode view = first; view != null; view = view.next) {
                if (!view.removed) {
                    mounted.add(view);
                }
            }
        }
        return mounted;
    }
}
