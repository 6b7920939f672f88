package dev.tweenery.javafx;

import dev.tweenery.engine.Engine;
import javafx.application.Platform;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The one engine of the application thread. */
final class FxEngine {
    private static @Nullable Engine engine;

    private FxEngine() {}

    /** Refuses any other thread. */
    static Engine get() {
        if (!Platform.isFxApplicationThread()) {
            throw new IllegalStateException("animators belong to the JavaFX application thread, but this is \""
                    + Thread.currentThread().getName() + "\"; hand the work over with Platform.runLater()");
        }
        if (engine == null) {
            engine = new Engine(
                    Platform::isFxApplicationThread,
                    Platform::runLater,
                    target -> target instanceof Node node
                            ? NodeTie.of(node).animator().scope()
                            : null);
            ReducedMotion.setting().ifPresent(FxEngine::follow);
        }
        return engine;
    }

    static void follow(ObservableBooleanValue systemReducedMotion) {
        get().setSystemReducedMotion(systemReducedMotion.get());
        systemReducedMotion.addListener((setting, was, reduced) -> get().setSystemReducedMotion(reduced));
    }
}
