package dev.tweenery.benchmarks;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** A libGDX window whose own loop stands still, so that the thread which opened it can draw. */
final class BorrowedWindow implements AutoCloseable {
    private final Semaphore returned = new Semaphore(0);

    BorrowedWindow(int width, int height) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(width, height);
        config.disableAudio(true);
        CompletableFuture<Long> context = new CompletableFuture<>();
        ApplicationAdapter lender = new ApplicationAdapter() {
            @Override
            public void create() {
                long window = GLFW.glfwGetCurrentContext();
                GLFW.glfwMakeContextCurrent(0);
                context.complete(window);
                returned.acquireUninterruptibly();
                GLFW.glfwMakeContextCurrent(window);
                Gdx.app.exit();
            }
        };
        Thread loop = new Thread(() -> new Lwjgl3Application(lender, config), "window");
        loop.setUncaughtExceptionHandler((thread, failure) -> context.completeExceptionally(failure));
        loop.start();
        GLFW.glfwMakeContextCurrent(context.join());
        GL.createCapabilities();
    }

    @Override
    public void close() {
        GLFW.glfwMakeContextCurrent(0);
        returned.release();
    }
}
