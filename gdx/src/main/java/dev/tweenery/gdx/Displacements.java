package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import dev.tweenery.engine.Lifetime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a stage holds while a group's children are being reordered: their overlays, and a listener for keys. */
final class Displacements implements Lifetime.Listener {
    private final WidgetGroup group;
    private final EventListener keys;
    private final Lifetime lifetime;
    private final Map<Actor, ActorOverlay> overlays = new HashMap<>();
    private @Nullable ActorOverlay top;
    private @Nullable Stage stage;

    Displacements(WidgetGroup group, EventListener keys) {
        this.group = group;
        this.keys = keys;
        lifetime = new Lifetime(ActorTracker.of(group).scope(), true, this);
        lifetime.begin();
    }

    void set(Actor row, double dx, double dy) {
        GdxLayoutTransition.of(group).ifPresent(transition -> transition.skip(row)); // Or it would glide twice.
        if (dx != 0 || dy != 0 || overlays.containsKey(row)) {
            overlayOf(row).displace(dx, dy);
        }
    }

    /** Only the last one is raised, since two could not both be put back where they were among the children. */
    void raise(Actor row, boolean raised) {
        ActorOverlay overlay = overlayOf(row);
        if (raised) {
            if (top != null) {
                top.raise(false);
            }
            top = overlay;
        }
        overlay.raise(raised);
    }

    void close() {
        overlays.values().forEach(ActorOverlay::close);
        lifetime.close();
    }

    @Override
    public void wake() {
        stage = group.getStage();
        if (stage != null) {
            stage.addCaptureListener(keys);
        }
    }

    @Override
    public void sleep() {
        if (stage != null) {
            stage.removeCaptureListener(keys);
            stage = null;
        }
    }

    private ActorOverlay overlayOf(Actor row) {
        return overlays.computeIfAbsent(row, actor -> new ActorOverlay(group, actor));
    }
}
