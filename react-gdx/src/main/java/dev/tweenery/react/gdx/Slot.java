package dev.tweenery.react.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import org.jspecify.annotations.Nullable;

/**
 * Holds an actor of the game's on the stage, so that it acts and gets input in coordinates that follow its view. The
 * painter draws it, in its turn among the views.
 */
final class Slot extends Group {
    private final Group host;
    private final View view;
    private final Actor content;
    private final double[] point = new double[2];
    private final Vector2 local = new Vector2();

    Slot(Group host, View view, Actor content) {
        this.host = host;
        this.view = view;
        this.content = content;
        addActor(content);
        host.addActor(this);
    }

    /** Fills the view's content box. The batch's origin is at the bottom left of that. */
    void drawContent(Batch batch, float opacity) {
        content.setBounds(
                0, 0, (float) Math.max(0, view.width() - view.inset(Side.LEFT) - view.inset(Side.RIGHT)), (float)
                        Math.max(0, bottom() - view.inset(Side.TOP)));
        if (content.isVisible()) {
            content.draw(batch, opacity);
        }
    }

    /** What is at a point of the host. */
    @Nullable
    Actor hitContent(float x, float y, boolean touchable) {
        content.parentToLocalCoordinates(parentToLocalCoordinates(local.set(x, y)));
        return content.hit(local.x, local.y, touchable);
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {}

    /** The root knows what is on top, so the host asks that first. */
    @Override
    public @Nullable Actor hit(float x, float y, boolean touchable) {
        return null;
    }

    @Override
    public Vector2 parentToLocalCoordinates(Vector2 coordinates) {
        point[0] = coordinates.x;
        point[1] = host.getHeight() - coordinates.y;
        descendTo(view);
        return coordinates.set((float) (point[0] - view.inset(Side.LEFT)), (float) (bottom() - point[1]));
    }

    @Override
    public Vector2 localToParentCoordinates(Vector2 coordinates) {
        point[0] = coordinates.x + view.inset(Side.LEFT);
        point[1] = bottom() - coordinates.y;
        for (View holder = view; holder != null; holder = holder.parent()) {
            holder.placement().toParent(point);
        }
        return coordinates.set((float) point[0], (float) (host.getHeight() - point[1]));
    }

    private void descendTo(@Nullable View target) {
        if (target != null) {
            descendTo(target.parent());
            target.placement().fromParent(point);
        }
    }

    private double bottom() {
        return view.height() - view.inset(Side.BOTTOM);
    }
}
