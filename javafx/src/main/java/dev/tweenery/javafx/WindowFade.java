package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import javafx.beans.value.ChangeListener;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Fades one window in and out, over its own opacity. It is kept in the window's properties. */
final class WindowFade implements Reveal.View, Subscription {
    final Reveal reveal;

    private final Window window;
    private final EventHandler<InputEvent> blockInput = Event::consume;
    private final EventHandler<WindowEvent> beforeShowing = event -> show(0);
    private final ChangeListener<Boolean> onShowing = (property, was, showing) -> showingChanged(showing);
    private double own;
    private double written = Double.NaN;

    WindowFade(Window window, Motion motion) {
        this.window = window;
        reveal = new Reveal(this, motion);
        // The window's clock must hear of a showing first.
        FxAnimator.of(window);
        if (window.isShowing()) {
            reveal.openAtOnce();
        }
        window.getProperties().put(WindowFade.class, this);
        window.addEventFilter(WindowEvent.WINDOW_SHOWING, beforeShowing);
        window.showingProperty().addListener(onShowing);
    }

    static @Nullable WindowFade on(Window window) {
        FxEngine.get();
        return (WindowFade) window.getProperties().get(WindowFade.class);
    }

    @Override
    public void close() {
        if (window.getProperties().remove(WindowFade.class, this)) {
            window.removeEventFilter(WindowEvent.WINDOW_SHOWING, beforeShowing);
            window.showingProperty().removeListener(onShowing);
            if (reveal.isOpen()) {
                reveal.openAtOnce();
            } else {
                reveal.closeAtOnce();
            }
        }
    }

    @Override
    public Animator animator() {
        return FxAnimator.of(window);
    }

    @Override
    public boolean isSeen() {
        return window.isShowing() && !window.opacityProperty().isBound();
    }

    @Override
    public void add() {}

    @Override
    public void setOpen(boolean open) {
        if (open) {
            window.removeEventFilter(InputEvent.ANY, blockInput);
        } else {
            window.addEventFilter(InputEvent.ANY, blockInput);
        }
    }

    @Override
    public void show(double progress) {
        if (!window.opacityProperty().isBound()) {
            if (window.getOpacity() != written) {
                own = window.getOpacity();
            }
            written = own * progress;
            window.setOpacity(written);
        }
    }

    @Override
    public void remove() {
        window.removeEventFilter(InputEvent.ANY, blockInput);
        if (window.isShowing()) {
            window.hide();
        }
        // A handler of the hiding may have shown it again.
        if (!reveal.isPresent()) {
            show(1);
        }
    }

    private void showingChanged(boolean showing) {
        if (showing) {
            reveal.setOpen(true);
        } else {
            reveal.closeAtOnce();
        }
    }
}
