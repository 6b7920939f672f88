package dev.tweenery.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.engine.Engine;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The engine of one rendering thread, and its queue of tasks. */
final class RenderThread {
    /** libGDX has no object of its own on which the stages, actors and game clocks of a thread could all find it. */
    private static final ThreadLocal<RenderThread> CURRENT = new ThreadLocal<>();

    private final Thread thread = Thread.currentThread();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Runnable runTasks = this::runTasks;
    private final Engine engine = new Engine(
            this::isCurrent,
            this::post,
            target -> target instanceof Actor actor ? ActorTracker.of(actor).scope() : null);
    private final DesktopSettings desktop = new DesktopSettings(engine, this::post);

    private RenderThread() {
        desktop.followApplication();
    }

    static RenderThread current() {
        RenderThread current = CURRENT.get();
        if (current == null) {
            current = new RenderThread();
            CURRENT.set(current);
        }
        return current;
    }

    Engine engine() {
        return engine;
    }

    /** Runs a task between frames. A server or a test may have no application, so each step runs the tasks too. */
    void post(Runnable task) {
        tasks.add(task);
        Application app = Gdx.app;
        if (app != null) {
            app.postRunnable(runTasks);
        }
    }

    void runTasks() {
        if (isCurrent()) {
            desktop.followApplication();
            // Counted first, so that a task which posts itself cannot hold up the frame.
            for (int count = tasks.size(); count > 0 && !tasks.isEmpty(); count--) {
                tasks.remove().run();
            }
        }
    }

    private boolean isCurrent() {
        return Thread.currentThread() == thread;
    }
}
