package dev.tweenery.examples;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import javafx.application.Platform;
import org.junit.jupiter.api.condition.OS;

/** JavaFX, which can be started only once in a process. */
public final class FxToolkit {
    private static boolean started;

    private FxToolkit() {}

    /** Starts it unless it is running, and skips the test if there is no display. */
    public static synchronized void start() {
        assumeTrue(
                OS.WINDOWS.isCurrentOs()
                        || OS.MAC.isCurrentOs()
                        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty(),
                "needs an X display; use xvfb-run");
        if (!started) {
            started = true;
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        }
    }
}
