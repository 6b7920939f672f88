package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.Animator;
import dev.tweenery.GuestAnimator;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What an actor knows of animators: the last one that it used, and its own if it has needed one. */
final class ActorTie implements Attachment {
    private final Actor owner;
    private WeakReference<@Nullable Animator> last = new WeakReference<>(null);
    private @Nullable GuestAnimator guest;
    private boolean watching;

    private ActorTie(Actor owner) {
        this.owner = owner;
    }

    static ActorTie of(Actor actor) {
        ActorTie tie = Attachment.find(actor, ActorTie.class);
        if (tie == null) {
            tie = new ActorTie(actor);
            actor.addListener(tie);
        }
        return tie;
    }

    static Animator animatorOf(Actor actor) {
        ActorTie tie = of(actor);
        Stage stage = actor.getStage();
        tie.look();
        Animator animator = stage != null ? GdxAnimator.of(stage) : tie.waiting();
        if (tie.last.get() != animator) {
            tie.last = new WeakReference<>(animator);
        }
        return animator;
    }

    Animator own() {
        return guest().animator();
    }

    /** The nearest guest at or above the actor, or else one for its whole tree. */
    private Animator waiting() {
        Actor holder = owner;
        while (holder.hasParent() && !hasGuest(holder)) {
            holder = holder.getParent();
        }
        GuestAnimator found = of(holder).guest();
        Animator previous = last.get();
        if (previous != null) {
            found.succeed(previous);
        }
        return found.animator();
    }

    private static boolean hasGuest(Actor actor) {
        ActorTie tie = Attachment.find(actor, ActorTie.class);
        return tie != null && tie.guest != null;
    }

    private GuestAnimator guest() {
        if (guest == null || guest.animator().scheduler().isClosed()) {
            guest = new GuestAnimator(this::home, task -> Gdx.app.postRunnable(task));
        }
        guest.moved();
        return guest;
    }

    private @Nullable Animator home() {
        Stage stage = owner.getStage();
        if (stage != null) {
            return GdxAnimator.of(stage);
        }
        if (!watching) {
            watching = true;
            owner.addAction(new Arrival());
        }
        return null;
    }

    /** Has the guest check which stage the actor is on. */
    void look() {
        if (guest != null) {
            guest.moved();
        }
    }

    /** An actor tells nobody that it has a stage, but it starts to act. */
    private final class Arrival extends Action {
        @Override
        public boolean act(float delta) {
            if (owner.getStage() == null) {
                return false;
            }
            watching = false;
            look();
            return true;
        }

        @Override
        public void setActor(@Nullable Actor newActor) {
            super.setActor(newActor);
            if (newActor == null && watching) {
                // The game has cleared the actor's actions, and one that was added now would go with them.
                watching = false;
                if (Gdx.app != null) {
                    Gdx.app.postRunnable(ActorTie.this::look);
                }
            }
        }
    }
}
