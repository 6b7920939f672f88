package dev.tweenery.react.paint;

import dev.tweenery.react.view.View;
import java.util.ArrayList;
import java.util.List;

/** One plane for each depth of a walk down the tree. */
final class Planes {
    private final List<Plane> planes = new ArrayList<>();

    /** The plane of a view, which lasts until that of another at the same depth is asked for. */
    Plane of(View view, Plane parent, int depth) {
        if (depth == planes.size()) {
            planes.add(new Plane());
        }
        return planes.get(depth).set(parent, view.placement());
    }
}
