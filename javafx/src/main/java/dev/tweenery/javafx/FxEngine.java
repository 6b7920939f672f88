package dev.tweenery.javafx;

import dev.tweenery.engine.Engine;
import dev.tweenery.host.SystemReducedMotion;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;

/** The one engine of the application thread. */
final class FxEngine {

    private FxEngine() {}

    /** Refuses any other thread. */
    static Engine get() {
        if (!Platform.isFxApplicationThread()) {
            throw new IllegalStateException("animators belong to the JavaFX application thread, but this is \""
                    + Thread.currentThread().getName() + "\"; hand the work over with Platform.runLater()");
        }
        return Made.ENGINE;
    }

    static void follow(Engine engine, ObservableBooleanValue systemReducedMotion) {
        engine.setSystemReducedMotion(systemReducedMotion.get());
        systemReducedMotion.addListener((setting, was, reduced) -> engine.setSystemReducedMotion(reduced));
    }

    /** A user who has changed the system's setting comes back to a window afterwards. */
    static void windowFocused() {
        Made.SYSTEM.ifPresent(SystemReducedMotion::refresh);
    }

    private static void inBackground(Runnable task) {
        Thread reader = new Thread(task, SystemReducedMotion.THREAD_NAME);
        reader.setDaemon(true);
        reader.start();
    }

    /** Apart, so that it is made on the application thread, where the system's setting can be read. */
    private static final class Made {
        static final Engine ENGINE = new Engine(
                Platform::isFxApplicationThread,
                Platform::runLater,
                target -> target instanceof Node node
                        ? NodeTracker.of(node).animator().scope()
                        : null);

        /** Only where JavaFX does not pass the setting on. */
        static final Optional<SystemReducedMotion> SYSTEM =
                ReducedMotion.setting().isPresent()
                        ? Optional.empty()
                        : SystemReducedMotion.of(ENGINE, FxEngine::inBackground);

        static {
            ReducedMotion.setting().ifPresent(setting -> follow(ENGINE, setting));
            SYSTEM.ifPresent(SystemReducedMotion::refresh);
        }
    }
}
