package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import dev.tweenery.host.Collapse;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * A cell's bottom or right padding, less the room that its collapsing actor gives up. A table keeps the size and the gaps
 * of a cell whose actor has gone, so this stays, and keeps the cell shut for as long as it is empty.
 */
final class CellPad extends Value {
    private final Cell<?> cell;
    private final boolean vertical;
    private final Value own;
    private final WeakReference<Actor> actor;
    private double share = 1;
    private boolean permanent;

    CellPad(Cell<?> cell, boolean vertical) {
        this.cell = cell;
        this.vertical = vertical;
        Value present = present();
        own = present instanceof CellPad old ? old.own : present;
        actor = new WeakReference<>(cell.getActor());
        put(this);
    }

    void set(double to) {
        share = to;
    }

    void close() {
        permanent |= cell.getActor() == null && share < 1;
        share = 0;
        if (!permanent && present() == this) {
            put(own);
        }
    }

    @Override
    public float get(@Nullable Actor context) {
        float pad = own.get(context);
        if (context != null && (permanent || context != actor.get())) {
            return pad;
        }
        double natural = vertical
                ? size(cell.getMinHeightValue(), cell.getPrefHeightValue(), cell.getMaxHeightValue(), context)
                : size(cell.getMinWidthValue(), cell.getPrefWidthValue(), cell.getMaxWidthValue(), context);
        // The table has worked out the opposite padding just before it asks for this one.
        double gap = pad + (vertical ? cell.getComputedPadTop() : cell.getComputedPadLeft()) + spaceAfter(context);
        return (float) (pad - natural + Collapse.asked(natural, gap, share));
    }

    private float spaceAfter(@Nullable Actor context) {
        if (vertical) {
            return cell.getRow() == cell.getTable().getRows() - 1
                    ? 0
                    : cell.getSpaceBottomValue().get(context);
        }
        return cell.getColumn() + cell.getColspan() == cell.getTable().getColumns()
                ? 0
                : cell.getSpaceRightValue().get(context);
    }

    private static float size(Value min, Value preferred, Value max, @Nullable Actor context) {
        float size = Math.max(min.get(context), preferred.get(context));
        return max.get(context) > 0 ? Math.min(size, max.get(context)) : size;
    }

    private Value present() {
        return vertical ? cell.getPadBottomValue() : cell.getPadRightValue();
    }

    private void put(Value pad) {
        if (vertical) {
            cell.padBottom(pad);
        } else {
            cell.padRight(pad);
        }
    }
}
