package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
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

    RunAction(BiFunction<Animator, Actor, Playback> start) {
        this.start = Objects.requireNonNull(start, "start");
    }

    @Override
    public boolean act(float delta) {
        // An endless run is ended while its actor is off the stage, but an action goes on when the actor is back.
        if (run == null || end == EndReason.DISPOSED) {
            begin();
        }
        if (ownClock != null) {
            ownClock.step(delta);
        }
        return end != null;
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
        super.setActor(newActor);
        if (newActor == null) {
            restart();
        }
    }

    private void begin() {
        Animator animator;
        if (actor.getStage() == null) {
            ownClock = ownClock == null ? new GdxAnimator() : ownClock;
            animator = ownClock.animator();
        } else {
            animator = GdxAnimator.of(actor);
        }

        end = null;
        Playback started = start.apply(animator, target);
        run = started;
        started.onEnd(reason -> {
            if (started.equals(run)) {
                end = reason;
            }
        });
        if (ownClock != null) {
            ownClock.step(0); // So that the delta of this very call counts, as it does for any action.
        }
    }
}
