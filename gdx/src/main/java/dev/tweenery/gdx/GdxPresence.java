package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Lets a group's children enter and leave. One that leaves stays until its exit has played, takes no touches or focus,
 * and can come back half-way. An effect is applied only while the stage draws or hit-tests, so a child's position, scale and alpha stay
 * the game's. In an effect, y points up.
 */
public final class GdxPresence {
    private final Group group;
    private final Presence<Actor> presence;
    private final IdentityHashMap<Actor, ActorOverlay> overlays = new IdentityHashMap<>();

    /** The children whose entrance is over. The game may remove them without a word, so nothing else of them is kept. */
    private final Set<Actor> settled = Collections.newSetFromMap(new WeakHashMap<>());

    /** Creates a presence for a group. Its present children can leave through it too. */
    public GdxPresence(Group group) {
        this.group = group;
        presence = new Presence<>(initial -> GdxAnimator.value(group, initial), new Children());
    }

    /** Adds a child, unless it is in the group already, as in a table's cell, and plays its entrance. One that is leaving turns back. */
    public void enter(Actor child, Effect from, Motion motion) {
        if (child.getParent() != group) {
            settled.remove(child);
            presence.remove(child);
        }
        if (!settled.contains(child)) {
            presence.enter(child, from, motion);
        }
    }

    /** Plays a child's exit, and then removes it. One that nobody can see is removed at once. */
    public void exit(Actor child, Effect to, Motion motion) {
        if (child.getParent() == group) {
            settled.remove(child);
            presence.adopt(child);
            // A table's cell ends up shut whether or not anybody saw it close.
            ActorCollapse unseen = isSeen(child) ? null : ActorCollapse.atOnce(group, child, to);
            try {
                presence.exit(child, to, motion);
            } finally {
                if (unseen != null) {
                    unseen.close();
                }
            }
        }
    }

    /** Makes one child the only one: it enters while all the others exit. */
    public void switchTo(Actor child, Effect from, Effect othersTo, Motion motion) {
        enter(child, from, motion);
        for (Actor other : group.getChildren().toArray(Actor[]::new)) {
            if (other != child && !Actors.isHelper(other)) {
                exit(other, othersTo, motion);
            }
        }
    }

    /** Whether a child is playing its exit. */
    public boolean isLeaving(Actor child) {
        return presence.isLeaving(child);
    }

    /** Whether any presence is about to remove an actor. One that is only collapsing stays a child. */
    static boolean isExiting(Actor actor) {
        Children owner = Attachment.find(actor, Children.class);
        return owner != null && owner.isLeaving(actor);
    }

    private boolean isSeen(Actor child) {
        return child.isVisible() && Actors.isSeen(group);
    }

    /** It is attached to each child that is entering or leaving. */
    private final class Children implements Presence.Host<Actor>, Attachment {
        boolean isLeaving(Actor child) {
            return presence.isLeaving(child);
        }

        @Override
        public void add(Actor child) {
            if (child.getParent() != group) {
                group.addActor(child);
            }
        }

        @Override
        public void show(Actor child, Look look) {
            if (child.getParent() != group) {
                presence.remove(child);
            } else {
                ActorOverlay overlay = overlays.get(child);
                if (overlay == null) {
                    overlay = new ActorOverlay(group, child);
                    overlays.put(child, overlay);
                    child.addListener(this);
                }
                overlay.show(look, presence.isLeaving(child));
            }
        }

        @Override
        public boolean isSeen(Actor child) {
            return GdxPresence.this.isSeen(child);
        }

        @Override
        public void entered(Actor child) {
            presence.release(child);
            settled.add(child);
            withdraw(child);
        }

        @Override
        public void remove(Actor child) {
            group.removeActor(child); // First, so that a collapsed cell is found empty and stays shut.
            withdraw(child);
        }

        private void withdraw(Actor child) {
            ActorOverlay overlay = overlays.remove(child);
            if (overlay != null) {
                child.removeListener(this);
                overlay.close();
            }
        }
    }
}
