package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.utils.Layout;
import dev.tweenery.host.Glides;
import dev.tweenery.host.WindowGlides;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks at a stage's layout before each drawing, for all its layout transitions. */
final class StageGlides {
    final Stage stage;

    private final List<GdxLayoutTransition> transitions = new ArrayList<>();
    private final Runnable onEmpty;
    private final WindowGlides<Actor> glides;

    StageGlides(Stage stage, Runnable onEmpty) {
        this.stage = stage;
        this.onEmpty = onEmpty;
        glides = new WindowGlides<>(new ActorTree(), () -> GdxAnimator.of(stage));
    }

    void add(GdxLayoutTransition transition) {
        transitions.add(transition);
        glides.add(transition.installed);
    }

    void remove(GdxLayoutTransition transition) {
        transitions.remove(transition);
        glides.remove(transition.installed);
        if (transitions.isEmpty()) {
            onEmpty.run();
        }
    }

    @Nullable
    Glides<Actor> childrenOf(Actor container) {
        return glides.of(container);
    }

    void beforeDrawing() {
        for (int i = 0; i < transitions.size(); i++) {
            GdxLayoutTransition transition = transitions.get(i);
            transition.stayAttached();
            Actor container = transition.installed.container();
            if (container.getStage() == stage && container.ascendantsVisible()) {
                layOut(container);
            }
        }
        glides.afterLayout();
    }

    /** Layouts wait for their turn to be drawn, which is too late to be measured. */
    private static void layOut(Actor actor) {
        if (actor.hasParent()) {
            layOut(actor.getParent());
        }
        if (actor instanceof ScrollPane scroller && scroller.needsLayout()) {
            float x = scroller.getMaxX();
            float y = scroller.getMaxY();
            scroller.validate();
            if ((scroller.getMaxX() < x && scroller.getVisualScrollX() > scroller.getMaxX())
                    || (scroller.getMaxY() < y && scroller.getVisualScrollY() > scroller.getMaxY())) {
                // It would ease back to its new end at a pace of its own, on top of the glides.
                scroller.updateVisualScroll();
            }
        } else if (actor instanceof Layout layout) {
            layout.validate();
        }
    }
}
