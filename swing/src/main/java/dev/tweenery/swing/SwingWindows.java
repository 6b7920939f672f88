package dev.tweenery.swing;

import dev.tweenery.curve.Curves;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import java.awt.Window;
import java.time.Duration;
import javax.swing.JPopupMenu;
import javax.swing.RootPaneContainer;
import javax.swing.event.PopupMenuListener;

/**
 * Lets undecorated windows and popup menus fade in and out. Call these methods on the event thread.
 *
 * <p>A window that cannot be translucent, because it is decorated or its desktop has no such thing, opens and closes at
 * once.
 */
public final class SwingWindows {
    private static final Motion BRIEF = Motion.timed(Duration.ofMillis(150), Curves.EASE_OUT);

    private SwingWindows() {}

    /** Has a window fade in whenever it is shown, and fade out through {@link #hide} and {@link #dispose}. */
    public static <W extends Window & RootPaneContainer> Subscription install(W window) {
        return install(window, BRIEF);
    }

    /** As {@link #install(Window)}, with a motion of your own. It takes the place of an earlier one. */
    public static <W extends Window & RootPaneContainer> Subscription install(W window, Motion motion) {
        WindowFade earlier = WindowFade.on(window);
        if (earlier != null) {
            earlier.close();
        }
        return new WindowFade(window, window.getRootPane(), motion);
    }

    /** Has a menu fade in and out, whatever shows and closes it. What fades out is a picture of it. */
    public static Subscription install(JPopupMenu menu) {
        return install(menu, BRIEF);
    }

    /** As {@link #install(JPopupMenu)}, with a motion of your own. It takes the place of an earlier one. */
    public static Subscription install(JPopupMenu menu, Motion motion) {
        SwingAnimator.checkThread();
        for (PopupMenuListener listener : menu.getPopupMenuListeners()) {
            if (listener instanceof MenuFade earlier) {
                earlier.close();
            }
        }
        return new MenuFade(menu, motion);
    }

    /** Shows a window as {@code setVisible(true)} does, or turns it back if it is leaving. */
    public static void show(Window window) {
        WindowFade fade = WindowFade.on(window);
        if (fade != null && window.isVisible()) {
            fade.enter();
        } else {
            window.setVisible(true);
        }
    }

    /** Fades a window out, and then hides it. Meanwhile it takes no input. */
    public static void hide(Window window) {
        leave(window, () -> window.setVisible(false));
    }

    /** Fades a window out, and then disposes of it. Meanwhile it takes no input. */
    public static void dispose(Window window) {
        leave(window, window::dispose);
    }

    private static void leave(Window window, Runnable last) {
        WindowFade fade = WindowFade.on(window);
        if (fade != null && window.isVisible()) {
            fade.leave(last);
        } else {
            last.run();
        }
    }
}
