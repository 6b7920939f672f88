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
 * <p>scene2d says nothing when an actor is added, removed or hidden. So a {@link Watch} looks at it while it has work, and
 * an action waits for it to get a stage.
 */
final class ActorTie implements Attachment {
    private final RenderThread thread = RenderThread.current();
    private final Scope scope = thread.engine().newScope(this::locate);
    private final Animator animator = new HostAnimator(scope);

    /** Weak, so that a game clock does not keep an actor that is drawn by hand and merely has a binding. */
    private final WeakReference<Actor> owner;

    /** The watch of its game clock, or null if it takes its stage's. */
    private final @Nullable Watch fixed;

    private @Nullable Watch watch;
    private WeakReference<@Nullable Stage> lastStage = new WeakReference<>(null);
    private boolean hadStage;
    private boolean awaiting;

    private ActorTie(Actor owner, @Nullable Watch fixed) {
        this.owner = new WeakReference<>(owner);
        this.fixed = fixed;
    }

    /** The tie of an actor to whichever stage it is on. */
    static ActorTie of(Actor actor) {
        return of(actor, null);
    }

    static ActorTie of(Actor actor, @Nullable Watch fixed) {
        Array<EventListener> listeners = actor.getListeners();
        for (int i = 0; i < listeners.size; i++) {
            if (listeners.get(i) instanceof ActorTie tie && tie.fixed == fixed && !tie.scope.isClosed()) {
                return tie;
            }
        }
        for (int i = listeners.size - 1; i >= 0; i--) {
            if (listeners.get(i) instanceof ActorTie tie && tie.scope.isClosed()) {
                actor.removeListener(tie);
            }
        }
        if (actor.getStage() != null) {
            // Before anything is attached, so that a call from the wrong thread leaves no tie to that thread.
            StageDriver.checkThread(actor.getStage());
        }
        ActorTie tie = new ActorTie(actor, fixed);
        actor.addListener(tie);
        if (fixed != null) {
            fixed.endWithClock(tie);
        }
        return tie;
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
            Watch found =
                    fixed != null ? fixed : StageDriver.of(actor.getStage()).watch();
            watchFrom(found);
            scope.place(found.clock(), isShowing(actor));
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
            watchFrom(null);
        } else if (actor.getStage() != lastStage.get() || (hadStage && actor.getStage() == null)) {
            locate();
        } else if (watch != null) {
            scope.place(watch.clock(), isShowing(actor));
        }
    }

    /** Stops being looked at, if nothing depends on where the actor is. */
    void restIfIdle() {
        if (scope.isClosed() || !scope.isBusy()) {
            watchFrom(null);
        }
    }

    /** Whether the actor has gone to some other stage. */
    boolean isOnOtherThan(Stage stage) {
        Actor actor = owner.get();
        return actor != null && actor.getStage() != null && actor.getStage() != stage;
    }

    /** Takes the scope off its clock, to wait for a stage. */
    void leave() {
        watchFrom(null);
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

    private void watchFrom(@Nullable Watch next) {
        if (next != watch) {
            if (watch != null) {
                watch.remove(this);
            }
            watch = next;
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
                    thread.post(ActorTie.this::locate);
                }
            }
        }
    }
}
