package dev.tweenery.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Window;
import dev.tweenery.engine.Lifetime;
import dev.tweenery.host.Overlay;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Placement;
import org.jspecify.annotations.Nullable;

/** The entrance, the exit or the glide of a group's child. Whichever stage the group is on applies it and undoes it. */
final class ActorOverlay implements Lifetime.Listener {
    private static final float OUTSIDE = -1 << 20;

    /** Its place in its stage's list. */
    int place;

    private final Group group;
    private final Actor actor;
    private final Lifetime lifetime;
    private final Overlay overlay = new Overlay();
    private final Saved x = new Saved();
    private final Saved y = new Saved();
    private final Saved scaleX = new Saved();
    private final Saved scaleY = new Saved();
    private final Saved alpha = new Saved();
    private final Vector2 shift = new Vector2();

    private @Nullable StageOverlays shownBy;
    private @Nullable Touchable touchable;
    private @Nullable Group transformed;
    private @Nullable Window released;
    private @Nullable ActorCollapse collapse;
    private boolean applied;
    private boolean glides;
    private boolean raised;

    /** The actor's own index among the children, while it has been put last. */
    private int loweredIndex = -1;

    ActorOverlay(Group group, Actor actor) {
        this.group = group;
        this.actor = actor;
        ActorTracker tracker = ActorTracker.of(group);
        lifetime = new Lifetime(tracker.scope(), true, this);
        lifetime.begin();
        tracker.locateBeforeDrawing();
    }

    void show(Look look, boolean leaving) {
        boolean wasLeaving = overlay.isLeaving();
        overlay.present(look, leaving);
        if (collapse == null && (overlay.widthShare() < 1 || overlay.heightShare() < 1)) {
            collapse = new ActorCollapse(group, actor);
        }
        if (collapse != null) {
            collapse.set(overlay.widthShare(), overlay.heightShare());
        }
        if (leaving && !wasLeaving) {
            Leaving.begin(actor);
        } else if (wasLeaving && !leaving) {
            Leaving.end(actor);
        }
    }

    void close() {
        lifetime.close();
        if (overlay.isLeaving()) {
            Leaving.end(actor);
        }
        if (collapse != null) {
            if (overlay.isCollapsed() && group instanceof WidgetGroup laidOut) {
                GdxLayoutTransition.of(laidOut).ifPresent(transition -> transition.drop(actor));
            }
            collapse.close();
            collapse = null;
        }
    }

    void glide(Placement placement) {
        glides = true;
        overlay.glide(placement);
    }

    void displace(double dx, double dy) {
        glides = true;
        overlay.displace(dx, dy);
    }

    /** Has the actor drawn after its siblings. */
    void raise(boolean above) {
        raised = above;
    }

    /** A glide goes on first and comes off last, so that an entrance is played wherever the actor is on its way. */
    boolean isGlide() {
        return glides;
    }

    boolean isForParentOfActor() {
        return actor.getParent() == group;
    }

    @Override
    public void wake() {
        Stage stage = group.getStage();
        if (stage != null) {
            shownBy = StageDriver.of(stage).overlays();
            shownBy.add(this, stage);
        }
    }

    @Override
    public void sleep() {
        StageOverlays last = shownBy;
        shownBy = null;
        if (last != null) {
            last.remove(this);
        }
    }

    void layOut() {
        Actors.layOut(actor);
    }

    void apply() {
        if (applied || actor.getParent() != group) {
            return;
        }
        applied = true;
        // Of libGDX's widgets only an image draws its scale. The others would just drift off their centre.
        boolean scales = !(actor instanceof Widget) || actor instanceof Image;
        float timesX = scales ? (float) overlay.scaleX() : 1;
        float timesY = scales ? (float) overlay.scaleY() : 1;
        // An actor scales about its origin, and an overlay about the centre.
        shift.set(actor.getWidth() / 2 - actor.getOriginX(), actor.getHeight() / 2 - actor.getOriginY())
                .scl(actor.getScaleX() * (1 - timesX), actor.getScaleY() * (1 - timesY))
                .rotateDeg(actor.getRotation())
                .add((float) overlay.shiftX(actor.getWidth()), (float) overlay.shiftY(actor.getHeight()));
        if (actor instanceof Window window) {
            release(window);
        }
        actor.setPosition(x.alter(actor.getX(), 1, shift.x), y.alter(actor.getY(), 1, shift.y));
        actor.setScale(scaleX.alter(actor.getScaleX(), timesX, 0), scaleY.alter(actor.getScaleY(), timesY, 0));
        actor.getColor().a = alpha.alter(actor.getColor().a, GdxProperties.share((float) overlay.opacity()), 0);
        if (raised) {
            // In the array itself, so that the group's layout hears nothing of it.
            loweredIndex = actor.getZIndex();
            group.getChildren().add(group.getChildren().removeIndex(loweredIndex));
        }
        // An actor may round or limit what it is given.
        x.shown = actor.getX();
        y.shown = actor.getY();
        if ((timesX != 1 || timesY != 1) && actor instanceof Group inner && !inner.isTransform()) {
            transformed = inner;
            inner.setTransform(true);
        }
        if (overlay.isLeaving()) {
            touchable = actor.getTouchable();
            actor.setTouchable(Touchable.disabled);
        }
        if (collapse != null) {
            collapse.replaceActor();
        }
    }

    void undo() {
        if (!applied) {
            return;
        }
        applied = false;
        if (loweredIndex >= 0 && group.getChildren().removeValue(actor, true)) {
            group.getChildren().insert(Math.min(loweredIndex, group.getChildren().size), actor);
        }
        loweredIndex = -1;
        if (collapse != null) {
            collapse.restoreActor();
        }
        if (released != null) {
            released.setKeepWithinStage(true);
            released = null;
        }
        actor.setPosition(x.restore(actor.getX()), y.restore(actor.getY()));
        actor.setScale(scaleX.restore(actor.getScaleX()), scaleY.restore(actor.getScaleY()));
        actor.getColor().a = alpha.restore(actor.getColor().a);
        if (transformed != null) {
            transformed.setTransform(false);
            transformed = null;
        }
        if (touchable != null) {
            actor.setTouchable(touchable);
            touchable = null;
        }
    }

    /** Lets a window be drawn beyond the stage. It does not say whether it keeps within, so it is put outside to see. */
    private void release(Window window) {
        window.keepWithinStage();
        float ownX = window.getX();
        float ownY = window.getY();
        window.setX(OUTSIDE);
        window.keepWithinStage();
        if (window.getX() != OUTSIDE) {
            released = window;
            window.setKeepWithinStage(false);
        }
        window.setPosition(ownX, ownY);
    }

    /** One of the game's numbers, kept while the actor has the overlay's. */
    private static final class Saved {
        float own;
        float shown;

        float alter(float value, float times, float plus) {
            own = value;
            shown = value * times + plus;
            return shown;
        }

        /** What the game has written in the middle of drawing stands. */
        float restore(float present) {
            return present == shown ? own : present;
        }
    }
}
