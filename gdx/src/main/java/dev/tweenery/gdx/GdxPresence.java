package dev.tweenery.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets a group's children enter and leave. One that leaves stays, untouchable, until its exit has played, and can come
 * back half-way. Effects are laid over a child's own position, scale and alpha, and y points up.
 */
public final class GdxPresence {
    private final Group group;
    private final Presence<Actor> presence;
    private final IdentityHashMap<Actor, Overlay> overlays = new IdentityHashMap<>();

    /** Creates a presence for a group. Its present children can leave through it too. */
    public GdxPresence(Group group) {
        this.group = group;
        presence = new Presence<>(initial -> GdxAnimator.value(group, initial), new Children());
    }

    /** Adds a child, unless it is in the group already, as in a table's cell, and plays its entrance. One that is leaving turns back. */
    public void enter(Actor child, Effect from, Motion motion) {
        forgetStrays();
        presence.enter(child, from, motion);
        updateTouch(child);
    }

    /** Plays a child's exit, and then removes it. */
    public void exit(Actor child, Effect to, Motion motion) {
        forgetStrays();
        if (child.getParent() == group) {
            presence.adopt(child);
            presence.exit(child, to, motion);
            updateTouch(child);
        }
    }

    /** Makes one child the only one: it enters while all the others exit. */
    public void switchTo(Actor child, Effect from, Effect othersTo, Motion motion) {
        enter(child, from, motion);
        for (Actor other : group.getChildren().toArray(Actor[]::new)) {
            if (other != child && !(other instanceof StageDriver)) {
                exit(other, othersTo, motion);
            }
        }
    }

    /** Whether a child is playing its exit. */
    public boolean isLeaving(Actor child) {
        return presence.isLeaving(child);
    }

    /** Children that the game has removed by itself. */
    private void forgetStrays() {
        for (Actor child : presence.children()) {
            if (child.getParent() != group) {
                presence.remove(child);
            }
        }
    }

    private void updateTouch(Actor child) {
        Overlay overlay = overlays.get(child);
        if (overlay != null) {
            overlay.setLeaving(presence.isLeaving(child));
        }
    }

    private final class Children implements Presence.Host<Actor> {
        @Override
        public void add(Actor child) {
            group.addActor(child);
        }

        @Override
        public void show(Actor child, Look look) {
            if (child.getParent() == group) {
                overlays.computeIfAbsent(child, Overlay::new).show(look);
            } else {
                presence.remove(child);
            }
        }

        @Override
        public void remove(Actor child) {
            Overlay overlay = overlays.remove(child);
            if (overlay != null) {
                overlay.undo();
            }
            group.removeActor(child);
        }
    }

    /** A number that a look alters. If something else, such as a layout, has written it since, that is its new base. */
    private static final class Layer {
        private final DoubleProperty<Actor> property;
        private double base;
        private double written = Double.NaN;

        Layer(DoubleProperty<Actor> property) {
            this.property = property;
        }

        double base(Actor actor) {
            double present = property.getter().applyAsDouble(actor);
            if (present != written) {
                base = present;
            }
            return base;
        }

        void write(Actor actor, double times, double plus) {
            property.setter().accept(actor, base(actor) * times + plus);
            written = property.getter().applyAsDouble(actor);
        }
    }

    private static final class Overlay {
        private final Actor actor;
        private final Layer x = new Layer(GdxProperties.X);
        private final Layer y = new Layer(GdxProperties.Y);
        private final Layer scaleX = new Layer(GdxProperties.SCALE_X);
        private final Layer scaleY = new Layer(GdxProperties.SCALE_Y);
        private final Layer alpha = new Layer(GdxProperties.ALPHA);
        private final Vector2 shift = new Vector2();
        private @Nullable Touchable touchable;

        Overlay(Actor actor) {
            this.actor = actor;
        }

        void show(Look look) {
            // Of libGDX's widgets only an image draws its scale. The others would just drift off their centre.
            double scale = actor instanceof Widget && !(actor instanceof Image) ? 1 : look.scale();
            write(look.opacity(), scale, look.translateX(actor.getWidth()), look.translateY(actor.getHeight()));
        }

        void undo() {
            write(1, 1, 0, 0);
            setLeaving(false);
        }

        void setLeaving(boolean leaving) {
            if (leaving && touchable == null) {
                touchable = actor.getTouchable();
                actor.setTouchable(Touchable.disabled);
            } else if (!leaving && touchable != null) {
                actor.setTouchable(touchable);
                touchable = null;
            }
        }

        private void write(double opacity, double scale, double dx, double dy) {
            // An actor scales about its origin, and an effect about the centre.
            shift.set(actor.getWidth() / 2 - actor.getOriginX(), actor.getHeight() / 2 - actor.getOriginY())
                    .scl((float) (scaleX.base(actor) * (1 - scale)), (float) (scaleY.base(actor) * (1 - scale)))
                    .rotateDeg(actor.getRotation());
            x.write(actor, 1, dx + shift.x);
            y.write(actor, 1, dy + shift.y);
            scaleX.write(actor, scale, 0);
            scaleY.write(actor, scale, 0);
            alpha.write(actor, opacity, 0);
        }
    }
}
