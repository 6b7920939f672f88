import dev.tweenery.swing.SwingAnimator;
import java.awt.EventQueue;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;

/** Turns Windows' animations off, on and off, and prints each state once a window has taken it on. Only for Wine. */
public final class FollowsWindows {
    public static void main(String[] arguments) throws Exception {
        if (System.getenv("WINEPREFIX") == null) {
            throw new IllegalStateException("this changes the user's registry; run it through .ci/long windows");
        }
        JFrame window = new JFrame();
        for (boolean reduced : new boolean[] {true, false, true}) {
            String mask = reduced ? "9012078010000000" : "9E1E078012000000";
            String key = "HKCU\\Control Panel\\Desktop";
            new ProcessBuilder("reg", "add", key, "/v", "UserPreferencesMask", "/t", "REG_BINARY", "/d", mask, "/f")
                    .start()
                    .waitFor();
            EventQueue.invokeAndWait(() -> {
                if (window.isShowing()) {
                    // A window manager would send this, and Xvfb has none.
                    for (WindowListener listener : window.getWindowListeners()) {
                        listener.windowActivated(new WindowEvent(window, WindowEvent.WINDOW_ACTIVATED));
                    }
                } else {
                    window.setVisible(true);
                }
            });
            while (isReduced(window) != reduced) {
                Thread.sleep(20);
            }
            System.out.println(reduced ? "reduced" : "full");
        }
        EventQueue.invokeAndWait(window::dispose);
    }

    private static boolean isReduced(JFrame window) {
        return CompletableFuture.supplyAsync(() -> SwingAnimator.of(window).isReducedMotion(), EventQueue::invokeLater)
                .join();
    }
}
