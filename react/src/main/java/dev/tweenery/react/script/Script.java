package dev.tweenery.react.script;

import dev.tweenery.react.engine.Engine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A script on a thread of its own, as the animator's thread sees it. Only {@link #runAt} ever waits. */
public final class Script {
    /** Enough for the script's engine, the compiler's on top of it, and the Java that they call. */
    private static final long STACK_BYTES = 3L * Engine.STACK_BYTES;

    private final Mailbox mailbox;
    private final Watchdog watchdog = new Watchdog();
    private final Places places = new Places();
    private final ScriptClock clock;

    /** Starts the thread. The user's code runs on the first message. */
    public Script(ScriptSetup setup) {
        mailbox = new Mailbox(setup.virtual());
        clock = new ScriptClock(setup.virtual());
        Thread thread = new Thread(
                null, new EventLoop(setup, mailbox, watchdog, places, clock), "tweenery-script", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    /** Sends the name of one of the messages in {@code runtime.ts}, and its arguments, which must not change again. */
    public void send(@Nullable Object... message) {
        mailbox.send(Arrays.asList(message));
    }

    /** Has the script run its frame callbacks. */
    public void sendFrame() {
        mailbox.sendFrame();
    }

    /** The next finished turn, if there is one. */
    public @Nullable Turn poll() {
        return mailbox.poll();
    }

    /** Waits for a turn at a virtual time. It gives null if there is nothing to do then, or if it is interrupted. */
    public @Nullable Turn runAt(long nanos, boolean newFrame) {
        try {
            return mailbox.runAt(nanos, newFrame);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** The time on a real clock. */
    public long realNanos() {
        return clock.nanos();
    }

    /** Whether the script has nothing to do and nothing to wait for. */
    public boolean isIdle() {
        return mailbox.isIdle();
    }

    /** Stops the script, whatever it is doing. */
    public void close() {
        mailbox.close();
        watchdog.close();
    }
}
