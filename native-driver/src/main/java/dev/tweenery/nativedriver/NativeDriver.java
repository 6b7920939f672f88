package dev.tweenery.nativedriver;

import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.node.Nodes;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.nativedriver.protocol.Call;
import dev.tweenery.nativedriver.protocol.CallDecoder;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays what a script sends to its {@link #module} on a host's views, in an animator's frames. This is the host's side,
 * and apart from {@link #module} it belongs to the animator's thread.
 */
public final class NativeDriver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Scope scope;
    private final OperationQueue queue;
    private final NativeAnimatedModule module;
    private final Replies replies;
    private final Interpreter interpreter;
    private final List<Subscription> callbacks;
    private final @Nullable DriverObserver observer;
    private boolean inBatch;
    private boolean closed;

    /** Creates a driver. One animator can serve several, each with tags of its own. */
    public NativeDriver(Animator animator, AnimatedHost<?> host, AnimatedListener listener) {
        scope = HostAnimator.scopeOf(animator);
        scope.locate();
        queue = new OperationQueue(scope, PATIENCE);
        observer = scope.observers().stream()
                .filter(DriverObserver.Source.class::isInstance)
                .findFirst()
                .map(source -> ((DriverObserver.Source) source).observeDriver())
                .orElse(null);
        module = new NativeAnimatedModule(queue, new CallDecoder(observer));
        replies = new Replies(Objects.requireNonNull(listener, "listener"), scope);
        interpreter = new Interpreter(new Nodes(scope), Objects.requireNonNull(host, "host"), replies, observer);
        callbacks = List.of(
                scope.addPersistentFrameCallback(FramePhase.COMMANDS, this::beginFrame),
                scope.addPersistentFrameCallback(FramePhase.ADVANCE, interpreter::afterAdvance),
                scope.addPersistentFrameCallback(FramePhase.NOTIFY, now -> replies.deliver()));
    }

    /** Where the script sends its calls, from any thread. */
    public NativeAnimatedModule module() {
        return module;
    }

    /** Commits every batch that has been finished. This suits a host whose script cannot run ahead of its views. */
    public void commit() {
        commit(module.mark());
    }

    /**
     * Says that the view changes which came with a {@linkplain NativeAnimatedModule#mark mark} are mounted. The batches
     * up to it run at the start of the next frame. Every connected view is looked up again, so that one which has
     * appeared gets its props and one which is gone is let go of.
     */
    public void commit(long mark) {
        release(mark);
        interpreter.findViewsAgain();
    }

    /** A {@link #commit(long)} that mounted and removed no view. It takes the same time however many there are. */
    public void release(long mark) {
        scope.checkThread();
        queue.release(mark);
        if (queue.due() > 0) {
            scope.requestFrame();
        }
    }

    /** Runs the released batches now instead of at the next frame. Views still change in that frame. */
    public void runReleased() {
        scope.checkThread();
        // Counted first, so that a listener which sends and commits each time cannot hold up the frame.
        for (long count = queue.due(); count > 0 && queue.due() > 0 && !inBatch; count--) {
            inBatch = true;
            try {
                for (Call call : queue.take()) {
                    if (!closed) {
                        interpreter.run(call);
                    }
                }
            } finally {
                inBatch = false;
            }
            replies.deliver();
        }
    }

    /**
     * Runs the released batches, then sets the values that are mapped to an event and updates their views at once.
     * Pass on every event and merge none, because a {@code diffClamp} depends on each step.
     *
     * @param name the host's name for it, such as {@code topScroll} for the handler {@code onScroll}
     * @return whether any value was set
     */
    public boolean dispatchEvent(int viewTag, String name, Map<?, ?> payload) {
        return dispatch(viewTag, name, Objects.requireNonNull(payload, "payload"), 0);
    }

    /** As {@link #dispatchEvent}, with the payload <code>{value: number}</code>. It allocates nothing. */
    public boolean dispatchValue(int viewTag, String name, double number) {
        return dispatch(viewTag, name, null, number);
    }

    private boolean dispatch(int viewTag, String name, @Nullable Map<?, ?> payload, double number) {
        runReleased();
        if (observer != null) {
            Map<?, ?> sent = payload != null ? payload : Map.of(Events.VALUE, number);
            observer.sent("dispatchEvent", List.of(viewTag, name, sent), null).run();
        }
        boolean applied = interpreter.dispatchEvent(viewTag, name, payload, number);
        if (!inBatch) {
            replies.deliver();
        }
        return applied;
    }

    /**
     * Ends every animation as unfinished, reports any batch that is still open, and lets go of all views. Batches that
     * have not run are dropped, as are later calls.
     */
    @Override
    public void close() {
        scope.checkThread();
        if (!closed) {
            closed = true;
            callbacks.forEach(Subscription::close);
            queue.close(replies);
            if (observer != null) {
                observer.closing();
            }
            interpreter.close();
            replies.close();
        }
    }

    private void beginFrame(long now) {
        runReleased();
        queue.reportUnfinished(now, replies);
        interpreter.beforeAdvance(now);
        if (observer != null) {
            observer.frameBegan();
        }
    }
}
