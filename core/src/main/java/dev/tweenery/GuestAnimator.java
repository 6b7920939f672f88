package dev.tweenery;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.run.Claim;
import dev.tweenery.motion.run.Claims;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * For hosts: an animator that belongs to one view, and runs on the frames of whichever window that view is in. It
 * follows that window's clock, visibility, reduced motion and error handler, and their runs take over from each other.
 * While the view is in no window, its time stands still.
 */
public final class GuestAnimator {
    private static final long NONE = Long.MIN_VALUE;

    private final BooleanSupplier onFrameThread;
    private final Supplier<@Nullable Animator> home;
    private final Executor frameThread;
    private final Frames frames = new Frames();
    private final Animator animator;

    /** Set only while there is work, so that a view which is kept does not keep its last window. */
    private @Nullable Guests host;

    private WeakReference<@Nullable Animator> former = new WeakReference<>(null);
    private long clock;
    private long hostTime = NONE;
    private boolean requested;
    private boolean settling;
    private boolean hostReducedMotion;

    /**
     * Creates a guest. Call this on the toolkit's thread.
     *
     * @param home gives the animator of the view's window, or null. It is asked in each frame in which there is work
     * @param frameThread runs a task on the toolkit's thread, for {@link Animator#post}
     */
    public GuestAnimator(Supplier<@Nullable Animator> home, Executor frameThread) {
        this(home, frameThread, isCurrent(Thread.currentThread()));
    }

    /** Creates a guest for a toolkit that may replace its thread, as Swing does, given a test for being on it. */
    public GuestAnimator(Supplier<@Nullable Animator> home, Executor frameThread, BooleanSupplier onFrameThread) {
        this.home = home;
        this.frameThread = frameThread;
        this.onFrameThread = onFrameThread;
        animator = new Animator(frames);
        animator.engine().claims().shareWith(this::find);
        ErrorHandler homeless = ErrorHandler.limited(ErrorHandler.uncaught());
        animator.scheduler().setErrorHandler(error -> {
            Animator window = home.get();
            if (window == null) {
                homeless.handle(error);
            } else {
                window.scheduler().report(error);
            }
        });
    }

    /** The animator. */
    public Animator animator() {
        return animator;
    }

    /** Says that the view may have entered or left a window. */
    public void moved() {
        if (isBusy()) {
            wake(0);
        }
    }

    /** Names the animator that served the view before, so that this one can take over what that is still running. */
    public void succeed(Animator previous) {
        if (previous != animator) {
            former = new WeakReference<>(previous);
        }
    }

    boolean isAtHomeIn(Guests guests) {
        return host == guests && findHost() == guests;
    }

    void step(Guests from, long now) {
        if (!isAtHomeIn(from)) {
            if (host == from) {
                wake(0);
            }
            return;
        }
        clock += hostTime == NONE ? 0 : now - hostTime;
        hostTime = now;
        mirror(from.scheduler());
        announceHost();
        requested = false;
        frames.run();
        if (!isBusy() && !animator.scheduler().isVisible()) {
            // At rest it hears nothing of its window. Left hidden, it would not wake for an endless ticker.
            settling = true;
            animator.scheduler().setVisible(true);
            settling = false;
            frames.run();
        }
    }

    boolean stays(Guests with) {
        if (host == with && !isBusy()) {
            host = null;
        }
        return host == with;
    }

    void dismiss(Guests from) {
        if (host == from) {
            host = null;
            animator.disposeRuns(target -> true);
            moved();
        }
    }

    private static BooleanSupplier isCurrent(Thread thread) {
        return () -> Thread.currentThread() == thread;
    }

    private boolean isBusy() {
        return requested
                || !animator.engine().claims().isEmpty()
                || animator.scheduler().pendingFrameCallbacks() > 0;
    }

    private @Nullable Guests findHost() {
        Animator window = home.get();
        return window == null || window.scheduler().isClosed() ? null : window.guests();
    }

    private void wake(long delayNanos) {
        boolean wasWaiting = requested || host != null;
        requested = true;
        Guests found = findHost();
        if (found != host) {
            host = found;
            if (found != null) {
                // What was under way loses no time to the new clock. What starts now may continue a host's run.
                hostTime = wasWaiting ? NONE : found.scheduler().frameNanos();
                found.add(this);
                mirror(found.scheduler());
                announceHost();
            }
        }
        if (found != null) {
            found.scheduler().requestFrameAfter(found.scheduler().isVisible() ? 0 : delayNanos);
        }
    }

    private void announceHost() {
        AnimationObserver observer = animator.scheduler().observer();
        if (observer != null) {
            Optional.ofNullable(home.get()).ifPresent(observer::hostedBy);
        }
    }

    private void mirror(FrameScheduler window) {
        animator.scheduler().setVisible(window.isVisible());
        // Only changes are passed on, so that the guest's own switch still works.
        if (window.isReducedMotion() != hostReducedMotion) {
            hostReducedMotion = !hostReducedMotion;
            animator.setReducedMotion(hostReducedMotion);
        }
    }

    private @Nullable Claim find(Claims.Search search, Object target, Property<?, ?> property) {
        Guests window = findHost();
        Claim claim = window == null ? null : window.find(search, target, property);
        Animator previous = former.get();
        if (claim != null || previous == null) {
            return claim;
        }
        Guests others = previous.guestsIfAny();
        return others == null
                ? Guests.findIn(previous.engine(), search, target, property)
                : others.find(search, target, property);
    }

    private final class Frames extends FrameSource {
        void run() {
            deliver(clock);
        }

        @Override
        protected void requestFrame(long delayNanos) {
            if (!isFrameThread()) {
                frameThread.execute(() -> wake(0));
            } else if (!settling) {
                wake(delayNanos);
            }
        }

        @Override
        protected void cancelFrame() {
            requested = false;
        }

        @Override
        protected boolean isFrameThread() {
            return onFrameThread.getAsBoolean();
        }
    }
}
