package dev.tweenery.javafx;

import dev.tweenery.transition.Placement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * The panes of a scene whose own sizes are gliding. Each has the size that is shown from the end of one layout to the start
 * of the next, so its background, border and clip follow the glide, and no layout sees it.
 */
final class PaneSizes {
    private final IdentityHashMap<Pane, Placement> gliding = new IdentityHashMap<>();
    private final List<Resized> resized = new ArrayList<>();

    private record Resized(Pane pane, double width, double height, double shownWidth, double shownHeight) {}

    void set(Pane pane, @Nullable Placement box) {
        if (box != null) {
            gliding.put(pane, box);
        } else {
            gliding.remove(pane);
        }
        Platform.requestNextPulse();
    }

    /** Call it after the layout. A pane that draws nothing of its own is spared the layouts that resizing causes. */
    void apply() {
        gliding.forEach((pane, box) -> {
            if (pane.getBackground() != null || pane.getBorder() != null || pane.getClip() != null) {
                resized.add(new Resized(pane, pane.getWidth(), pane.getHeight(), box.width(), box.height()));
                pane.resize(box.width(), box.height());
            }
        });
    }

    /** Call it before the layout. A size that something else has set meanwhile stands. */
    void undo() {
        for (Resized each : resized) {
            if (each.pane.getWidth() == each.shownWidth && each.pane.getHeight() == each.shownHeight) {
                each.pane.resize(each.width, each.height);
            }
        }
        resized.clear();
    }
}
