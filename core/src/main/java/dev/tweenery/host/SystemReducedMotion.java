package dev.tweenery.host;

import dev.tweenery.engine.Engine;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Passes the reduced-motion setting of Windows or macOS to an engine, without making the engine's thread wait. */
public final class SystemReducedMotion {
    /** What a host calls the thread on which the system is asked. */
    public static final String THREAD_NAME = "Tweenery system settings";

    private final Engine engine;
    private final Executor engineThread;
    private final Executor background;
    private final Supplier<Optional<Boolean>> query;
    private boolean reading;
    private boolean stale;

    SystemReducedMotion(Engine engine, Executor engineThread, Executor background, Supplier<Optional<Boolean>> query) {
        this.engine = engine;
        this.engineThread = engineThread;
        this.background = background;
        this.query = query;
    }

    /**
     * A reader for this system, if that is Windows or macOS. It reads nothing until it is refreshed.
     *
     * @param engine a toolkit's, which has an event queue
     * @param background runs a task that blocks on some other thread
     */
    public static Optional<SystemReducedMotion> of(Engine engine, Executor background) {
        OperatingSystem system = OperatingSystem.current();
        if (system == OperatingSystem.OTHER) {
            return Optional.empty();
        }
        ReducedMotionQuery query =
                system == OperatingSystem.WINDOWS ? ReducedMotionQuery.WINDOWS : ReducedMotionQuery.MACOS;
        return Optional.of(
                new SystemReducedMotion(engine, Objects.requireNonNull(engine.eventQueue()), background, query::ask));
    }

    /** Reads the setting again. Any number of calls during a reading lead to one more. Call it on the engine's thread. */
    public void refresh() {
        stale = reading;
        if (!reading) {
            reading = true;
            background.execute(() -> {
                Optional<Boolean> answer = query.get();
                engineThread.execute(() -> apply(answer));
            });
        }
    }

    private void apply(Optional<Boolean> answer) {
        reading = false;
        if (stale) {
            refresh();
        }
        answer.ifPresent(engine::setSystemReducedMotion);
    }
}
