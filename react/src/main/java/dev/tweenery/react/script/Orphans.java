package dev.tweenery.react.script;

import java.lang.ref.Cleaner;

/** Frees the thread and the native memory of a root that is collected without having been closed. */
public final class Orphans {
    private static final Cleaner CLEANER = Cleaner.create();

    private Orphans() {}

    /** The action runs once, when it is asked to or when the owner has gone. It must not refer to the owner. */
    public static Cleaner.Cleanable watch(Object owner, Runnable action) {
        return CLEANER.register(owner, action);
    }
}
