package dev.tweenery.motion.run;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Lanes;
import dev.tweenery.motion.course.Course;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.Recipe;
import dev.tweenery.motion.course.SpringSteps;
import dev.tweenery.motion.course.Timed;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.motion.move.Goal;
import dev.tweenery.motion.move.Starter;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts runs, keeps one on each property, and steps them all on every frame. */
public final class Engine implements Starter<Playback> {
    private static final int FRAMES_BETWEEN_TRIMS = 128;

    private final FrameScheduler scheduler;
    private final Lanes lanes = Lanes.forFrames();
    private final Claims claims = new Claims();
    private final Origin origin = new Origin();
    private final Endings endings;
    private final Controls untouched = Controls.untouched(this);
    private boolean reducedMotion;
    private boolean hadRuns;
    private boolean wasVisible = true;
    private boolean concluded;
    private boolean closed;
    private int frames;

    /** Creates an engine. Its owner must call {@link #advance} and {@link #conclude} in every frame. */
    public Engine(FrameScheduler scheduler) {
        this.scheduler = scheduler;
        this.endings = new Endings(scheduler);
    }

    /** The scheduler that it runs on. */
    public FrameScheduler scheduler() {
        return scheduler;
    }

    /** Who holds which property. */
    public Claims claims() {
        return claims;
    }

    /** The solvers that this engine's springs share. */
    public SpringSteps springSteps() {
        return origin.steps();
    }

    @Override
    public Run start(Object target, Property<?, ?> property, Recipe recipe, boolean jumps, Goal goal) {
        return start(target, property, recipe, jumps, goal, Double.NaN, Double.NaN);
    }

    @Override
    public Run startTo(Object target, DoubleProperty<?> property, Recipe recipe, double velocity, double end) {
        return start(target, property, recipe, false, null, velocity, end);
    }

    /**
     * Starts towards the goal, or without one towards the number.
     *
     * <p>This is one method on purpose. HotSpot never inlines one of over 325 bytes, so its callers stay small enough to
     * be inlined themselves, and the move that a user's {@code animate(..).to(..)} passes through is never allocated.
     */
    private Run start(
            Object target,
            Property<?, ?> property,
            Recipe recipe,
            boolean jumps,
            @Nullable Goal goal,
            double velocity,
            double end) {
        scheduler.checkThread();
        Timing timing = Objects.requireNonNull(recipe, "motion").timing();
        Claim previous = claims.holder(target, property);
        read(previous, target, property);
        if (jumps || timing.delay() > 0 || timing.passes() != 1) {
            origin.stop();
        }
        // This may refuse, so nothing has been disturbed yet.
        Course course;
        if (goal == null) {
            double from = origin.known(property).position(0);
            course = origin.course(recipe.pace(), from, end, Double.isNaN(velocity) ? origin.velocity(0) : velocity);
        } else {
            course = goal.course(origin);
        }

        boolean continues = previous != null && previous.isLive() && !jumps;
        long anchor = continues ? scheduler.frameNanos() : freshAnchor();
        Run run = new Run(untouched, target, property, course, timing, anchor);
        claims.takeFrom(previous, run);
        AnimationObserver observer = scheduler.observer();
        if (observer != null) {
            observer.started(run);
        }

        if (recipe.pace() instanceof Timed timed && timing.total(timed.nanos()) == 0) {
            run.evict(EndReason.FINISHED);
        } else if (closed) {
            run.evict(EndReason.DISPOSED);
        } else {
            setGoing(run);
            if (jumps) {
                run.showStart();
            }
        }
        deliverIfIdle();
        return run;
    }

    /**
     * Starts a course that is already made, interrupting whatever holds the property.
     *
     * @param anchor the frame time that its clock counts from, or {@link Run#NEXT_FRAME}
     */
    public Run launch(Object target, Property<?, ?> property, Course course, Timing timing, long anchor) {
        scheduler.checkThread();
        Run run = new Run(untouched, target, property, course, timing, anchor);
        claims.take(run);
        tell(AnimationObserver::started, run);
        if (closed) {
            run.evict(EndReason.DISPOSED);
        } else {
            setGoing(run);
        }
        deliverIfIdle();
        return run;
    }

    private void setGoing(Run run) {
        if (run.trySeat()) {
            scheduler.requestFrame();
        } else {
            placeSoon(run);
        }
    }

    /** The anchor for a clock that starts now: this frame, or between frames the next one. */
    public long freshAnchor() {
        return scheduler.phase() == FramePhase.IDLE ? Run.NEXT_FRAME : scheduler.frameNanos();
    }

