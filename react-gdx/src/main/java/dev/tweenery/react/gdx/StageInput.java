package dev.tweenery.react.gdx;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import dev.tweenery.react.ReactRoot;
import org.jspecify.annotations.Nullable;

/** Hands a stage's input to a root: the first button or finger as a touch, the right button, hovering, and the wheel. */
final class StageInput extends InputListener {
    private static final double POINTS_PER_NOTCH = 48;
    private static final int MOUSE = -1;

    private final Actor actor;
    private final ReactRoot root;
    private @Nullable Actor formerScrollFocus;
    private boolean down;
    private boolean dragged;
    private float draggedX;
    private float draggedY;

    StageInput(Actor actor, ReactRoot root) {
        this.actor = actor;
        this.root = root;
    }

    @Override
    public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
        // One of the game's own widgets among the views has the first claim.
        if (event.isHandled() || pointer != 0) {
            return false;
        }
        if (button != Input.Buttons.LEFT) {
            return button == Input.Buttons.RIGHT && !down && root.contextMenu(x, flipped(y));
        }
        down = root.pointerDown(x, flipped(y));
        if (!down) {
            root.pointerCancel();
        } else if (event.getStage().getScrollFocus() instanceof ScrollPane pane && actor.isDescendantOf(pane)) {
            // A scroll pane around the actor takes the focus at each press.
            borrowScrollFocus(event.getStage());
        }
        return down;
    }

    @Override
    public void touchDragged(InputEvent event, float x, float y, int pointer) {
        if (down && isPlace(x, y)) {
            dragged = true;
            draggedX = x;
            draggedY = y;
        }
        // A scroll pane hears of this event next, and would take the touch away.
        if (actor.firstAscendant(ScrollPane.class) != null) {
            if (!root.claimsPointer()) {
                endFrame();
            }
            if (root.claimsPointer()) {
                event.getStage().cancelTouchFocusExcept(this, actor);
            }
        }
    }

    /** A frame's events arrive all at once, so only its last drag is passed on. Each would seem to have taken no time. */
    void endFrame() {
        if (dragged) {
            dragged = false;
            root.pointerMove(draggedX, flipped(draggedY));
        }
    }

    @Override
    public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
        if (button == Input.Buttons.RIGHT) {
            return;
        }
        down = false;
        dragged = false;
        if (event.isTouchFocusCancel() || !isPlace(x, y)) {
            root.pointerCancel();
        } else {
            root.pointerUp(x, flipped(y));
        }
    }

    @Override
    public boolean mouseMoved(InputEvent event, float x, float y) {
        return root.pointerMove(x, flipped(y));
    }

    /** A stage sends the wheel to its scroll focus, wherever the mouse is, so that is borrowed while it is over a view. */
    @Override
    public void enter(InputEvent event, float x, float y, int pointer, @Nullable Actor fromActor) {
        if (pointer == MOUSE) {
            borrowScrollFocus(event.getStage());
        }
    }

    @Override
    public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor toActor) {
        if (pointer != MOUSE || isInside(toActor)) {
            return;
        }
        if (!down) {
            root.pointerCancel();
        }
        if (isInside(event.getStage().getScrollFocus())) {
            boolean stayed = formerScrollFocus != null && formerScrollFocus.getStage() != null;
            event.getStage().setScrollFocus(stayed ? formerScrollFocus : null);
        }
        formerScrollFocus = null;
    }

    @Override
    public boolean scrolled(InputEvent event, float x, float y, float amountX, float amountY) {
        boolean notches = amountX == Math.rint(amountX) && amountY == Math.rint(amountY);
        boolean used = !event.isHandled()
                && !isInGlidingPane()
                && root.wheel(x, flipped(y), POINTS_PER_NOTCH * amountX, POINTS_PER_NOTCH * amountY, notches);
        if (used) {
            // A scroll pane takes even an event that has been handled.
            event.stop();
        }
        return used;
    }

    /** Such a pane has the gesture, and may only just have brought the actor under the mouse. */
    private boolean isInGlidingPane() {
        for (Actor at = actor.getParent(); at != null; at = at.getParent()) {
            if (at instanceof ScrollPane pane
                    && (pane.getVisualScrollX() != pane.getScrollX() || pane.getVisualScrollY() != pane.getScrollY())) {
                return true;
            }
        }
        return false;
    }

    private void borrowScrollFocus(Stage stage) {
        Actor focus = stage.getScrollFocus();
        if (!isInside(focus)) {
            formerScrollFocus = focus;
            stage.setScrollFocus(actor);
        }
    }

    private boolean isInside(@Nullable Actor other) {
        return other != null && other.isDescendantOf(actor);
    }

    private double flipped(float y) {
        return actor.getHeight() - y;
    }

    /** An actor that is scaled to nothing during a drag has no coordinates. */
    private static boolean isPlace(float x, float y) {
        return Float.isFinite(x + y);
    }
}
