package dev.tweenery.engine;

import dev.tweenery.engine.jfr.FlightEvents;
import dev.tweenery.engine.jfr.FlightObserver;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.batch.Batches;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The time of one window, stage or game: its frames, the batches that they step, and whether it can be seen. */
public final class Clock {
    /** A hidden window is woken no more often than this. */
    private static final long HIDDEN_INTERVAL = 250_000_000;

    final Engine engine;
    final Settings settings;
    final Phases phases = new Phases(this);
    final RecentJumps jumps = new RecentJumps();

    /** The scopes of its views that have members. */
    final Set<Scope> scopes = new LinkedHashSet<>();

    @Nullable
    Observers observer;

    private final Batches batches = Batches.forFrames();
    private final AnimationTime time = new AnimationTime();
    private final WeakReference<Clock> weakly = new WeakReference<>(this);
    private final Function<Object, @Nullable Scope> views;
    private final boolean windows;

    private volatile FrameRequests requests;
    private Scope scope;
    private @Nullable AnimationObserver flightObserver;
    private long previousNanos;
    private boolean reducedMotion;
    private boolean manual;
    private boolean visible;
    private boolean wasVisible;
    private boolean everVisible;
    private int showings;
    private boolean continuous;
    private boolean shut;
    private volatile boolean closed;

    Clock(
            Engine engine,
            FrameSource frames,
            Settings settings,
            Function<Object, @Nullable Scope> views,
            boolean windows) {
        if (!frames.isCurrent()) {
            throw new IllegalStateException("an animator must be created on its frame source's thread, not on \""
                    + Thread.currentThread().getName() + "\"");
        }
        this.engine = engine;
        this.settings = settings;
        this.views = views;
        this.windows = windows;
        visible = !windows;
        wasVisible = visible;
        everVisible = visible;
        reducedMotion = settings.isReducedMotion();
        time.setDilation(settings.dilation());
        scope = new Scope(this, views);
        requests = new FrameRequests(this, frames);
        followFlightRecorder();
    }

    /** Its own scope, for what belongs to no view. A window gets a new one when that has been closed. */
    public Scope scope() {
        return scope;
    }

    /**
     * Takes its frames from another source from now on. Its time goes on from where it is. On a manual source it ignores
     * the system's reduced-motion setting, so that a test or a film comes out the same on every machine.
     */
    public void drive(FrameSource frames) {
        catchUp();
        FrameRequests last = requests;
        last.connection.close();
        requests = new FrameRequests(this, frames);
        time.restart();
        if (last.isRequested()) {
            requestFrameAfter(0);
        }
        manual = frames instanceof ManualFrameSource;
        readSettings();
    }

    /** Has a window inherit its settings from another from now on, or with null from the application. */
    public void setOwner(@Nullable Clock owner) {
        settings.parent = owner == null ? engine.application : owner.settings;
        engine.settingsChanged();
    }

    /** Says whether the window can be seen. While it cannot, frames come only to end what is finite. */
    public void setVisible(boolean nowVisible) {
        if (nowVisible != visible) {
            visible = nowVisible;
            everVisible |= nowVisible;
            showings += nowVisible ? 1 : 0;
            if (nowVisible && requests.isRequested()) {
                requestFrameAfter(0);
            }
            refreshAll();
            if (observer != null) {
                observer.visibilityChanged(nowVisible);
            }
        }
    }

    /** Says whether the window has been closed. Until it opens again, nothing in it listens to anything outside. */
    public void setShut(boolean nowShut) {
        if (nowShut != shut) {
            shut = nowShut;
            refreshAll();
            engine.settleGraph();
            requests.holdIfNeeded(this);
        }
    }

    /** Ends every run as disposed, at its resting value. What is started afterwards waits for the window to be seen. */
    public void endRuns() {
        everVisible = visible;
        engine.callbacks.after(() -> {
            for (Member member : members()) {
                if (member instanceof Mover mover) {
                    mover.dispose();
                }
            }
        });
    }

    /** The time of the frame that is running, or of the last one. */
    public long frameNanos() {
        return time.time();
    }

    /** The time of the frame before that. */
    public long previousFrameNanos() {
        return previousNanos;
    }

    /** Whether its last frame asked for the next to come without a pause, so that its time is not long past. */
    public boolean isContinuous() {
        return continuous || phase() != FramePhase.IDLE;
    }

    /** What it is doing now. */
    public FramePhase phase() {
        return phases.current();
    }

    /** Whether a frame is on its way without a pause. */
    public boolean wantsFrame() {
        return requests.isRequestedAtOnce();
    }

    /** A reference that does not keep it. */
    public WeakReference<Clock> weakly() {
        return weakly;
    }

    /** Has a member called back in the next frame. */
    public void placeSoon(Member member) {
        batches.park(member, Batches.NEXT_STEP);
        // A frame asks for its successor when it has seen what is left to do.
        if (phase() != FramePhase.ADVANCE) {
            requestFrameAfter(0);
        }
    }

    /** Has a member that is being called back wait, with no need of frames, until a frame time. */
    public void placeAt(Member member, long nanos) {
        batches.park(member, nanos);
    }

    /** Tells the observers that an animation has started. */
    public void tellStarted(Object animation) {
        if (observer != null) {
            observer.started(animation);
        }
    }

    /** Tells the observers that an animation has ended, or has left this clock. */
    public void tellEnded(Object animation) {
        if (observer != null) {
            observer.ended(animation);
        }
    }

    Batches batches() {
        return batches;
    }

