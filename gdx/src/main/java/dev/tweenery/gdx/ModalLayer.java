package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.badlogic.gdx.scenes.scene2d.utils.Layout;
import dev.tweenery.Animator;
import dev.tweenery.host.ModalModel;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scrim of a sheet or a dialog, which fills a stage and holds the content. What lies under it on the stage is behind it. */
final class ModalLayer extends WidgetGroup {
    final ModalModel model;

    private final Stage ownStage;
    private final Actor content;
    private final Drawable scrim;
    private final float ownWidth;
    private final float ownHeight;
    private final EventListener guard = this::guard;
    private @Nullable Actor earlierKeys;
    private @Nullable Actor earlierScroll;
    private boolean caughtBack;
    private boolean added;
    private boolean cleared;
    private float scrimOpacity;

    ModalLayer(Stage ownStage, Actor content, @Nullable Edge edge, Drawable scrim, Motion motion) {
        this.ownStage = Objects.requireNonNull(ownStage, "stage");
        this.content = Objects.requireNonNull(content, "content");
        this.scrim = Objects.requireNonNull(scrim, "scrim");
        ownWidth = content.getWidth();
        ownHeight = content.getHeight();
        model = new ModalModel(new View(), edge, true, motion);
        setFillParent(true);
        setTransform(false);
        setTouchable(Touchable.enabled);
        if (edge != null) {
            GdxDrag.attach(this, model.drag());
        }
        addListener(new Absorber());
    }

    @Override
    public void layout() {
        Layout widget = content instanceof Layout layout ? layout : null;
        model.layOut(
                getWidth(),
                getHeight(),
                widget == null ? ownWidth : widget.getPrefWidth(),
                widget == null ? ownHeight : widget.getPrefHeight());
        content.setSize((float) model.width(), (float) model.height());
        place();
    }

    @Override
    public @Nullable Actor hit(float x, float y, boolean touchable) {
        if (!isVisible() || !model.takesPointer(x, getHeight() - y)) {
            return null;
        }
        Actor inside = model.isOpen() ? super.hit(x, y, touchable) : null;
        return inside == null ? this : inside;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        validate();
        batch.setColor(0, 0, 0, scrimOpacity * parentAlpha);
        scrim.draw(batch, getX(), getY(), getWidth(), getHeight());
        batch.setColor(Color.WHITE);
        super.draw(batch, parentAlpha * GdxProperties.share((float) model.opacity()));
    }

    /** The application may clear its stage while the sheet is there. */
    @Override
    protected void setStage(@Nullable Stage stage) {
        super.setStage(stage);
        if (stage == null && added) {
            added = false;
            cleared = true;
            try {
                model.closeAtOnce();
            } finally {
                cleared = false;
            }
        }
    }

    private void place() {
        content.setPosition((float) model.x(), (float) (getHeight() - model.y() - model.height()));
        // The layer is scaled, so that the content's own scale stays the game's.
        setOrigin(getWidth() / 2, getHeight() / 2);
        setScale((float) model.scale());
        setTransform(getScaleX() != 1);
    }

    /** Hears every event of the stage on its way down, while the sheet is open. */
    private boolean guard(Event event) {
        if (!isBehind(event.getTarget())) {
            return false;
        }
        if (event instanceof FocusListener.FocusEvent focus && focus.isFocused()) {
            event.cancel();
        } else if (event instanceof InputEvent input && openLayerAbove() == null) {
            // With no focus, these go to the root.
            if (input.getType() == InputEvent.Type.keyDown || input.getType() == InputEvent.Type.keyTyped) {
                ownStage.setKeyboardFocus(content);
                dismissOn(input);
                event.cancel();
            } else if (input.getType() == InputEvent.Type.scrolled) {
                event.cancel();
            }
        }
        return false;
    }

    private boolean isBehind(Actor actor) {
        Actor top = actor;
        while (top.getParent() != null && top.getParent() != ownStage.getRoot()) {
            top = top.getParent();
        }
        return top.getZIndex() < getZIndex();
    }

    private void dismissOn(InputEvent event) {
        if (event.getType() == InputEvent.Type.keyDown
                && (event.getKeyCode() == Keys.ESCAPE || event.getKeyCode() == Keys.BACK)) {
            model.dismiss();
        }
    }

    /** The nearest, which took the focus from this one. */
    private @Nullable ModalLayer openLayerAbove() {
        for (int i = getZIndex() + 1; i > 0 && i < ownStage.getActors().size; i++) {
            if (ownStage.getActors().get(i) instanceof ModalLayer other && other.model.isOpen()) {
                return other;
            }
        }
        return null;
    }

    private void takeInput() {
        toFront();
        earlierKeys = ownStage.getKeyboardFocus();
        earlierScroll = ownStage.getScrollFocus();
        caughtBack = Gdx.input.isCatchKey(Keys.BACK);
        Gdx.input.setCatchKey(Keys.BACK, true);
        ownStage.cancelTouchFocus();
        ownStage.setKeyboardFocus(content);
        ownStage.setScrollFocus(content);
        ownStage.addCaptureListener(guard);
    }

    private void returnInput() {
        ownStage.removeCaptureListener(guard);
        ModalLayer above = openLayerAbove();
        if (above != null) {
            above.earlierKeys = earlierKeys;
            above.earlierScroll = earlierScroll;
            above.caughtBack = caughtBack;
        } else {
            Gdx.input.setCatchKey(Keys.BACK, caughtBack);
            ownStage.setKeyboardFocus(ifOnStage(earlierKeys));
            ownStage.setScrollFocus(ifOnStage(earlierScroll));
        }
        earlierKeys = null;
        earlierScroll = null;
    }

    private @Nullable Actor ifOnStage(@Nullable Actor actor) {
        return actor != null && actor.getStage() == ownStage ? actor : null;
    }

    /** What the content passes up goes no further: to the stage's own listeners, or to the game behind the stage. */
    private final class Absorber extends InputListener {
        @Override
        public boolean handle(Event event) {
            boolean handled = super.handle(event);
            if (event instanceof InputEvent input && isTaken(input.getType())) {
                dismissOn(input);
                event.stop();
                return true;
            }
            return handled;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (button == Buttons.LEFT) {
                model.pressed(x, getHeight() - y);
            }
            event.stop();
            return true;
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            model.released(x, getHeight() - y);
        }

        /** A key's release goes on, for whatever saw it go down before the sheet opened. */
        private boolean isTaken(InputEvent.Type type) {
            return type == InputEvent.Type.keyDown
                    || type == InputEvent.Type.keyTyped
                    || type == InputEvent.Type.scrolled;
        }
    }

    private final class View implements Reveal.View {
        private @Nullable Animator animator;

        @Override
        public Animator animator() {
            // Asking a stage for its animator adds an actor, which must not happen while it is being cleared.
            if (animator == null || !cleared) {
                animator = GdxAnimator.of(ownStage);
            }
            return animator;
        }

        @Override
        public boolean isSeen() {
            return added;
        }

        @Override
        public void add() {
            addActor(content);
            ownStage.addActor(ModalLayer.this);
            added = true;
            invalidate();
            validate();
        }

        @Override
        public void setOpen(boolean open) {
            if (open) {
                takeInput();
            } else {
                returnInput();
            }
        }

        @Override
        public void show(double progress) {
            scrimOpacity = (float) (progress * ModalModel.SCRIM_OPACITY);
            place();
        }

        @Override
        public void remove() {
            if (added) {
                added = false;
                ModalLayer.this.remove();
            }
        }
    }
}
