package dev.tweenery.react.script;

import dev.tweenery.react.engine.Engine;
import java.lang.ref.Cleaner;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A script on a thread of its own, as the animator's thread sees it. Only {@link #runAt} ever waits. */
public final class Script {
    /** Enough for the script's engine, the compiler's on top of it, and the Java that they call. */
    private static final long STACK_BYTES = 3L * Engine.STACK_BYTES;

    private final Mailbox mailbox;
    private final Cleaner.Cleanable stop;
    private final ScriptClock clock;

    /** Starts the thread. The user's code runs on the first message. */
    public Script(ScriptSetup setup) {
        mailbox = new Mailbox(setup.virtual());
        clock = new ScriptClock(setup.virtual());
        Watchdog watchdog = new Watchdog();
        stop = Orphans.watch(this, stopper(mailbox, watchdog));
        Thread thread = new Thread(
                null, new EventLoop(setup, mailbox, watchdog, new Places(), clock), "tweenery-script", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    /** Sends the name of one of the messages in {@code runtime.ts}, and its arguments, which must not change again. */
    public void send(@Nullable Object... message) {
        mailbox.send(Arrays.asList(message));
    }

    /** Sends a message that takes the place of any of its kind which the script has yet to read. */
    public void sendLatest(String kind, @Nullable Object argument) {
        mailbox.sendLatest(kind, argument);
    }

    /** Says whether it may run at all, and whether it gets frames. What is due meanwhile waits. */
    public void setPace(boolean awake, boolean seen) {
        mailbox.setPace(awake, seen);
    }

    /** Lets a script go on that waits for its views to be measured, unless earlier turns are still to be taken. */
    public void answer(Function<List<Consumer<Mutations>>, Measurements> measurer) {
        List<Consumer<Mutations>> changes = mailbox.takeQuestion();
        if (changes != null) {
            Measurements answer = (tag, relativeTo) -> null;
            try {
                answer = measurer.apply(changes);
            } finally {
                mailbox.answer(answer);
            }
        }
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
    public @Nullable Turn runAt(long nanos, boolean newFrame, Runnable onQuestion) {
        try {
            mailbox.startAt(nanos, newFrame);
            while (mailbox.awaitQuestion()) {
                onQuestion.run();
            }
            return mailbox.poll();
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
        stop.clean();
    }

    private static Runnable stopper(Mailbox mailbox, Watchdog watchdog) {
        return () -> {
            mailbox.close();
            watchdog.close();
        };
    }
}