    /** The position and velocity of a property, in an origin that is good until the next call on this engine. */
    public Origin originOf(Object target, Property<?, ?> property) {
        scheduler.checkThread();
        read(claims.holder(target, property), target, property);
        return origin;
    }

    @SuppressWarnings("unchecked") // The typed API pairs each property with a target of its type.
    private void read(@Nullable Claim holder, Object target, Property<?, ?> property) {
        if (holder != null && holder.property.converter().equals(property.converter())) {
            holder.handOver(origin);
        } else {
            origin.readFrom(target, (Property<Object, ?>) property);
        }
    }

    /** Queues an action among the end callbacks. Outside a frame, follow with {@link #deliverIfIdle}. */
    public void callAfterWrites(Runnable action) {
        endings.add(action);
    }

    /** Ends whatever holds a property. */
    public void stop(Object target, Property<?, ?> property, EndReason reason) {
        evict(target, property, reason);
        deliverIfIdle();
    }

    /** Ends whatever holds a property, and leaves its callbacks for {@link #deliverIfIdle}. */
    public void evict(Object target, Property<?, ?> property, EndReason reason) {
        scheduler.checkThread();
        claims.clear(target, property, reason);
    }

    /** Ends whatever holds a property of the objects that pass a test. */
    public void stopAll(Predicate<Object> targets, EndReason reason) {
        scheduler.checkThread();
        claims.table.matching(claim -> targets.test(claim.target)).forEach(claim -> claim.evict(reason));
        deliverIfIdle();
    }

    /** Ends what would hold a property of such objects for ever. If there is none, this allocates nothing. */
    public void stopEndless(Predicate<Object> targets, EndReason reason) {
        if (claims.table.anyEndless(targets)) {
            claims.table
                    .matching(claim -> targets.test(claim.target) && claim.isEndless())
                    .forEach(claim -> claim.evict(reason));
            deliverIfIdle();
        }
    }

    /** Ends all runs, and any that are started later, as disposed. */
    public void close() {
        scheduler.checkThread();
        closed = true;
        stopAll(target -> true, EndReason.DISPOSED);
    }

    /** Steps every run to the frame's time and writes its property. */
    public void advance(long now) {
        concluded = false;
        if (reducedMotion != scheduler.isReducedMotion()) {
            reducedMotion = !reducedMotion;
            runs().filter(run -> !run.isPaused()).forEach(run -> lanes.park(run, Lanes.NEXT_STEP));
        }
        hadRuns = !lanes.isEmpty();
        lanes.advance(now);
        lanes.write(now);
    }

    /**
     * Calls the end callbacks, and asks for the next frame if one is needed.
     *
     * @return whether this was the frame in which the last run came to rest
     */
    public boolean conclude() {
        concluded = true;
        endings.deliver();
        wasVisible = scheduler.isVisible();
        boolean idle = lanes.isEmpty();
        if ((idle && hadRuns) || ++frames % FRAMES_BETWEEN_TRIMS == 0) {
            lanes.trim(idle);
            claims.table.trim(idle);
        }
        if (idle) {
            return hadRuns;
        }
        long wait = scheduler.isVisible()
                ? 0
                : runs().mapToLong(Run::remaining).min().orElse(Timing.FOREVER);
        if (wait != Timing.FOREVER) {
            scheduler.requestFrameAfter(wait);
        }
        return false;
    }

    /** Calls the waiting end callbacks, unless a frame is on its way to doing so. */
    public void deliverIfIdle() {
        FramePhase phase = scheduler.phase();
        if (closed
                || phase == FramePhase.IDLE
                || (concluded && phase != FramePhase.COMMANDS && phase != FramePhase.ADVANCE)) {
            endings.deliver();
        }
    }

    /** Whether frames follow one another. While a view is hidden, and just after, the last may be long ago. */
    boolean isPaced() {
        return wasVisible && scheduler.isVisible();
    }

    Lanes lanes() {
        return lanes;
    }

    Endings endings() {
        return endings;
    }

    void placeSoon(Run run) {
        lanes.park(run, Lanes.NEXT_STEP);
        scheduler.requestFrame();
    }

    void retire(Run run) {
        claims.release(run);
        tell(AnimationObserver::ended, run);
    }

    private void tell(BiConsumer<AnimationObserver, Run> event, Run run) {
        AnimationObserver observer = scheduler.observer();
        if (observer != null) {
            event.accept(observer, run);
        }
    }

    /** The runs that have not ended. */
    public Stream<Run> runs() {
        return claims.table.matching(claim -> claim instanceof Run).stream().map(Run.class::cast);
    }
}
