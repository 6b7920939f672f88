package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Point;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.host.DragRecognizer;
import dev.tweenery.host.Recognizer;
import org.jspecify.annotations.Nullable;

/**
 * Drags, flings and snaps from scene2d's touch events. Distances are in the units of the actor's parent. The direction
 * decides between a drag and the drags and scroll panes around it and inside it.
 */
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

    /**
     * Feeds a drag of your own values from the touches on an actor, until the subscription is closed. The actor's parent
     * must not move with the drag.
     */
    public static Subscription attach(Actor handle, Drag drag) {
        Recognizer recognizer = new DragRecognizer(drag) {
            @Override
            public @Nullable Point locate(double x, double y) {
                return TouchGesture.locate(handle.getParent(), x, y);
            }
        };
        TouchGesture.Source source = new TouchGesture.Source() {
            @Override
            Recognizer recognizer(InputEvent down) {
                return recognizer;
            }
        };
        handle.addListener(source);
        return () -> {
            handle.removeListener(source);
            source.withdraw();
        };
    }

    private static Drag dragBy(Actor actor) {
        Drag drag = new Drag();
        attach(actor, drag);
        return drag;
    }
}
