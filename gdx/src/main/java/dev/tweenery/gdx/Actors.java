package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.utils.Layout;

/** What scene2d has no methods of its own for. */
final class Actors {
    /** The name of every unseen actor that this module adds to a stage. */
    static final String HELPER_NAME = "Tweenery";

    private Actors() {}

    /** Whether this module has added an actor. Its name cannot say, since one of the game's may have the same. */
    static boolean isHelper(Actor actor) {
        return actor instanceof StageDriver || actor instanceof ActorCollapse || StageOverlays.isHook(actor);
    }

    /** Whether anybody can see a group now. */
    static boolean isSeen(Group group) {
        return group.getStage() != null && group.ascendantsVisible();
    }

    /** Has the layouts around an actor, and its own, do what they have put off. */
    static void layOut(Actor actor) {
        if (actor.hasParent()) {
            layOut(actor.getParent());
        }
        if (actor instanceof Layout layout) {
            layout.validate();
        }
    }
}
