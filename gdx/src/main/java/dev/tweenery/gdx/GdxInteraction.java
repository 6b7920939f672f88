package dev.tweenery.gdx;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.utils.Disableable;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener.FocusEvent;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.host.InteractionStates;
import dev.tweenery.motion.Motion;
import org.jspecify.annotations.Nullable;

/**
 * Hover, press and keyboard focus of an actor, each as a number that moves between 0 and 1. Give them tints, or bind them.
 *
 * <p>What happens to a child counts for the actor too. A disabled or hidden actor reads 0. No event is marked as handled.
 */
public final class GdxInteraction implements Subscription {
    private static final int NO_POINTER = -1;

    private final EventListener listener = this::heard;
    private final Actor actor;
    private final InteractionStates states;
    private @Nullable Stage polling;
    private int pointer = NO_POINTER;
    private boolean over;
    private boolean touched;
    private boolean space;
    private boolean closed;

    private GdxInteraction(Actor actor, Motion motion) {
        this.actor = actor;
        states = new InteractionStates(() -> GdxAnimator.value(actor, 0), motion);
    }

    /** Follows an actor on a quick spring. */
    public static GdxInteraction of(Actor actor) {
        return of(actor, InteractionStates.DEFAULT_MOTION);
    }

    /** Follows an actor. */
    public static GdxInteraction of(Actor actor, Motion motion) {
        GdxInteraction interaction = new GdxInteraction(actor, motion);
        actor.addCaptureListener(interaction.listener);
        interaction.pollOn(actor.getStage());
        return interaction;
    }

    /** 1 while the mouse is over the actor. */
    public NumberNode hover() {
        return states.hover().node();
    }

    /** 1 while a finger or the left button is held on the actor, or the space bar on a button with the keyboard focus. */
    public NumberNode press() {
        return states.press().node();
    }

    /** 1 while the actor has the stage's keyboard focus. */
    public NumberNode focus() {
        return states.focus().node();
    }

    /** The actor's red, green and blue, as in {@code tint().hover(color)}. Its alpha is left alone. */
    public GdxStateColor tint() {
        return new GdxStateColor(states, TintOverlay.of(actor).mix());
    }

    /** Stops listening, and lets the numbers go back to 0 and the tint to the actor's own. */
    @Override
    public void close() {
        states.close();
        closed = true;
        actor.removeCaptureListener(listener);
    }

    private boolean heard(Event event) {
        if (event instanceof InputEvent input) {
            take(input);
        }
        if (event instanceof InputEvent || event instanceof FocusEvent) {
            pollOn(event.getStage());
        }
        return false;
    }

    private void take(InputEvent event) {
        switch (event.getType()) {
            case enter, exit -> {
                if (event.getPointer() == NO_POINTER) {
                    over = event.getType() == InputEvent.Type.enter || isWithin(event.getRelatedActor());
                }
            }
            case touchDown -> {
                if (pointer == NO_POINTER && event.getButton() == Input.Buttons.LEFT) {
                    pointer = event.getPointer();
                    touched = true;
                    // Answering true would bring the rest of the touch too, but would keep it from the game.
                    event.getStage().addTouchFocus(listener, actor, event.getTarget(), pointer, event.getButton());
                }
            }
            case touchDragged -> {
                if (event.getPointer() == pointer) {
                    touched = isWithin(event.getStage().hit(event.getStageX(), event.getStageY(), true));
                }
            }
            case touchUp -> {
                if (event.getPointer() == pointer) {
                    pointer = NO_POINTER;
                    touched = false;
                }
            }
            case keyDown, keyUp -> {
                if (event.getKeyCode() == Input.Keys.SPACE) {
                    space = event.getType() == InputEvent.Type.keyDown && event.getTarget() instanceof Button;
                }
            }
            default -> {}
        }
    }

    /** scene2d does not say when an actor is hidden or disabled, so it is looked at while any state is on. */
    private void pollOn(@Nullable Stage stage) {
        if (stage != null && stage != polling) {
            polling = stage;
            StageDriver.of(stage).poll(() -> stage == polling && look(stage));
        }
    }

    private boolean look(Stage stage) {
        boolean present = actor.getStage() == stage && !closed;
        boolean focused = present && isWithin(stage.getKeyboardFocus());
        over &= present;
        touched &= present;
        space &= focused;
        states.setAvailable(
                !(actor instanceof Disableable control && control.isDisabled()),
                actor.getStage() == stage && actor.ascendantsVisible());
        states.setOver(over);
        states.setArmed(touched || space);
        states.setFocused(focused);
        TintOverlay tint = Attachment.find(actor, TintOverlay.class);
        if (tint != null) {
            tint.update();
        }
        if (!over && !touched && !focused && hover().get() == 0 && press().get() == 0 && focus().get() == 0) {
            polling = null;
        }
        return polling != null;
    }

    private boolean isWithin(@Nullable Actor other) {
        return other != null && other.isDescendantOf(actor);
    }
}
