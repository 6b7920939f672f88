package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.utils.ActorGestureListener;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Point;
import dev.tweenery.host.GestureArena;
import dev.tweenery.host.Recognizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One touch, from down to up. It holds the touch focus for all the recognizers under it. */
final class TouchGesture extends InputListener {
    /** A listener that has a recognizer for the touches on and inside its actor. */
    abstract static class Source extends InputListener {
        private @Nullable TouchGesture gesture;
        private @Nullable Recognizer entered;

        abstract @Nullable Recognizer recognizer(InputEvent down);

        @Override
        public final boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (gesture == null && button == Input.Buttons.LEFT) {
                begin(event);
            }
            return false;
        }

        /** One drag may have several handles, and only the one that is held speaks for it. */
        final void withdraw() {
            if (gesture != null && entered != null) {
                gesture.arena.remove(entered);
            }
        }
    }

    private final Stage stage;
    private final Actor actor;
    private final GestureArena arena;
    private final List<Source> sources = new ArrayList<>();
    private final Subscription eachFrame;

    /** scene2d tells nobody when an ancestor moves. */
    private final Action poller = new Action() {
        @Override
        public boolean act(float delta) {
            arena.relocate();
            return sources.isEmpty();
        }
    };

    private boolean claimed;

    private TouchGesture(InputEvent down) {
        stage = down.getStage();
        actor = down.getListenerActor();
        arena = new GestureArena(down.getStageX(), down.getStageY(), time());
        eachFrame = GdxAnimator.of(stage)
                .scheduler()
                .addPersistentFrameCallback(FramePhase.NOTIFY, unused -> arena.relocate());
    }

    /** A point of the stage in an actor's coordinates, or null if the actor is scaled to nothing. */
    static @Nullable Point locate(@Nullable Actor space, double x, double y) {
        Vector2 at = new Vector2((float) x, (float) y);
        if (space != null) {
            space.stageToLocalCoordinates(at);
        }
        return Double.isFinite(at.x + at.y) ? new Point(at.x, at.y) : null;
    }

    private static void begin(InputEvent down) {
        TouchGesture gesture = new TouchGesture(down);
        gesture.stage.addTouchFocus(gesture, gesture.actor, down.getTarget(), down.getPointer(), down.getButton());
        gesture.gather(down);
        gesture.actor.addAction(gesture.poller);
        if (!gesture.sources.isEmpty()) {
            down.handle();
        }
        if (gesture.claim()) {
            // Catching a moving actor is no click on what lies under or in it.
            down.stop();
        }
    }

    private void gather(InputEvent down) {
        int depth = 0;
        for (Actor part = down.getTarget(); part != null; part = part.getParent(), depth--) {
            for (int i = 0; i < part.getListeners().size; i++) {
                EventListener listener = part.getListeners().get(i);
                if (listener instanceof Source source && source.gesture == null) {
                    enter(source, source.recognizer(down), depth);
                } else if (listener instanceof ActorGestureListener && part instanceof ScrollPane pane) {
                    // A pane has this listener only while it scrolls by flicks.
                    arena.add(new Scroller(pane), depth);
                }
            }
        }
    }

    private void enter(Source source, @Nullable Recognizer recognizer, int depth) {
        if (recognizer != null) {
            source.gesture = this;
            source.entered = recognizer;
            sources.add(source);
            arena.add(recognizer, depth);
        }
    }

    @Override
    public void touchDragged(InputEvent event, float x, float y, int pointer) {
        arena.move(event.getStageX(), event.getStageY(), time());
        claim();
    }

    @Override
    public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
        eachFrame.close();
        actor.removeAction(poller);
        for (Source source : sources) {
            source.gesture = null;
            source.entered = null;
        }
        sources.clear();
        if (event.isTouchFocusCancel()) {
            arena.cancel();
        } else {
            arena.release(event.getStageX(), event.getStageY(), time());
        }
    }

    /** Takes the touch from every other listener once it is a drag, and says whether that happened now. */
    private boolean claim() {
        if (claimed || !arena.isDrag()) {
            return false;
        }
        claimed = true;
        stage.cancelTouchFocusExcept(this, actor);
        return true;
    }

    /** Events are handed over once a frame, so the time at which each was queued says more than the present. */
    private static long time() {
        long queued = Gdx.input.getCurrentEventTime();
        return queued != 0 ? queued : System.nanoTime();
    }

    private final class Scroller implements Recognizer {
        private final ScrollPane pane;

        Scroller(ScrollPane pane) {
            this.pane = pane;
        }

        @Override
        public @Nullable Point locate(double x, double y) {
            return TouchGesture.locate(pane, x, y);
        }

        @Override
        public boolean isHorizontal() {
            return pane.isScrollX();
        }

        @Override
        public boolean isVertical() {
            return pane.isScrollY();
        }

        @Override
        public void cancel() {
            // A pane that has lost must not set off while the winner is still within a large slop.
            if (!sources.isEmpty() && !(arena.winner() instanceof Scroller)) {
                pane.cancel();
            }
        }
    }
}
