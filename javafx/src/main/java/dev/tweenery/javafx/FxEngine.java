package dev.tweenery.javafx;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.host.SystemReducedMotion;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;

/** The one engine of the application thread. */
final class FxEngine {
    private static final Engine ENGINE = new Engine(
            Platform::isFxApplicationThread,
            Platform::runLater,
            target -> target instanceof Node node
                    ? NodeTracker.of(node).animator().scope()
                    : null);

    private FxEngine() {}

    /** Refuses any other thread. */
    static Engine get() {
        if (!Platform.isFxApplicationThread()) {
            throw new IllegalStateException("animators belong to the JavaFX application thread, but this is \""
                    + Thread.currentThread().getName() + "\"; hand the work over with Platform.runLater()");
        }
        return SystemSetting.FOLLOWER;
    }

    /** Whether a frame is writing its animations' values now. It is cheap enough to ask for each of them. */
    static boolean isWritingFrame() {
        Clock clock = ENGINE.runningClock();
        FramePhase phase = clock == null ? FramePhase.IDLE : clock.phase();
        return phase == FramePhase.ADVANCE || phase == FramePhase.WRITE;
    }

    static void follow(Engine engine, ObservableBooleanValue systemReducedMotion) {
        engine.setSystemReducedMotion(systemReducedMotion.get());
        systemReducedMotion.addListener((setting, was, reduced) -> engine.setSystemReducedMotion(reduced));
    }

    /** A user who has changed the system's setting comes back to a window afterwards. */
    static void windowFocused() {
        SystemSetting.SYSTEM.ifPresent(SystemReducedMotion::refresh);
    }

    private static void inBackground(Runnable task) {
        Thread reader = new Thread(task, SystemReducedMotion.THREAD_NAME);
        reader.setDaemon(true);
        reader.start();
    }

    /** Apart, so that it is first read on the application thread. */
    private static final class SystemSetting {
        /** The engine, for callers that need it to know the setting. */
        static final Engine FOLLOWER = ENGINE;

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
