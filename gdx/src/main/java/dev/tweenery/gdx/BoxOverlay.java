package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Window;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tweenery.transition.Placement;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has a table or a container draw its background and its clip at a gliding box. Resizing it would lay it out again, so
 * while the stage draws it has a background that draws elsewhere, and other padding, from which it works out its clip.
 */
final class BoxOverlay {
    private final WidgetGroup actor;
    private final Placement box;
    private final Background background;
    private final List<Pad> pads;

    private BoxOverlay(WidgetGroup actor, Placement box, Background background, List<Pad> pads) {
        this.actor = actor;
        this.box = box;
        this.background = background;
        this.pads = pads;
    }

    /** Null for any other actor. A window's padding places its title, and a button picks its background as it draws. */
    static @Nullable BoxOverlay of(Actor actor, Placement box) {
        if (actor instanceof Table table && !(actor instanceof Window || actor instanceof Button)) {
            return new BoxOverlay(
                    table,
                    box,
                    new Background(box, table::getBackground, table::setBackground),
                    List.of(
                            new Pad(table::getPadLeftValue, table::padLeft),
                            new Pad(table::getPadTopValue, table::padTop),
                            new Pad(table::getPadRightValue, table::padRight),
                            new Pad(table::getPadBottomValue, table::padBottom)));
        }
        if (actor instanceof Container<?> holder) {
            return new BoxOverlay(
                    holder,
                    box,
                    new Background(box, holder::getBackground, drawable -> holder.setBackground(drawable, false)),
                    List.of(
                            new Pad(holder::getPadLeftValue, holder::padLeft),
                            new Pad(holder::getPadTopValue, holder::padTop),
                            new Pad(holder::getPadRightValue, holder::padRight),
                            new Pad(holder::getPadBottomValue, holder::padBottom)));
        }
        return null;
    }

    void apply() {
        if (actor.needsLayout()) {
            return; // It would lay its children out within the box's padding.
        }
        background.apply();
        pads.get(0).apply(box.x());
        pads.get(1).apply(-box.y());
        pads.get(2).apply(actor.getWidth() - box.x() - box.width());
        pads.get(3).apply(actor.getHeight() + box.y() - box.height());
    }

    void undo() {
        for (int i = 0; i < pads.size(); i++) {
            pads.get(i).undo();
        }
        background.undo();
    }

    private static final class Background extends BaseDrawable {
        private final Placement box;
        private final Supplier<@Nullable Drawable> getter;
        private final Consumer<@Nullable Drawable> setter;
        private @Nullable Drawable own;

        Background(Placement box, Supplier<@Nullable Drawable> getter, Consumer<@Nullable Drawable> setter) {
            this.box = box;
            this.getter = getter;
            this.setter = setter;
        }

        void apply() {
            own = getter.get();
            if (own != null) {
                // A table takes its padding from these, and is laid out again if they differ.
                setPadding(own.getTopHeight(), own.getLeftWidth(), own.getBottomHeight(), own.getRightWidth());
                setMinSize(own.getMinWidth(), own.getMinHeight());
                setter.accept(this);
            }
        }

        void undo() {
            if (equals(getter.get())) {
                setter.accept(own);
            }
        }

        @Override
        public void draw(Batch batch, float x, float y, float width, float height) {
            if (own != null) {
                float bottom = (float) (y + height + box.y() - box.height());
                own.draw(batch, (float) (x + box.x()), bottom, (float) box.width(), (float) box.height());
            }
        }
    }

    private static final class Pad extends Value {
        private final Supplier<Value> getter;
        private final Consumer<Value> setter;
        private Value own = Value.zero;
        private float extra;

        Pad(Supplier<Value> getter, Consumer<Value> setter) {
            this.getter = getter;
            this.setter = setter;
        }

        void apply(double more) {
            own = getter.get();
            extra = (float) more;
            setter.accept(this);
        }

        void undo() {
            if (equals(getter.get())) {
                setter.accept(own);
            }
        }

        @Override
        public float get(@Nullable Actor context) {
            return own.get(context) + extra;
        }
    }
}
