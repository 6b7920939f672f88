package dev.tweenery.gdx;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.List;
import com.badlogic.gdx.scenes.scene2d.ui.SelectBox;
import com.badlogic.gdx.scenes.scene2d.ui.Slider;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Recognizer;
import dev.tweenery.host.Reorder;
import dev.tweenery.motion.Motion;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user reorder the children of a table, a vertical group or a horizontal group by dragging them, or with Alt and
 * an arrow key while one has the keyboard focus. Escape cancels a drag, and the scroll pane around the group scrolls at its
 * edges. On a phone, a finger that sets off at once scrolls that pane, and one that is held first moves the child.
 *
 * <p>The order changes at the drop, just before the listener is called. A table's order is that of its filled cells.
 */
public final class GdxReorder {
    private GdxReorder() {}

    /** Makes a group's children reorderable, until the subscription is closed. They glide on a quick spring. */
    public static Subscription install(WidgetGroup group, ReorderListener listener) {
        return install(group, Reorder.DEFAULT_MOTION, listener);
    }

    /** The same with a motion of your own. It takes the place of any reordering that the group has. */
    public static Subscription install(WidgetGroup group, Motion motion, ReorderListener listener) {
        Input input = new Input(group, new ActorRows(group, motion, listener).reorder());
        Input old = Attachment.find(group, Input.class);
        if (old != null) {
            old.close();
        }
        group.addListener(input);
        return input;
    }

    private static final class Input extends TouchGesture.Source implements Attachment, Subscription {
        private final WidgetGroup group;
        private final Reorder<Actor> reorder;

        Input(WidgetGroup group, Reorder<Actor> reorder) {
            this.group = group;
            this.reorder = reorder;
        }

        @Override
        public void close() {
            group.removeListener(this);
            withdraw();
            reorder.close();
        }

        @Override
        @Nullable
        Recognizer recognizer(InputEvent down) {
            Actor row = rowOf(down.getTarget());
            if (row == null) {
                return null;
            }
            for (Actor part = down.getTarget(); part != group; part = part.getParent()) {
                // Controls keep their touches, though a row that is itself a button can be dragged.
                if (part instanceof Button ? part != row : isControl(part)) {
                    return null;
                }
            }
            ApplicationType type = Gdx.app.getType();
            return reorder.recognizer(row, type == ApplicationType.Android || type == ApplicationType.iOS);
        }

        @Override
        public boolean keyDown(InputEvent event, int key) {
            Actor row = rowOf(event.getTarget());
            if (row == null || !UIUtils.alt() || UIUtils.shift()) {
                return false;
            }
            boolean typing = event.getTarget() instanceof TextField;
            return switch (key) {
                case Keys.UP -> reorder.step(row, 0, 1);
                case Keys.DOWN -> reorder.step(row, 0, -1);
                case Keys.LEFT -> !typing && reorder.step(row, -1, 0);
                case Keys.RIGHT -> !typing && reorder.step(row, 1, 0);
                default -> false;
            };
        }

        private @Nullable Actor rowOf(@Nullable Actor part) {
            return part == null || part.getParent() == group ? part : rowOf(part.getParent());
        }

        private static boolean isControl(Actor part) {
            return part instanceof TextField
                    || part instanceof Slider
                    || part instanceof SelectBox
                    || part instanceof List;
        }
    }
}
