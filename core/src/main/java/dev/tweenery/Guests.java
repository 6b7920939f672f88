package dev.tweenery;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.run.Claim;
import dev.tweenery.motion.run.Claims;
import dev.tweenery.motion.run.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The guests that have work to do on one animator's frames. An idle guest is not here, so it costs and is kept by nothing. */
final class Guests {
    private static final long SWEEP_INTERVAL = 250_000_000;

    private final Engine engine;
    private final List<GuestAnimator> busy = new ArrayList<>();
    private @Nullable Predicate<Object> gone;
    private long nextSweep;

    Guests(Engine engine) {
        this.engine = engine;
        engine.claims().shareWith(this::find);
        engine.scheduler().addPersistentFrameCallback(FramePhase.COMMANDS, this::sweep);
        engine.scheduler().addPersistentFrameCallback(FramePhase.ADVANCE, this::step);
    }

    FrameScheduler scheduler() {
        return engine.scheduler();
    }

    void add(GuestAnimator guest) {
        if (!busy.contains(guest)) {
            busy.add(guest);
        }
        AnimationObserver observer = scheduler().observer();
        if (observer != null) {
            observer.hosting(guest.animator());
        }
    }

    void introduce(AnimationObserver observer) {
        busy.forEach(guest -> observer.hosting(guest.animator()));
    }

    void sweepFor(Predicate<Object> test) {
        gone = gone == null ? test : gone.or(test);
    }

    /** Searches the host, and then its guests. */
    @Nullable
    Claim find(Claims.Search search, Object target, Property<?, ?> property) {
        Claim claim = findIn(engine, search, target, property);
        for (int i = 0; claim == null && i < busy.size(); i++) {
            claim = findIn(busy.get(i).animator().engine(), search, target, property);
        }
        return claim;
    }

    void dispose(Predicate<Object> targets) {
        new ArrayList<>(busy).forEach(guest -> guest.animator().disposeRuns(targets));
    }

    /** The host has closed. */
    void dismiss() {
        List<GuestAnimator> leaving = new ArrayList<>(busy);
        busy.clear();
        leaving.forEach(guest -> guest.dismiss(this));
    }

    static @Nullable Claim findIn(Engine engine, Claims.Search search, Object target, Property<?, ?> property) {
        Claim claim = search.in(engine.claims(), target, property);
        if (claim != null) {
            // If another engine now ends this claim, its own needs a frame in which to report that.
            engine.scheduler().requestFrame();
        }
        return claim;
    }

    private void sweep(long now) {
        if (gone == null || now < nextSweep) {
            return;
        }
        nextSweep = now + SWEEP_INTERVAL;
        engine.stopEndless(gone, EndReason.DISPOSED);
        for (int i = 0; i < busy.size(); i++) {
            GuestAnimator guest = busy.get(i);
            if (guest.isAtHomeIn(this)) {
                guest.animator().engine().stopEndless(gone, EndReason.DISPOSED);
            }
        }
    }

    private void step(long now) {
        // Guests that arrive meanwhile wait for the next frame, and a callback may close the host.
        for (int i = 0, count = busy.size(); i < count && i < busy.size(); i++) {
            busy.get(i).step(this, now);
        }
        int kept = 0;
        for (int i = 0; i < busy.size(); i++) {
            GuestAnimator guest = busy.get(i);
            if (guest.stays(this)) {
                busy.set(kept++, guest);
            }
        }
        while (busy.size() > kept) {
            busy.remove(busy.size() - 1);
        }
    }
}
