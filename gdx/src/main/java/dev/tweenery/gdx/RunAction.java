package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.DelegateAction;
import com.badlogic.gdx.scenes.scene2d.actions.ParallelAction;
import com.badlogic.gdx.scenes.scene2d.actions.TimeScaleAction;
import com.badlogic.gdx.utils.Array;
import dev.tweenery.Animator;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Plays one run on its actor's stage. An actor that the game steps by hand, with no stage, gets a clock of the action's own. */
final class RunAction extends Action {
    private final BiFunction<Animator, Actor, Playback> start;

    private @Nullable GdxAnimator ownClock;
    private @Nullable Playback run;
    private @Nullable EndReason end;
    private boolean onStage;
    private boolean endReported;
    private float speed;

    RunAction(BiFunction<Animator, Actor, Playback> start) {
        this.start = Objects.requireNonNull(start, "start");
    }

    @Override
    public boolean act(float delta) {
        // Clearing a stage ends its runs, but an action goes on when its actor is back.
        if (run == null || end == EndReason.DISPOSED) {
            begin();
        }
        if (onStage) {
            followTimeScale();
        } else if (ownClock != null) {
            ownClock.step(delta);
        }
        endReported = end != null;
        return endReported;
    }

    @Override
    public void restart() {
        Playback old = run;
        run = null;
        end = null;
        if (old != null) {
            old.cancel();
        }
    }

    @Override
    public void setActor(@Nullable Actor newActor) {
        Actor old = actor;
        boolean leaving = old != null && newActor != old;
        // Both actors would step it, and it could not tell which of them was calling.
        if (leaving && newActor != null && !Float.isNaN(scaleWithin(old.getActions()))) {
            throw new IllegalStateException("cannot add this action to " + newActor + ": it is still on " + old
                    + "; make an action for each actor, or remove it from the first");
        }
        // libGDX takes the first actor as the target, and forgets that only in an action that goes back to a pool.
        if (leaving && target == old) {
            setTarget(null);
        }
        super.setActor(newActor);
        if (leaving || newActor == null) {
            restart();
        }
        if (newActor != null && newActor.getStage() != null) {
            StageDriver.of(newActor.getStage()).toFront();
        }
    }

    private void begin() {
        Animator animator;
        onStage = actor.getStage() != null;
        speed = 1;
        if (!onStage) {
            ownClock = ownClock == null ? newClock() : ownClock;
            animator = ownClock.animator();
        } else {
            animator = GdxAnimator.of(actor);
            // Actions play on hidden actors too, and a later one may be what shows it.
            ActorTracker.of(actor).countAsShown();
            ActorTracker.of(target).countAsShown();
            StageDriver.of(actor.getStage()).actionBegun();
        }

        end = null;
        Playback started = start.apply(animator, target);
        run = started;
        started.onEnd(reason -> {
            if (started.equals(run)) {
                end = reason;
                if (onStage && reason == EndReason.FINISHED) {
                    RenderThread.current().post(this::reportEnd);
                }
            }
        });
        if (!onStage && ownClock != null) {
            ownClock.step(0); // So that the delta of this very call counts, as it does for any action.
        }
    }

    /**
     * The stage's clock steps after its actors have acted. So the action that holds this one acts once more, with no time
     * passing, and a sequence moves on in the frame in which it would for one of libGDX's own.
     */
    private void reportEnd() {
        Actor holder = actor;
        for (int i = 0;
                holder != null && end == EndReason.FINISHED && !endReported && i < holder.getActions().size;
                i++) {
            Action outermost = holder.getActions().get(i);
            if (!Float.isNaN(scaleWithin(outermost))) {
                if (outermost.act(0)) {
                    holder.removeAction(outermost);
                }
                return;
            }
        }
    }

    /** It plays for as long as the action is stepped, wherever the actor is. */
    private static GdxAnimator newClock() {
        return new GdxAnimator(
                () -> {}, (frames, poller) -> RenderThread.current().engine().gameClock(frames, target -> null));
    }

    /** The stage's clock knows nothing of the deltas that this action is given. */
    private void followTimeScale() {
        // Starting the run may have removed this action.
        float scale = run == null || actor == null ? Float.NaN : scaleWithin(actor.getActions());
        if (run != null && scale >= 0 && scale != speed) {
            speed = scale;
            run.setSpeed(scale);
        }
    }

    /** The product of the time scales on the way down to this action, or NaN if it is not there. */
    private float scaleWithin(@Nullable Action action) {
        if (action instanceof DelegateAction wrapper) {
            return scaleWithin(wrapper.getAction()) * (wrapper instanceof TimeScaleAction time ? time.getScale() : 1);
        }
        if (action instanceof ParallelAction group) {
            return scaleWithin(group.getActions());
        }
        return equals(action) ? 1 : Float.NaN;
    }

    private float scaleWithin(Array<Action> actions) {
        float scale = Float.NaN;
        for (int i = 0; i < actions.size && Float.isNaN(scale); i++) {
            scale = scaleWithin(actions.get(i));
        }
        return scale;
    }
}
