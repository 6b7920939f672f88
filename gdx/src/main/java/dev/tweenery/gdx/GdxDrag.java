package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.DraggedProperty;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drags, flings and snaps from scene2d's touch events. Distances are in the units of the actor's parent. */
public final class GdxDrag {
    private GdxDrag() {}

    /** Lets an actor be dragged along x. The axis is in terms of its x. */
    public static Drag horizontal(Actor actor, DragAxis axis) {
        return move(actor, axis, null);
    }

    /** Lets an actor be dragged along y. The axis is in terms of its y. */
    public static Drag vertical(Actor actor, DragAxis axis) {
        return move(actor, null, axis);
    }

    /** Lets an actor be dragged both ways. */
    public static Drag both(Actor actor, DragAxis x, DragAxis y) {
        return move(actor, x, y);
    }

    /** Feeds a drag of your own values from the touches on an actor, until the subscription is closed. */
    public static Subscription attach(Actor handle, Drag drag) {
        Pointer pointer = new Pointer(drag, () -> {});
        handle.addListener(pointer);
        return () -> {
            handle.removeListener(pointer);
            drag.cancel();
        };
    }

    private static Drag move(Actor actor, @Nullable DragAxis x, @Nullable DragAxis y) {
        Drag drag = new Drag();
        List<DraggedProperty<Actor>> dragged = new ArrayList<>();
        Animator animator = GdxAnimator.ownedBy(actor);
        if (x != null) {
            dragged.add(new DraggedProperty<>(animator::value, actor, GdxProperties.X));
            drag.horizontal(dragged.get(0).value(), x);
        }
        if (y != null) {
            dragged.add(new DraggedProperty<>(animator::value, actor, GdxProperties.Y));
            drag.vertical(dragged.get(dragged.size() - 1).value(), y);
        }
        drag.onStart(() -> {
            animator.cancel(actor, GdxProperties.POSITION);
            if (x != null) {
                animator.cancel(actor, GdxProperties.X);
            }
            if (y != null) {
                animator.cancel(actor, GdxProperties.Y);
            }
        });
        actor.addListener(new Pointer(drag, () -> dragged.forEach(DraggedProperty::catchUp)));
        return drag;
    }

    private static final class Pointer extends InputListener {
        private static final int NONE = -1;

        private final Drag drag;
        private final Runnable beforeGrab;
        private final Vector2 point = new Vector2();
        private int held = NONE;

        Pointer(Drag drag, Runnable beforeGrab) {
            this.drag = drag;
            this.beforeGrab = beforeGrab;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (held != NONE || button != Input.Buttons.LEFT) {
                return false;
            }
            held = pointer;
            ActorTie.of(event.getListenerActor()).look();
            locate(event);
            beforeGrab.run();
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
            if (!wasDragging) {
                beforeGrab.run();
            }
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
