package dev.tweenery.testing;

import dev.tweenery.Animator;
import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.frame.Ticker;
import dev.tweenery.motion.Playback;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One test's animator and clock, with a record of what is running and what went wrong. */
final class Fixture extends FrameSource implements AnimationObserver {
    private static final int PLACES_LISTED = 10;

    final Animator animator;

    private final BooleanSupplier isFrameThread;
    private final Map<Object, CallSite> running = new LinkedHashMap<>();
    private final List<Throwable> errors = new ArrayList<>();
    private volatile boolean requested;
    private volatile boolean tracing;
    private volatile @Nullable CallSite requester;
    private long clock;

    Fixture(BooleanSupplier isFrameThread) {
        this.isFrameThread = isFrameThread;
        animator = new Animator(this);
        animator.scheduler().addObserver(this);
        animator.scheduler().setErrorHandler(ErrorHandler.limited(errors::add));
    }

    void step(long nanos) {
        animator.scheduler().checkThread();
        clock += nanos;
        requested = false;
        deliver(clock);
    }

    boolean isFrameRequested() {
        return requested;
    }

    List<Throwable> takeErrors() {
        List<Throwable> taken = List.copyOf(errors);
        errors.clear();
        return taken;
    }

    AssertionError unsettled(Duration limit, @Nullable Class<?> testClass) {
        String headline = "did not settle within " + limit.toMillis() + " ms; still going:";
        Map<Object, CallSite> moving = new LinkedHashMap<>(running);
        moving.keySet().removeIf(Fixture::isHeld);
        if (moving.isEmpty()) {
            // No animation is to blame, so one more frame is run to see who asks for the next.
            tracing = true;
            step(0);
            tracing = false;
            moving.put("a request for another frame", Objects.requireNonNullElseGet(requester, CallSite::here));
        }
        return failure(headline, moving, testClass);
    }

    /** Closes the animator, and throws if the test leaked an animation or left an error. */
    void finish(boolean checkLeaks, @Nullable Class<?> testClass) {
        AssertionError leak = checkLeaks && !running.isEmpty()
                ? failure("the test left animations running; pump until they settle, or stop them:", running, testClass)
                : null;
        animator.close();
        if (!errors.isEmpty()) {
            AssertionError failure =
                    new AssertionError("the animator reported an error: " + errors.get(0), errors.get(0));
            errors.stream().skip(1).forEach(failure::addSuppressed);
            if (leak != null) {
                failure.addSuppressed(leak);
            }
            throw failure;
        }
        if (leak != null) {
            throw leak;
        }
    }

    @Override
    public void started(Object animation) {
        running.put(animation, CallSite.here());
    }

    @Override
    public void ended(Object animation) {
        running.remove(animation);
    }

    @Override
    protected void requestFrame(long delayNanos) {
        requested = true;
        if (tracing) {
            requester = CallSite.here();
        }
    }

    @Override
    protected void cancelFrame() {
        requested = false;
    }

    @Override
    protected boolean isFrameThread() {
        return isFrameThread.getAsBoolean();
    }

    /** One line for each place, since a loop may have started thousands. Each has its whole stack attached. */
    private static AssertionError failure(
            String headline, Map<Object, CallSite> animations, @Nullable Class<?> testClass) {
        Map<List<StackTraceElement>, List<Object>> places = new LinkedHashMap<>();
        animations.forEach(
                (animation, site) -> places.computeIfAbsent(site.trace(testClass), unused -> new ArrayList<>())
                        .add(animation));
        StringBuilder message = new StringBuilder(headline);
        List<Throwable> stacks = new ArrayList<>();
        places.entrySet().stream().limit(PLACES_LISTED).forEach(place -> {
            String what = describe(place.getValue());
            message.append("\n  ")
                    .append(what)
                    .append(", started at ")
                    .append(place.getKey().get(0));
            Throwable stack = new Throwable(what + ", started here");
            stack.setStackTrace(place.getKey().toArray(StackTraceElement[]::new));
            stacks.add(stack);
        });
        if (places.size() > PLACES_LISTED) {
            message.append("\n  and others from ")
                    .append(places.size() - PLACES_LISTED)
                    .append(" more places");
        }
        AssertionError failure = new AssertionError(message.toString());
        stacks.forEach(failure::addSuppressed);
        return failure;
    }

    private static String describe(List<Object> animations) {
        Object first = animations.get(0);
        return first
                + (first instanceof Playback run && run.isPaused() ? " (paused)" : "")
                + (animations.size() > 1 ? " and " + (animations.size() - 1) + " more" : "");
    }

    private static boolean isHeld(Object animation) {
        return (animation instanceof Playback run && run.isPaused())
                || (animation instanceof Ticker ticker && ticker.isMuted());
    }
}
