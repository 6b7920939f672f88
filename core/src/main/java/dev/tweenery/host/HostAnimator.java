package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;

/** The way from a scope to the animator that users hold, and back. */
public final class HostAnimator extends Animator {
    /** Creates the animator of a scope. */
    public HostAnimator(Scope scope) {
        super(scope);
    }

    /** The scope behind any animator. */
    public static Scope scopeOf(Animator animator) {
        return scopeBehind(animator);
    }

    /** The scope behind this one. */
    public Scope scope() {
        return scopeBehind(this);
    }
}
