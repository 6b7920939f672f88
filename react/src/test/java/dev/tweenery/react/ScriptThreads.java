package dev.tweenery.react;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Looks at the threads of scripts from outside. */
final class ScriptThreads {
    private ScriptThreads() {}

    static List<Thread> all() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tweenery-script"))
                .toList();
    }

    /** Whether a script is found at work on each of many looks. */
    static boolean areBusyFor(Duration time) {
        List<Thread> threads = all();
        for (int look = 0; look < time.toMillis(); look++) {
            if (threads.stream().noneMatch(thread -> thread.getState() == Thread.State.RUNNABLE)) {
                return false;
            }
            LockSupport.parkNanos(1_000_000);
        }
        return true;
    }
}
