package dev.tweenery.vector.swing;

import dev.tweenery.Animator;
import dev.tweenery.engine.Member;
import dev.tweenery.engine.Scope;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Gives an icon an animator that goes with its owner for as long as the owner paints the icon. Swing tells an icon
 * nothing when it is replaced, so one that keeps changing and is not painted counts as removed until its next paint.
 */
final class IconScope {
    /** Far more than Swing merges into one repaint. */
    static final int MOST_UNPAINTED_CHANGES = 120;

    private static final ReferenceQueue<IconScope> COLLECTED = new ReferenceQueue<>();

    private final Component owner;
    private @Nullable HostAnimator animator;
    private @Nullable Link link;
    private int unpaintedChanges;

    IconScope(Component owner) {
        this.owner = owner;
    }

    Animator animator() {
        Scope owners = HostAnimator.scopeOf(SwingAnimator.of(owner));
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            ((Link) gone).member.close();
        }
        HostAnimator own = animator;
        if (own == null || own.scope().isClosed() || (link != null && link.member.scope() != owners)) {
            own = new HostAnimator(owners.engine().newScope());
            animator = own;
            link = new Link(this, owners);
        }
        unpaintedChanges = 0;
        follow();
        return own;
    }

    void changed() {
        if (!isRemoved() && ++unpaintedChanges > MOST_UNPAINTED_CHANGES) {
            follow();
        }
    }

    void painted() {
        boolean returns = isRemoved();
        unpaintedChanges = 0;
        if (returns) {
            follow();
        }
    }

    private boolean isRemoved() {
        return unpaintedChanges > MOST_UNPAINTED_CHANGES;
    }

    private void follow() {
        if (animator != null && link != null) {
            Scope owners = link.member.scope();
            Scope own = animator.scope();
            if (owners.isClosed()) {
                own.close();
            } else {
                own.place(isRemoved() ? null : owners.clock(), owners.isSeen());
                if (owners.hasBeenShown()) {
                    own.countAsShown();
                }
            }
        }
    }

    /** Hears of the owner's changes, and does not keep the icon. */
    private static final class Link extends WeakReference<IconScope> {
        final Listener member;

        Link(IconScope icon, Scope owners) {
            super(icon, COLLECTED);
            member = new Listener(owners);
        }

        private final class Listener extends Member {
            Listener(Scope owners) {
                super(owners);
                join();
            }

            void close() {
                leave();
            }

            @Override
            protected void refresh() {
                IconScope icon = get();
                if (icon != null) {
                    icon.follow();
                }
            }

            @Override
            protected void dispose() {
                leave();
                refresh();
            }
        }
    }
}
