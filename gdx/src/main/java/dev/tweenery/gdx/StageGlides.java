package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import dev.tweenery.host.Glides;
import dev.tweenery.host.WindowGlides;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks at a stage's layout before each drawing, for all its layout transitions. */
final class StageGlides {
    final Stage stage;
    final ActorTree tree = new ActorTree();

    private final List<GdxLayoutTransition> transitions = new ArrayList<>();
    private final List<ScrollPane> changedScrollers = new ArrayList<>();
    private final Runnable onEmpty;
    private final WindowGlides<Actor> glides;

    StageGlides(Stage stage, Runnable onEmpty) {
        this.stage = stage;
        this.onEmpty = onEmpty;
        glides = new WindowGlides<>(tree, () -> GdxAnimator.of(stage));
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

    /** Call it before anything that lays out, which a hit test does too. */
    void noteChangedScrollers() {
        for (int i = 0; i < transitions.size(); i++) {
            for (Actor each = transitions.get(i).installed.container(); each != null; each = each.getParent()) {
                if (each instanceof ScrollPane scroller
                        && scroller.needsLayout()
                        && !changedScrollers.contains(scroller)) {
                    changedScrollers.add(scroller);
                }
            }
        }
    }

    void beforeDrawing() {
        noteChangedScrollers();
        // Layouts wait for their turn to be drawn, which is too late to be measured.
        for (int i = 0; i < transitions.size(); i++) {
            transitions.get(i).stayAttached();
            Actor container = transitions.get(i).installed.container();
            if (container.getStage() == stage && container.ascendantsVisible()) {
                Actors.layOut(container);
            }
        }
        for (int i = 0; i < changedScrollers.size(); i++) {
            stopAtEnd(changedScrollers.get(i));
        }
        changedScrollers.clear();
        glides.afterLayout();
    }

    /** One whose content has shrunk would ease back to its new end at a pace of its own, on top of the glides. */
    private static void stopAtEnd(ScrollPane scroller) {
        if (scroller.getVisualScrollX() > scroller.getMaxX() || scroller.getVisualScrollY() > scroller.getMaxY()) {
            scroller.updateVisualScroll();
        }
    }
}