    boolean isReducedMotion() {
        return reducedMotion;
    }

    boolean isVisible() {
        return visible;
    }

    boolean hasBeenVisible() {
        return everVisible;
    }

    /** How often it has become visible, by which an idle view learns later that it has been seen. */
    int showings() {
        return showings;
    }

    boolean isShut() {
        return shut;
    }

    boolean isClosed() {
        return closed;
    }

    boolean isWindows() {
        return windows;
    }

    /** Whether frames follow one another. While it is asleep or hidden, and just after, the last may be long ago. */
    boolean isPaced() {
        return wasVisible && visible && !requests.isAsleep();
    }

    /** Counts the time that it has slept so far, with no frame. */
    void catchUp() {
        if (requests.isAsleep()) {
            time.advanceTo(requests.reading());
        }
    }

    /** The anchor for a clock that starts now: this frame, or between frames the next one. */
    long freshAnchor() {
        return phase() == FramePhase.IDLE ? Run.NEXT_FRAME : frameNanos();
    }

    void requestFrameAfter(long nanos) {
        if (!wantsFrame() && !closed) {
            long delay = nanos == 0 ? 0 : (long) Math.min(nanos * time.dilation(), 1e18);
            requests.request(this, Math.max(visible ? 0 : HIDDEN_INTERVAL, delay));
        }
    }

    /** Ends a sleep whose reason may have gone, so that the next frame sees what is left to wait for. */
    public void wake() {
        if (requests.isAsleep()) {
            requestFrameAfter(0);
        }
    }

    /** Any thread may call this. */
    void post(Runnable task) {
        if (!closed) {
            phases.posted.add(task);
            requests.connection.requestFrame(0);
        }
    }

    void callBack(Runnable callbacks) {
        engine.callbacks.promise();
        requests.connection.callBack(callbacks);
    }

    void finishLeavingSoon(Scope leaving) {
        phases.posted.add(() -> leaving.finishLeaving(this));
        requestFrameAfter(0);
    }

    void announce(Member member) {
        Object animation = observer == null ? null : member.animation();
        if (animation != null) {
            tellStarted(animation);
        }
    }

    List<AnimationObserver> observers() {
        return observer == null ? Collections.emptyList() : observer.all();
    }

    void addObserver(AnimationObserver added) {
        List<AnimationObserver> all = new ArrayList<>(observers());
        all.add(added);
        observer = new Observers(settings::report, all);
        members().stream()
                .map(Member::animation)
                .filter(Objects::nonNull)
                .forEach(new Observers(settings::report, List.of(added))::started);
    }

    void removeObserver(AnimationObserver removed) {
        List<AnimationObserver> rest = new ArrayList<>(observers());
        rest.remove(removed);
        observer = rest.isEmpty() ? null : new Observers(settings::report, rest);
    }

    void readSettings() {
        if (time.dilation() != settings.dilation()) {
            catchUp();
            wake();
        }
        time.setDilation(settings.dilation());
        if (reducedMotion != (manual ? settings.isReducedByProgram() : settings.isReducedMotion())) {
            reducedMotion = !reducedMotion;
            refreshAll();
        }
    }

    void scopeClosed() {
        if (windows) {
            scope = new Scope(this, views);
        } else {
            closed = true;
            phases.posted.clear();
            requests.connection.close();
            new ArrayList<>(scopes).forEach(Scope::close);
        }
    }

    /** A callback has started an event loop of its own, in which frames must go on. */
    void abandonFrame() {
        if (phases.abandon()) {
            endFrame();
            requestFrameAfter(0);
        }
    }

    /** Asks for the next frame, if the batches need one. */
    void requestForBatches() {
        wasVisible = visible;
        if (visible && batches.isMoving()) {
            requestFrameAfter(0);
        } else if (!batches.isEmpty()) {
            requestFrameAfter(Math.max(frameNanos(), batches.nextDeadline()) - frameNanos());
        }
    }

    void runFrame(long reading) {
        if (closed) {
            return;
        }
        if (phases.isRunning()) {
            refuseNestedFrame(reading);
            return;
        }
        abandonFrame();
        followFlightRecorder();
        requests.served(reading);
        previousNanos = frameNanos();
        time.advanceTo(reading);
        if (phases.run(frameNanos())) {
            endFrame();
            phases.callBackLeftovers();
        }
    }

    private void followFlightRecorder() {
        if (flightObserver == null && FlightEvents.areWanted()) {
            flightObserver = FlightObserver.addTo(this, this::addObserver);
        } else if (flightObserver != null && !FlightEvents.areWanted()) {
            removeObserver(flightObserver);
            flightObserver = null;
        }
    }

    /** A toolkit's frame can fall inside a modal dialog that a listener has opened. It is made up for afterwards. */
    private void refuseNestedFrame(long reading) {
        if (engine.eventQueue == null) {
            throw new IllegalStateException("cannot start a frame during the " + phase() + " phase of another");
        }
        requests.served(reading);
        phases.missed = true;
    }

    private void endFrame() {
        continuous = wantsFrame();
        requests.endFrame(this);
        if (observer != null) {
            observer.frameEnded(continuous);
        }
    }

    private void refreshAll() {
        boolean held = engine.callbacks.hold();
        try {
            scope.refreshMembers();
            for (Scope view : new ArrayList<>(scopes)) {
                view.refreshMembers();
            }
        } finally {
            engine.callbacks.release(held);
        }
    }

    private List<Member> members() {
        List<Member> members = scope.own();
        scopes.forEach(view -> members.addAll(view.own()));
        return members;
    }
}
