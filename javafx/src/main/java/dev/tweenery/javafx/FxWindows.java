package dev.tweenery.javafx;

import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import javafx.scene.Node;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Lets stages, popups and context menus fade in and out. Call these methods on the JavaFX application thread.
 *
 * <p>On a desktop that has no window translucency, a window is simply there for as long as the motion lasts.
 */
public final class FxWindows {
    private static final Motion BRIEF = Motion.timed(Duration.ofMillis(150), Curves.EASE_OUT);

    private FxWindows() {}

    /** Has a window fade in whenever it is shown, and fade out through {@link #hide}. */
    public static Subscription install(Window window) {
        return install(window, BRIEF);
    }

    /** As {@link #install(Window)}, with a motion of your own. It takes the place of an earlier one. */
    public static Subscription install(Window window, Motion motion) {
        WindowFade earlier = WindowFade.on(window);
        if (earlier != null) {
            earlier.close();
        }
        return new WindowFade(window, motion);
    }

    /** Shows a stage, or turns it back if it is leaving. */
    public static void show(Stage stage) {
        turnBack(stage);
        stage.show();
    }

    /** Shows a popup or a context menu at a place on the screen, or turns it back there if it is leaving. */
    public static void show(PopupWindow popup, Node owner, double screenX, double screenY) {
        turnBack(popup);
        popup.show(owner, screenX, screenY);
    }

    /** Fades a window out, and then hides it. Meanwhile it takes no input. */
    public static void hide(Window window) {
        WindowFade fade = WindowFade.on(window);
        if (fade != null && window.isShowing()) {
            fade.reveal.setOpen(false);
        } else {
            window.hide();
        }
    }

    private static void turnBack(Window window) {
        WindowFade fade = WindowFade.on(window);
        if (fade != null && window.isShowing()) {
            fade.reveal.setOpen(true);
        }
    }
}
