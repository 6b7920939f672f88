package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;

/** Drags, flings and snaps from scene2d's touch events. Distances are in the units of the actor's parent. */
public final class GdxDrag {
    private GdxDrag() {}

    /** Lets an actor be dragged along x. The axis is in terms of its x. */
    public static Drag horizontal(Actor actor, DragAxis axis) {
        return dragBy(actor).horizontal(GdxAnimator.animate(actor, GdxProperties.X), axis);
    }

    /** Lets an actor be dragged along y. The axis is in terms of its y. */
    public static Drag vertical(Actor actor, DragAxis axis) {
        return dragBy(actor).vertical(GdxAnimator.animate(actor, GdxProperties.Y), axis);
    }

    /** Lets an actor be dragged both ways. */
    public static Drag both(Actor actor, DragAxis x, DragAxis y) {
        return horizontal(actor, x).vertical(GdxAnimator.animate(actor, GdxProperties.Y), y);
    }

    /** Feeds a drag of your own values from the touches on an actor, until the subscription is closed. */
    public static Subscription attach(Actor handle, Drag drag) {
        Pointer pointer = new Pointer(drag);
        handle.addListener(pointer);
        return () -> {
            handle.removeListener(pointer);
            // One drag may have several handles, and only the one that is held speaks for it.
            if (pointer.held != Pointer.NONE) {
                pointer.held = Pointer.NONE;
                drag.cancel();
            }
        };
    }

    private static Drag dragBy(Actor actor) {
        Drag drag = new Drag();
        attach(actor, drag);
        return drag;
    }

    private static final class Pointer extends InputListener {
        private static final int NONE = -1;

        private final Drag drag;

        private final Vector2 point = new Vector2();
        private int held = NONE;

        Pointer(Drag drag) {
            this.drag = drag;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (held != NONE || button != Input.Buttons.LEFT) {
                return false;
            }
            held = pointer;
            locate(event);
            if (drag.press(point.x, point.y, time())) {
                // Catching a moving actor is no click on what lies under or in it.
                event.getStage().cancelTouchFocusExcept(this, event.getListenerActor());
                event.stop();
            }
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            if (pointer != held) {
                return;
            }
            boolean wasDragging = drag.isDragging();

            locate(event);
            if (drag.move(point.x, point.y, time()) && !wasDragging) {
                event.getStage().cancelTouchFocusExcept(this, event.getListenerActor());
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            if (pointer != held) {
                return;
            }
            held = NONE;
            if (event.isTouchFocusCancel()) {
                drag.cancel();
            } else {
                locate(event);
                drag.release(point.x, point.y, time());
            }
        }

        private void locate(InputEvent event) {
            point.set(event.getStageX(), event.getStageY());
            if (event.getListenerActor().hasParent()) {
                event.getListenerActor().getParent().stageToLocalCoordinates(point);
            }
        }

        /** Events are handed over once a frame, so the time at which each was queued says more than the present. */
        private static long time() {
            long queued = Gdx.input.getCurrentEventTime();
            return queued != 0 ? queued : System.nanoTime();
        }
    }
}
