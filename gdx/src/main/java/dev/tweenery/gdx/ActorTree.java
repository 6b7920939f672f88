package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.SplitPane;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.utils.ArrayMap;
import dev.tweenery.host.MutableRect;
import dev.tweenery.host.ViewTree;
import dev.tweenery.transition.Placement;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A stage's actors as layout glides see them. Layouts fill from the top, so places are measured from there, with y up. */
final class ActorTree implements ViewTree<Actor> {
    private final IdentityHashMap<Actor, ActorOverlay> overlays = new IdentityHashMap<>();
    private final ArrayMap<Actor, BoxOverlay> boxes = new ArrayMap<>();

    @Override
    public @Nullable Actor parent(Actor actor) {
        return actor.getParent();
    }

    @Override
    public Kind kind(Actor parent) {
        if (parent instanceof ScrollPane) {
            return Kind.SCROLLER;
        }
        return parent instanceof WidgetGroup && !(parent instanceof SplitPane) ? Kind.LAYOUT : Kind.FRAME;
    }

    @Override
    public int childCount(Actor parent) {
        return parent instanceof Group group ? group.getChildren().size : 0;
    }

    @Override
    public Actor child(Actor parent, int index) {
        return ((Group) parent).getChild(index);
    }

    @Override
    public boolean isVisible(Actor actor) {
        return actor.isVisible() && actor.getStage() != null;
    }

    @Override
    public boolean isManaged(Actor actor) {
        return !Actors.isHelper(actor);
    }

    @Override
    public boolean needsLayout(Actor actor) {
        return actor instanceof WidgetGroup group && group.needsLayout();
    }

    @Override
    public void measure(Actor actor, MutableRect into) {
        Group parent = actor.getParent();
        Stage stage = actor.getStage();
        if (parent == null) {
            into.set(0, 0, stage.getWidth(), stage.getHeight());
        } else if (parent instanceof ScrollPane scroller) {
            // It moves its content only as it draws.
            float x = scroller.isScrollX() ? -scroller.getVisualScrollX() : 0;
            float y = scroller.isScrollY() ? scroller.getVisualScrollY() : 0;
            into.set(x, y, actor.getWidth(), actor.getHeight());
        } else {
            into.set(actor.getX(), actor.getTop() - parent.getHeight(), actor.getWidth(), actor.getHeight());
        }
    }

    @Override
    public boolean isAtEnd(Actor actor, boolean vertical) {
        return actor instanceof ScrollPane scroller && (vertical ? scroller.isBottomEdge() : scroller.isRightEdge());
    }

    @Override
    public void show(Actor actor, @Nullable Placement glide) {
        ActorOverlay overlay = overlays.get(actor);
        if (overlay != null && (glide == null || !overlay.isForParentOfActor())) {
            overlays.remove(actor);
            overlay.close();
            overlay = null;
        }
        if (glide != null && actor.hasParent()) {
            if (overlay == null) {
                overlay = new ActorOverlay(actor.getParent(), actor);
                overlays.put(actor, overlay);
            }
            overlay.glide(glide);
        }
    }

    @Override
    public void showBox(Actor actor, @Nullable Placement box) {
        BoxOverlay shown = boxes.get(actor);
        if (shown != null && box == null) {
            boxes.removeKey(actor).undo();
        } else if (shown == null && box != null) {
            shown = BoxOverlay.of(actor, box);
            if (shown != null) {
                boxes.put(actor, shown);
            }
        }
    }

    void applyBoxes() {
        for (int i = 0; i < boxes.size; i++) {
            boxes.getValueAt(i).apply();
        }
    }

    void undoBoxes() {
        for (int i = 0; i < boxes.size; i++) {
            boxes.getValueAt(i).undo();
        }
    }
}
