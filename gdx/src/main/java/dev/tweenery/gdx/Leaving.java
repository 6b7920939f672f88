package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener.FocusEvent;
import org.jspecify.annotations.Nullable;

/** Keeps the keyboard, the wheel and touches that have begun from an actor that is playing its exit. */
final class Leaving {
    private static final EventListener REFUSAL = Leaving::refuseFocus;

    private Leaving() {}

    static void begin(Actor actor) {
        actor.addCaptureListener(REFUSAL);
        passFocusOn(actor);
    }

    static void end(Actor actor) {
        actor.removeCaptureListener(REFUSAL);
    }

    /** Focus goes to the parent, so that keys and the wheel still reach all that heard them from outside the actor. */
    static void passFocusOn(Actor actor) {
        Stage stage = actor.getStage();
        if (stage == null) {
            return;
        }
        Actor heir = actor.getParent() == stage.getRoot() ? null : actor.getParent();
        if (isIn(stage.getKeyboardFocus(), actor)) {
            stage.setKeyboardFocus(heir);
        }
        if (isIn(stage.getScrollFocus(), actor)) {
            stage.setScrollFocus(heir);
        }
        cancelTouches(stage, actor);
    }

    private static void cancelTouches(Stage stage, Actor actor) {
        stage.cancelTouchFocus(actor);
        if (actor instanceof Group group) {
            for (int i = 0; i < group.getChildren().size; i++) {
                cancelTouches(stage, group.getChild(i));
            }
        }
    }

    private static boolean isIn(@Nullable Actor focus, Actor actor) {
        return focus != null && focus.isDescendantOf(actor);
    }

    private static boolean refuseFocus(Event event) {
        if (event instanceof FocusEvent focus && focus.isFocused()) {
            event.cancel();
        }
        return false;
    }
}
