package dev.tweenery.gdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.Layout;
import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.host.Reorderable;
import dev.tweenery.motion.Motion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A group's children as the rows of a {@link Reorder}. Layouts fill from the top, so y is measured up from there, and a row
 * keeps its slot when the group grows or shrinks below it.
 */
final class ActorRows implements Reorderable<Actor> {
    private final WidgetGroup group;
    private final Reorder<Actor> reorder;
    private @Nullable Displacements displacements;

    ActorRows(WidgetGroup group, Motion motion, ReorderListener listener) {
        if (group.getClass() == WidgetGroup.class || group instanceof Stack || group instanceof ScrollPane) {
            throw new IllegalArgumentException("the group must place children in their order, but was a "
                    + group.getClass().getSimpleName() + "; use a Table, VerticalGroup or HorizontalGroup");
        }
        this.group = group;
        reorder = new Reorder<>(this, motion, listener);
    }

    Reorder<Actor> reorder() {
        return reorder;
    }

    @Override
    public Animator animator() {
        return GdxAnimator.of(group);
    }

    @Override
    public @Nullable Point locate(double x, double y) {
        Point at = TouchGesture.locate(group, x, y);
        return at == null ? null : new Point(at.x(), at.y() - group.getHeight());
    }

    @Override
    public List<Actor> rows() {
        layOut(group);
        List<Actor> rows = new ArrayList<>();
        if (group instanceof Table table) {
            filledCells(table).forEach(cell -> rows.add(cell.getActor()));
        } else {
            for (int i = 0; i < group.getChildren().size; i++) {
                if (isRow(group.getChild(i))) {
                    rows.add(group.getChild(i));
                }
            }
        }
        return rows;
    }

    @Override
    public @Nullable Rect slot(Actor row) {
        return row.isVisible() ? fromTop(row.getX(), row.getY(), row.getRight(), row.getTop()) : null;
    }

    @Override
    public void arrange(List<Actor> order) {
        if (group instanceof Table table) {
            refill(table, order);
        } else {
            int next = 0;
            for (int i = 0; i < group.getChildren().size; i++) {
                if (isRow(group.getChild(i))) {
                    group.swapActor(group.getChild(i), order.get(next++));
                }
            }
        }
        for (Actor child : group.getChildren().toArray(Actor[]::new)) {
            if (child instanceof ActorCollapse collapse) {
                collapse.follow();
            }
        }
        group.invalidateHierarchy();
    }

    @Override
    public void begin() {
        displacements = new Displacements(group, new InputListener() {
            @Override
            public boolean keyDown(InputEvent event, int key) {
                boolean cancelled = key == Keys.ESCAPE && reorder.cancel();
                if (cancelled) {
                    event.stop();
                }
                return cancelled;
            }
        });
    }

    @Override
    public void displace(Actor row, double dx, double dy) {
        if (displacements != null) {
            displacements.set(row, dx, dy);
        }
    }

    @Override
    public void raise(Actor row, boolean raised) {
        if (displacements != null) {
            displacements.raise(row, raised);
        }
    }

    @Override
    public void end() {
        if (displacements != null) {
            displacements.close();
            displacements = null;
        }
    }

    @Override
    public @Nullable Rect viewport() {
        ScrollPane pane = group.firstAscendant(ScrollPane.class);
        if (pane == null) {
            return null;
        }
        Vector2 low = new Vector2();
        Vector2 high = new Vector2(pane.getWidth(), pane.getHeight());
        Drawable frame = pane.getStyle().background;
        if (frame != null) {
            low.add(frame.getLeftWidth(), frame.getBottomHeight());
            high.sub(frame.getRightWidth(), frame.getTopHeight());
        }
        pane.localToActorCoordinates(group, low);
        pane.localToActorCoordinates(group, high);
        return Double.isFinite(low.len2() + high.len2()) ? fromTop(low.x, low.y, high.x, high.y) : null;
    }

    @Override
    public void scrollBy(double dx, double dy) {
        ScrollPane pane = group.firstAscendant(ScrollPane.class);
        if (pane != null) {
            pane.setScrollX(pane.getScrollX() + (float) dx);
            pane.setScrollY(pane.getScrollY() - (float) dy);
            pane.updateVisualScroll();
            pane.layout(); // Otherwise it moves its content only as it draws.
        }
    }

    private Rect fromTop(double left, double low, double right, double high) {
        return new Rect(left, low - group.getHeight(), right, high - group.getHeight());
    }

    /** The game knows nothing of a collapse, and has dropped a leaving child from its own list already. */
    private static boolean isRow(Actor child) {
        return !(child instanceof ActorCollapse) && !GdxPresence.isExiting(child);
    }

    /** An actor takes its size along. The padding and the rest stay with the cell. */
    private static void refill(Table table, List<Actor> order) {
        List<Cell<?>> cells = filledCells(table);
        Map<Actor, Sizes> sizes = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            Actor leaving = cells.get(i).getActor();
            if (leaving != order.get(i)) {
                sizes.put(leaving, new Sizes(cells.get(i)));
                table.removeActor(leaving, false);
            }
        }
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).hasActor()) {
                Sizes own = Objects.requireNonNull(sizes.get(order.get(i)));
                cells.get(i)
                        .setActor(order.get(i))
                        .minSize(own.minWidth, own.minHeight)
                        .prefSize(own.prefWidth, own.prefHeight)
                        .maxSize(own.maxWidth, own.maxHeight);
            }
        }
    }

    private static List<Cell<?>> filledCells(Table table) {
        List<Cell<?>> cells = new ArrayList<>();
        for (int i = 0; i < table.getCells().size; i++) {
            Cell<?> cell = table.getCells().get(i);
            if (cell.hasActor() && isRow(cell.getActor())) {
                cells.add(cell);
            }
        }
        return cells;
    }

    private static void layOut(Actor actor) {
        if (actor.hasParent()) {
            layOut(actor.getParent());
        }
        if (actor instanceof Layout layout) {
            layout.validate();
        }
    }

    private record Sizes(
            Value minWidth, Value minHeight, Value prefWidth, Value prefHeight, Value maxWidth, Value maxHeight) {
        Sizes(Cell<?> cell) {
            this(
                    cell.getMinWidthValue(),
                    cell.getMinHeightValue(),
                    cell.getPrefWidthValue(),
                    cell.getPrefHeightValue(),
                    cell.getMaxWidthValue(),
                    cell.getMaxHeightValue());
        }
    }
}
