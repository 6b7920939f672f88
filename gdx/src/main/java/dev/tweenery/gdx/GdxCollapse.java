package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import dev.tweenery.host.Disclosure;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collapses a part of a layout where it is, and expands it to its natural size, while its neighbours follow. A
 * collapsed actor is invisible, and takes no room in a table, a vertical group or a horizontal group.
 */
public final class GdxCollapse {
    private GdxCollapse() {}

    /** Whether a part is expanded, or on its way there. */
    public static boolean isExpanded(Actor part) {
        return of(part).isExpanded();
    }

    /** Expands a part that is collapsed, and collapses one that is expanded. */
    public static void toggle(Actor part) {
        setExpanded(part, !isExpanded(part));
    }

    /** Expands or collapses a part's height on a smooth spring. */
    public static void setExpanded(Actor part, boolean expanded) {
        setExpanded(part, expanded, Effect.COLLAPSE, Disclosure.DEFAULT_MOTION);
    }

    /** Expands a part from an effect, such as {@link Effect#COLLAPSE_WIDTH}, or collapses it to that effect. */
    public static void setExpanded(Actor part, boolean expanded, Effect collapsed, Motion motion) {
        Part own = Part.of(part);
        own.collapsed = Objects.requireNonNull(collapsed, "collapsed");
        own.disclosure.setExpanded(expanded, collapsed, motion);
    }

    private static Disclosure of(Actor part) {
        return Part.of(part).disclosure;
    }

    private static final class Part implements Disclosure.Part, Attachment {
        private final Actor actor;
        private final Disclosure disclosure;
        private @Nullable ActorOverlay overlay;

        /** An invisible actor keeps its room in scene2d, so this stays while it is collapsed. */
        private @Nullable ActorCollapse collapse;

        private Effect collapsed = Effect.COLLAPSE;

        private Part(Actor actor) {
            this.actor = actor;
            disclosure = new Disclosure(initial -> GdxAnimator.value(actor, initial), this);
            actor.addListener(this);
        }

        static Part of(Actor actor) {
            Part known = Attachment.find(actor, Part.class);
            return known == null ? new Part(actor) : known;
        }

        @Override
        public boolean isVisible() {
            return actor.isVisible();
        }

        @Override
        public boolean isPlaceSeen() {
            return actor.hasParent() && Actors.isSeen(actor.getParent());
        }

        @Override
        public void setVisible(boolean visible) {
            actor.setVisible(visible);
            if (!visible) {
                Leaving.passFocusOn(actor);
            }
        }

        @Override
        public void show(Look look, boolean leaving) {
            if (overlay == null && actor.hasParent()) {
                releaseCollapse();
                overlay = new ActorOverlay(actor.getParent(), actor);
            }
            if (overlay != null) {
                overlay.show(look, leaving);
            }
        }

        @Override
        public void rest() {
            if (overlay != null) {
                overlay.close();
                overlay = null;
            }
            releaseCollapse();
            if (!actor.isVisible() && actor.hasParent()) {
                collapse = ActorCollapse.atOnce(actor.getParent(), actor, collapsed);
            } else if (!actor.isVisible()) {
                actor.addAction(Actions.run(this::collapseOnArrival));
            }
        }

        /** An actor tells nobody that it has a parent, but it starts to act. */
        private void collapseOnArrival() {
            if (overlay == null && actor.hasParent()) {
                rest();
            }
        }

        private void releaseCollapse() {
            if (collapse != null) {
                collapse.close();
                collapse = null;
            }
        }
    }
}
