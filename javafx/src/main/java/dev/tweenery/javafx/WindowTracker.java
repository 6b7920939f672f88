package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.engine.Clock;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.host.HostAnimator;
import javafx.application.Platform;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * A window's clock, kept in the window's own properties. JavaFX does not tell closing from hiding, so a hidden window is
 * shut and no more: its finite runs end in their own time, and then nothing is left to keep it. One that is not
 * shown by the event that built it is shut too, since it may never be.
 */
final class WindowTracker {
    private final Window window;
    private final Clock clock;
    private HostAnimator animator;
    private @Nullable Window owner;
    private boolean driven;

    private WindowTracker(Window window) {
        this.window = window;
        clock = FxEngine.get().windowClock(new PulseSource(), null);
        animator = new HostAnimator(clock.scope());
        window.showingProperty().addListener((showing, was, is) -> showingChanged());
        window.focusedProperty().addListener((focused, was, is) -> {
            if (is) {
                FxEngine.windowFocused();
            }
        });
        if (window instanceof Stage stage) {
            stage.iconifiedProperty().addListener((iconified, was, is) -> updateVisibility());
        }
        updateVisibility();
        if (!window.isShowing()) {
            // Earlier than the listener above, so that bindings catch up before the window takes its size.
            window.addEventFilter(WindowEvent.WINDOW_SHOWING, event -> clock.setShut(false));
            Platform.runLater(() -> {
                if (!window.isShowing() && !driven) {
                    clock.setShut(true);
                }
            });
        }
    }

    static WindowTracker of(Window window) {
        WindowTracker tracker = (WindowTracker) window.getProperties().get(WindowTracker.class);
        if (tracker == null) {
            tracker = new WindowTracker(window);
            window.getProperties().put(WindowTracker.class, tracker);
        }
        tracker.updateOwner();
        return tracker;
    }

    Clock clock() {
        return clock;
    }

    void drive(FrameSource frames) {
        driven = true;
        clock.drive(frames);
    }

    Animator animator() {
        if (animator.scope() != clock.scope()) {
            animator = new HostAnimator(clock.scope());
        }
        return animator;
    }

    private void showingChanged() {
        clock.scope().holdingContinuations(() -> {
            updateOwner();
            clock.setShut(!window.isShowing());
            updateVisibility();
        });
    }

    /** A stage does not announce its owner, but cannot change it once it has been shown. */
    private void updateOwner() {
        Window present = window instanceof Stage stage
                ? stage.getOwner()
                : window instanceof PopupWindow popup ? popup.getOwnerWindow() : null;
        if (present != owner) {
            owner = present;
            clock.setOwner(present == null ? null : of(present).clock);
        }
    }

    private void updateVisibility() {
        clock.setVisible(window.isShowing() && !(window instanceof Stage stage && stage.isIconified()));
    }
}
