package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies a stage's overlays for just as long as it draws or hit-tests.
 *
 * <p>scene2d has no hook for either, so while there are overlays or layout transitions two unseen actors stand at the ends of the root's children.
 * Whichever the stage comes to first applies them, and the other undoes that.
 */
final class StageOverlays {
    private static final float FAR = 1e9f;

    private final List<ActorOverlay> overlays = new ArrayList<>();
    private final Hook back = new Hook(FAR);
    private final Hook front = new Hook(-FAR);

    /** The hook that has applied the overlays, while they are applied. */
    private @Nullable Hook opener;

    /** Whether a hit test is one from within drawing or another hit test, and so finds the overlays applied. */
    private boolean nested;

    private @Nullable StageGlides glides;

    static boolean isHook(Actor actor) {
        return actor instanceof Hook;
    }

    void add(ActorOverlay overlay, Stage stage) {
        overlay.place = overlays.size();
        overlays.add(overlay);
        enclose(stage.getRoot());
    }

    void remove(ActorOverlay overlay) {
        overlay.undo();
        ActorOverlay last = overlays.remove(overlays.size() - 1);
        if (last != overlay) {
            last.place = overlay.place;
            overlays.set(last.place, last);
        }
        leaveIfIdle();
    }

    /** The stage's layout transitions, to which the caller must add one. */
    StageGlides glides(Stage stage) {
        if (glides == null) {
            glides = new StageGlides(stage, () -> {
                glides = null;
                leaveIfIdle();
            });
        }
        StageGlides found = glides;
        enclose(stage.getRoot());
        return found;
    }

    private void leaveIfIdle() {
        if (overlays.isEmpty() && glides == null) {
            close();
            back.remove();
            front.remove();
        }
    }

    /** Puts the hooks back at the ends, after the game has had its turn. */
    void tidy() {
        if (opener != null) {
            close(); // An exception has cut the drawing short.
        }
        if (front.hasParent()) {
            enclose(front.getParent());
        } else if (glides != null) {
            enclose(glides.stage.getRoot()); // The stage has been cleared, and filled again.
        }
    }

    private void enclose(Group root) {
        if (back.getParent() != root) {
            root.addActorAt(0, back);
        }
        if (front.getParent() != root) {
            root.addActor(front);
        }
        back.toBack();
        front.toFront();
    }

    private void open(Hook by) {
        // A layout that waited for its own turn to be drawn or hit would write over the overlays, and see a raised
        // child last.
        for (int i = 0; i < overlays.size(); i++) {
            overlays.get(i).layOut();
        }
        opener = by;
        for (int i = 0; i < overlays.size(); i++) {
            if (overlays.get(i).isGlide()) {
                overlays.get(i).apply();
            }
        }
        for (int i = 0; i < overlays.size(); i++) {
            overlays.get(i).apply();
        }
    }

    private void close() {
        opener = null;
        nested = false;
        if (glides != null) {
            glides.tree.undoBoxes();
        }
        // Last first, since each has saved what the one before it made of the same actor.
        for (int i = overlays.size() - 1; i >= 0; i--) {
            if (!overlays.get(i).isGlide()) {
                overlays.get(i).undo();
            }
        }
        for (int i = overlays.size() - 1; i >= 0; i--) {
            overlays.get(i).undo();
        }
    }

    private final class Hook extends Actor {
        private final float sortY;

        Hook(float sortY) {
            this.sortY = sortY;
            setName(Actors.HELPER_NAME);
            // No culling area leaves it out.
            setBounds(-FAR, -FAR, 2 * FAR, 2 * FAR);
        }

        @Override
        public void act(float delta) {
            tidy();
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            if (opener == other()) {
                close();
            } else if (hasParent() && moveOtherToEnd(getParent().getChildren())) {
                close();
                if (glides != null) {
                    glides.beforeDrawing();
                }
                open(this);
                nested = true;
                if (glides != null) {
                    glides.tree.applyBoxes();
                }
            }
        }

        @Override
        public @Nullable Actor hit(float x, float y, boolean touchable) {
            if (nested) {
                return null;
            }
            if (glides != null) {
                glides.noteChangedScrollers();
            }
            if (opener != null || overlays.isEmpty() || !other().hasParent()) {
                close();
                return null;
            }
            // A search stops at what it finds, short of the other hook, so it is made from here. If it finds
            // nothing, the outer search goes on to find nothing too, and comes to the other hook.
            open(this);
            nested = true;
            boolean missed = false;
            try {
                Actor found = getParent().hit(x, y, touchable);
                missed = found == null;
                return found;
            } finally {
                nested = false;
                if (!missed) {
                    close();
                }
            }
        }

        /** A game that sorts its actors by y, either way, leaves the hooks at the ends. */
        @Override
        public float getY() {
            return sortY;
        }

        @Override
        public boolean isVisible() {
            return true;
        }

        @Override
        public Vector2 parentToLocalCoordinates(Vector2 point) {
            return point;
        }

        @Override
        public void drawDebug(ShapeRenderer shapes) {}

        private Hook other() {
            return this == back ? front : back;
        }

        /**
         * Takes in the actors that have been added or raised since the stage acted, and says whether the other hook is
         * still to come. The array is changed in place, since the root is in the middle of drawing from it.
         */
        private boolean moveOtherToEnd(Array<Actor> children) {
            Object[] items = children.items;
            int at = children.lastIndexOf(other(), true);
            if (at <= children.indexOf(this, true)) {
                return false;
            }
            System.arraycopy(items, at + 1, items, at, children.size - 1 - at);
            items[children.size - 1] = other();
            return true;
        }
    }
}
