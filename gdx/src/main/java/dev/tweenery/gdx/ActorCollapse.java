package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.Layout;
import dev.tweenery.host.Collapse;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import org.jspecify.annotations.Nullable;

/**
 * Collapses an actor, which keeps its own size. It stands next to the actor, and draws and hit-tests the part that is left
 * in the actor's stead. In a vertical or horizontal group its own size is below zero, by the room that the actor gives up.
 */
final class ActorCollapse extends Widget {
    /** How far the clip reaches along an axis that is not collapsing. */
    private static final float REACH = 4096;

    private final Group group;
    private final Actor actor;
    private final @Nullable Cell<?> cell;
    private final Vector2 point = new Vector2();
    private @Nullable CellPad right;
    private @Nullable CellPad bottom;
    private double widthShare = 1;
    private double heightShare = 1;
    private boolean replacing;
    private boolean whileHidden;

    ActorCollapse(Group group, Actor actor) {
        this.group = group;
        this.actor = actor;
        cell = group instanceof Table table ? table.getCell(actor) : null;
        setName(Actors.HELPER_NAME);
        keepNextToActor();
    }

    /** Takes at once all the room that an effect takes, until the game shows the actor. Null if it takes none. */
    static @Nullable ActorCollapse atOnce(Group group, Actor actor, Effect effect) {
        Look gone = Look.absent(effect);
        if (gone.widthShare() == 1 && gone.heightShare() == 1) {
            return null;
        }
        ActorCollapse collapse = new ActorCollapse(group, actor);
        collapse.set(gone.widthShare(), gone.heightShare());
        collapse.whileHidden = true;
        return collapse;
    }

    void set(double width, double height) {
        if (width == widthShare && height == heightShare) {
            return;
        }
        widthShare = width;
        heightShare = height;
        if (cell != null) {
            right = right == null && width < 1 ? new CellPad(cell, false) : right;
            bottom = bottom == null && height < 1 ? new CellPad(cell, true) : bottom;
        }
        if (right != null) {
            right.set(width);
        }
        if (bottom != null) {
            bottom.set(height);
        }
        invalidateGroup();
    }

    void close() {
        if (right != null) {
            right.close();
        }
        if (bottom != null) {
            bottom.close();
        }
        remove();
        invalidateGroup();
    }

    /** Hides the actor from its group, while the stage draws or hit-tests. */
    void replaceActor() {
        replacing = actor.isVisible() && getParent() == group;
        if (replacing) {
            actor.setVisible(false);
            setBounds(actor.getX(), actor.getY(), actor.getWidth(), actor.getHeight());
        }
    }

    void restoreActor() {
        if (replacing) {
            replacing = false;
            actor.setVisible(true);
        }
    }

    @Override
    public void act(float delta) {
        follow();
    }

    /** Goes to wherever the actor now is in the group, or closes if that has left or been shown. */
    void follow() {
        if (actor.getParent() == group && !(whileHidden && actor.isVisible())) {
            keepNextToActor();
        } else {
            close();
        }
    }

    @Override
    public float getPrefWidth() {
        return group instanceof HorizontalGroup row ? room(false, row.getSpace()) : 0;
    }

    @Override
    public float getPrefHeight() {
        return group instanceof VerticalGroup column ? room(true, column.getSpace()) : 0;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        if (!replacing) {
            return;
        }
        float x = actor.getX();
        float y = actor.getY();
        float left = widthShare == 1 ? -REACH : 0;
        float top = heightShare == 1 ? REACH : getHeight();
        batch.flush();
        if (clipBegin(getX() + left, getY() + bottomEdge(), rightEdge() - left, top - bottomEdge())) {
            try {
                // A group with no transform adds its own place to that of the child that it is drawing.
                actor.setPosition(getX(), getY());
                actor.setVisible(true);
                actor.draw(batch, parentAlpha);
            } finally {
                actor.setVisible(false);
                actor.setPosition(x, y);
                batch.flush();
                clipEnd();
            }
        }
    }

    @Override
    public @Nullable Actor hit(float x, float y, boolean touchable) {
        if (!replacing || x >= rightEdge() || y < bottomEdge()) {
            return null;
        }
        actor.parentToLocalCoordinates(point.set(x + getX(), y + getY()));
        actor.setVisible(true);
        try {
            return actor.hit(point.x, point.y, touchable);
        } finally {
            actor.setVisible(false);
        }
    }

    private float rightEdge() {
        return widthShare == 1 ? REACH : shown(getWidth(), false, widthShare);
    }

    private float bottomEdge() {
        return heightShare == 1 ? -REACH : getHeight() - shown(getHeight(), true, heightShare);
    }

    private float shown(float size, boolean vertical, double share) {
        float gap = 0;
        if (cell != null) {
            // What is left of the padding is below zero by what the actor has given up of its own size.
            float pad = vertical ? cell.getPadBottom() : cell.getPadRight();
            return (float) Collapse.shown(size + Math.min(0, pad), size, share);
        } else if (vertical && group instanceof VerticalGroup column) {
            gap = column.getSpace();
        } else if (!vertical && group instanceof HorizontalGroup row) {
            gap = row.getSpace();
        }
        return (float) Collapse.shown(Collapse.asked(size, gap, share), size, share);
    }

    /** The group adds a gap for this actor too. */
    private float room(boolean vertical, float gap) {
        if (actor.getParent() != group) {
            return -gap;
        }
        float natural = vertical ? actor.getHeight() : actor.getWidth();
        if (actor instanceof Layout layout) {
            natural = vertical ? layout.getPrefHeight() : layout.getPrefWidth();
        }
        return (float) (Collapse.asked(natural, gap, vertical ? heightShare : widthShare) - natural - gap);
    }

    private void keepNextToActor() {
        boolean reversed = (group instanceof VerticalGroup column && column.getReverse())
                || (group instanceof HorizontalGroup row && row.getReverse());
        if (getParent() == group && getZIndex() == actor.getZIndex() + (reversed ? -1 : 1)) {
            return;
        }
        remove();
        if (reversed) {
            group.addActorBefore(actor, this);
        } else {
            group.addActorAfter(actor, this);
        }
    }

    private void invalidateGroup() {
        if (group instanceof Layout layout) {
            layout.invalidateHierarchy();
        }
    }
}
