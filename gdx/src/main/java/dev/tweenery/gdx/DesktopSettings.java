package dev.tweenery.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import dev.tweenery.engine.Engine;
import dev.tweenery.host.SystemReducedMotion;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Reads the system's reduced-motion setting when a desktop game starts, and whenever it resumes. */
final class DesktopSettings implements LifecycleListener {
    private final Executor renderThread;
    private final Optional<SystemReducedMotion> system;

    /** Weak, since a thread may outlive its application. */
    private WeakReference<Application> followed = new WeakReference<>(null);

    DesktopSettings(Engine engine, Executor renderThread) {
        this.renderThread = renderThread;
        system = SystemReducedMotion.of(engine, DesktopSettings::inBackground);
    }

    /** Called on every step, because a game's fields are made before its application is. */
    void followApplication() {
        Application app = Gdx.app;
        if (system.isPresent() && app != null && app != followed.get()) {
            followed = new WeakReference<>(app);
            if (app.getType() == Application.ApplicationType.Desktop) {
                app.addLifecycleListener(this);
                system.get().refresh();
            }
        }
    }

    @Override
    public void resume() {
        system.ifPresent(setting -> renderThread.execute(setting::refresh));
    }

    @Override
    public void pause() {}

    @Override
    public void dispose() {}

    private static void inBackground(Runnable task) {
        Thread reader = new Thread(task, SystemReducedMotion.THREAD_NAME);
        reader.setDaemon(true);
        reader.start();
    }
}
