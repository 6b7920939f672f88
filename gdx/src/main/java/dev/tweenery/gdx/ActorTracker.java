package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Array;
import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;
import dev.tweenery.host.HostAnimator;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds an actor's scope, and tells it where the actor is. An actor has one that goes from stage to stage with it, and
 * one for each game clock that has moved it.
 *
 * <p>scene2d says nothing when an actor is added, removed or hidden. So an {@link ActorPoller} looks at it while it has work, and
 * an action waits for it to get a stage.
 */
final class ActorTracker implements Attachment {
    private final RenderThread thread = RenderThread.current();
    private final Scope scope = thread.engine().newScope(this::locate);
    private final Animator animator = new HostAnimator(scope);

    /** Weak, so that a game clock does not keep an actor that is drawn by hand and merely has a binding. */
    private final WeakReference<Actor> owner;

    /** The poller of its game clock, or null if it takes its stage's. */
    private final @Nullable ActorPoller fixed;

    private @Nullable ActorPoller poller;
    private WeakReference<@Nullable Stage> lastStage = new WeakReference<>(null);
    private boolean hadStage;
    private boolean awaiting;

    private ActorTracker(Actor owner, @Nullable ActorPoller fixed) {
        this.owner = new WeakReference<>(owner);
        this.fixed = fixed;
    }

    /** The tracker that follows an actor to whichever stage it is on. */
    static ActorTracker of(Actor actor) {
        return of(actor, null);
    }

    static ActorTracker of(Actor actor, @Nullable ActorPoller fixed) {
        Array<EventListener> listeners = actor.getListeners();
        for (int i = 0; i < listeners.size; i++) {
            if (listeners.get(i) instanceof ActorTracker tracker
                    && tracker.fixed == fixed
                    && !tracker.scope.isClosed()) {
                return tracker;
            }
        }
        for (int i = listeners.size - 1; i >= 0; i--) {
            if (listeners.get(i) instanceof ActorTracker tracker && tracker.scope.isClosed()) {
                actor.removeListener(tracker);
            }
        }
        if (actor.getStage() != null) {
            // Before anything is attached, so that a call from the wrong thread leaves nothing of that thread.
            StageDriver.checkThread(actor.getStage());
        }
        ActorTracker tracker = new ActorTracker(actor, fixed);
        actor.addListener(tracker);
        if (fixed != null) {
            fixed.endWithClock(tracker);
        }
        return tracker;
    }

    Scope scope() {
        return scope;
    }

    Animator animator() {
        return animator;
    }

    /** Places the scope, and sees to it that the next change is noticed. */
    void locate() {
        scope.checkThread();
        Actor actor = owner.get();
        if (actor == null || scope.isClosed()) {
            return;
        }
        Stage stage = actor.getStage();
        hadStage |= stage != null;
        if (stage != lastStage.get()) {
            lastStage = new WeakReference<>(stage);
        }
        if (stage == null && (fixed == null || hadStage)) {
            leave();
        } else {
            ActorPoller found =
                    fixed != null ? fixed : StageDriver.of(actor.getStage()).poller();
            pollFrom(found);
            scope.place(found.clock(), isShowing(actor));
        }
    }

    /** A group that is added by the callback which fills it is drawn before it acts. */
    void locateBeforeDrawing() {
        Actor actor = owner.get();
        if (actor != null && actor.getStage() == null) {
            thread.post(this::locate);
        }
    }

    /** Lets runs start on an actor that has been hidden ever since it came to its stage. */
    void countAsShown() {
        locate();
        scope.countAsShown();
    }

    /** The look of each step, which costs a walk to the root unless something has changed. */
    void look() {
        Actor actor = owner.get();
        if (actor == null) {
            pollFrom(null);
        } else if (actor.getStage() != lastStage.get() || (hadStage && actor.getStage() == null)) {
            locate();
        } else if (poller != null) {
            scope.place(poller.clock(), isShowing(actor));
        }
    }

    /** Stops being looked at, if nothing depends on where the actor is. */
    void restIfIdle() {
        if (scope.isClosed() || !scope.isBusy()) {
            pollFrom(null);
        }
    }

    /** Whether the actor has gone to some other stage. */
    boolean isOnOtherThan(Stage stage) {
        Actor actor = owner.get();
        return actor != null && actor.getStage() != null && actor.getStage() != stage;
    }

    /** Takes the scope off its clock, to wait for a stage. */
    void leave() {
        pollFrom(null);
        scope.place(null, false);
        Actor actor = owner.get();
        if (actor != null) {
            // What sleeps is held through this, and the game may have cleared the actor's listeners.
            actor.addListener(this);
            if (!awaiting) {
                awaiting = true;
                actor.addAction(new Arrival());
            }
        }
    }

    private boolean isShowing(Actor actor) {
        return !hadStage || actor.ascendantsVisible();
    }

    private void pollFrom(@Nullable ActorPoller next) {
        if (next != poller) {
            if (poller != null) {
                poller.remove(this);
            }
            poller = next;
            if (next != null) {
                next.add(this);
            }
        }
    }

    /** An actor tells nobody that it has a stage, but it starts to act. */
    private final class Arrival extends Action {
        private boolean done;

        @Override
        public boolean act(float delta) {
            if (actor.getStage() == null && scope.isBusy()) {
                return false;
            }
            done = true;
            awaiting = false;
            if (actor.getStage() != null) {
                locate();
            }
            return true;
        }

        @Override
        public void setActor(@Nullable Actor newActor) {
            super.setActor(newActor);
            if (newActor == null && !done) {
                // The game has cleared the actor's actions, and one that was added now would go with them.
                done = true;
                awaiting = false;
                if (scope.isBusy()) {
                    thread.post(ActorTracker.this::locate);
                }
            }
        }
    }
}
