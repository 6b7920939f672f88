package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Lifetime;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Owners;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Owns a value, and moves it after a leader. There is no edge to the value, so two may follow each other. */
public final class Follower extends Owner implements Subscription, Lifetime.Listener {
    private final ValueVertex value;
    private final NumberNode leader;
    private final Timing timing;
    private final Chase chase;
    private final Lifetime lifetime;

    private @Nullable Subscription listening;

    /** The leader's value when it was last looked at. */
    private double target;

    /** Whether that was between frames, so that the next frame must give the change its time. */
    private boolean untimed;

    private long lastChange = Long.MIN_VALUE;
    private double startVelocity;
    private boolean moving;

    /** Whether it is on its way, but is waiting out its delay with no frames. */
    private boolean waiting;

    private EndReason stopped = EndReason.FINISHED;

    private Follower(Scope scope, ValueVertex value, NumberNode leader, MotionSpec spec) {
        super(scope, value, ValueVertex.VALUE);
        this.value = value;
        this.leader = leader;
        timing = spec.timing();
        chase = new Chase(spec.pace(), scope.engine().owners().springSteps());
        lifetime = new Lifetime(scope, true, this);
        target = value.base();
    }

    static Follower start(Scope scope, ValueVertex value, NumberNode leader, Motion motion) {
        Follower follower = new Follower(
                scope,
                value,
                leader,
                MotionSpec.of(motion).playedOnce("a follower").withFixedDuration());
        scope.locate();
        scope.holdingContinuations(follower::takeOver);
        return follower;
    }

    /** Why it last stopped moving. */
    public EndReason stopReason() {
        return stopped;
    }

    @Override
    public void close() {
        evict(EndReason.CANCELLED);
    }

    @Override
    public void wake() {
        listening = leader.onChange(() -> look(scope().phase() != FramePhase.IDLE));
        look(false);
    }

    @Override
    public void sleep() {
        if (listening != null) {
            listening.close();
        }
        if (moving && !lifetime.isOver()) {
            stop(EndReason.DISPOSED);
            value.write(target);
        }
    }

    @Override
    public void end() {
        stop(EndReason.DISPOSED);
        scope().engine().owners().release(this);
    }

    @Override
    public void handOver(Origin origin) {
        double velocity = !moving ? 0 : isTimed() ? chase.velocityAt(scope().frameNanos()) : startVelocity;
        origin.continueFrom(value.base(), velocity, moving ? target : value.base());
    }

    @Override
    protected boolean isLiveOn(Clock clock) {
        return moving && !waiting && isTimed() && scope().clock() == clock && scope().isVisible();
    }

    @Override
    protected void evict(EndReason reason) {
        stop(reason);
        lifetime.close();
    }

    @Override
    protected boolean isPassive() {
        return true;
    }

    @Override
    protected void due(long now) {
        if (untimed) {
            record(now);
        }
        double position = chase.advance(now, scope().isReducedMotion() && !timing.essential());
        waiting = chase.stillUntil() > now && lastChange != now;
        if (chase.isAtRest()) {
            stop(EndReason.FINISHED);
        } else if (waiting) {
            Objects.requireNonNull(scope().clock()).placeAt(this, chase.stillUntil());
        } else {
            Objects.requireNonNull(scope().clock()).placeSoon(this);
        }
        value.write(Require.finite("a follower's value", position));
    }

    @Override
    protected void fail(Throwable error) {
        scope().report(error);
        evict(EndReason.FAILED);
    }

    private void takeOver() {
        Owners owners = scope().engine().owners();
        Clock clock = scope().clock();
        boolean continues = clock != null && owners.wouldContinue(this, clock);
        startVelocity = timing.delay() > 0
                ? 0
                : owners.originOf(value, ValueVertex.VALUE).velocity(0);
        owners.take(this);
        lifetime.begin();
        if (untimed && (continues || scope().phase() != FramePhase.IDLE)) {
            record(scope().frameNanos());
        }
    }

    private void look(boolean inFrame) {
        Clock clock = scope().clock();
        double present = leader.get();
        if (clock == null || (present == target && (moving || startVelocity == 0))) {
            return;
        }
        target = present;
        untimed = true;
        if (inFrame) {
            // A leader that moves in every frame has moved between them too, on average half-way.
            long now = clock.frameNanos();
            record(lastChange == clock.previousFrameNanos() && isTimed() ? (lastChange + now) / 2 : now);
            lastChange = now;
        }
        if (!moving) {
            moving = true;
            clock.placeSoon(this);
            clock.tellStarted(this);
        } else if (waiting) {
            clock.placeSoon(this);
        }
    }

    private void record(long when) {
        if (chase.isAtRest()) {
            chase.reset(value.base(), startVelocity, when);
            startVelocity = 0;
        }
        chase.add(when + timing.delay(), target);
        untimed = false;
    }

    /** Whether its chase has been set going. */
    private boolean isTimed() {
        return !chase.isAtRest();
    }

    private void stop(EndReason reason) {
        Clock clock = scope().clock();
        if (moving && clock != null) {
            moving = false;
            waiting = false;
            untimed = false;
            stopped = reason;
            chase.reset(target, 0, 0);
            leaveBatch();
            clock.wake();
            clock.tellEnded(this);
        }
    }
}
