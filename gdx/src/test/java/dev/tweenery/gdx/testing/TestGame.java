package dev.tweenery.gdx.testing;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.glfw.GLFW;

/**
 * A real LWJGL3 window for each test, on a thread of its own. Register one with {@code @RegisterExtension}. It draws
 * what {@link #onRender} says and steps nothing, so the test keeps the clock. Without an X display the test is skipped.
 */
public final class TestGame implements BeforeEachCallback, AfterEachCallback {
    private static final long PATIENCE_SECONDS = 60;

    private final int width;
    private final int height;
    private final AtomicInteger renders = new AtomicInteger();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private volatile Runnable painter = () -> {};
    private Thread thread;

    /** Describes a window. */
    public TestGame(int width, int height) {
        this.width = width;
        this.height = height;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        assumeTrue(
                OS.WINDOWS.isCurrentOs()
                        || OS.MAC.isCurrentOs()
                        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty(),
                "needs an X display; use xvfb-run");
        CompletableFuture<Void> started = new CompletableFuture<>();
        thread = new Thread(() -> launch(started), "test game");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((unused, error) -> {
            failures.add(error);
            started.completeExceptionally(error);
        });
        thread.start();
        join(started);
    }

    /** Closes the window, and fails the test if anything was thrown or reported on the game's thread. */
    @Override
    public void afterEach(ExtensionContext context) throws InterruptedException {
        if (thread != null && thread.isAlive()) {
            Gdx.app.exit();
            thread.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
        }
        if (!failures.isEmpty()) {
            throw new AssertionError("the game's thread failed", failures.get(0));
        }
    }

    /** Sets what each frame does, after it has cleared the window to black. */
    public void onRender(Runnable frame) {
        painter = frame;
    }

    /** How many frames have been rendered. */
    public int renders() {
        return renders.get();
    }

    /** Does some work on the game's thread, and waits for it. */
    public void run(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    /** Computes something on the game's thread. */
    public <T> T get(Supplier<T> work) {
        return join(CompletableFuture.supplyAsync(work, Gdx.app::postRunnable));
    }

    /** Renders a frame, and reads one pixel of it, counted from the bottom left. */
    public Color pixel(int x, int y) {
        return get(() -> {
            paint();
            Pixmap pixmap = Pixmap.createFromFrameBuffer(x, y, 1, 1);
            Color color = new Color(pixmap.getPixel(0, 0) | 0xFF);
            pixmap.dispose();
            return color;
        });
    }

    /** Waits until a condition holds on the game's thread. */
    public void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!get(condition::getAsBoolean)) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("gave up waiting until " + what);
            }
        }
    }

    /** Moves the real pointer to a place counted from the bottom left, and waits until the game has seen it there. */
    public void movePointer(int x, int y) {
        Lwjgl3Window window = ((Lwjgl3Graphics) Gdx.graphics).getWindow();
        int down = height - 1 - y;
        xdotool("mousemove", "" + (get(window::getPositionX) + x), "" + (get(window::getPositionY) + down));
        await("the pointer arrives", () -> Gdx.input.getX() == x && Gdx.input.getY() == down);
        awaitDispatch();
    }

    /** Presses or releases the real left button, and waits until the game has handled that. */
    public void setPressed(boolean pressed) {
        xdotool(pressed ? "mousedown" : "mouseup", "1");
        await("the button changes", () -> Gdx.input.isTouched() == pressed);
        awaitDispatch();
    }

    /** Runs xdotool, for input whose timing matters. */
    public static void xdotool(String... arguments) {
        assumeFalse(OS.WINDOWS.isCurrentOs() || OS.MAC.isCurrentOs(), "xdotool moves the pointer only under X11");
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command).start();
            if (join(process.onExit()).exitValue() != 0) {
                throw new AssertionError(command + " failed");
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Polled state changes a frame before the input processor hears of it. */
    private void awaitDispatch() {
        int seen = renders();
        await("events are dispatched", () -> renders() > seen + 1);
    }

    private void launch(CompletableFuture<Void> started) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(width, height);
        config.setWindowPosition(40, 40);
        config.setForegroundFPS(60);
        config.disableAudio(true);
        ApplicationAdapter game = new ApplicationAdapter() {
            @Override
            public void render() {
                paint();
                renders.incrementAndGet();
                started.complete(null);
            }
        };
        try {
            new Lwjgl3Application(game, config);
        } finally {
            // libGDX frees its callback but leaves it set, and the next window would then fail to look it up.
            GLFW.nglfwSetErrorCallback(0);
        }
    }

    private void paint() {
        ScreenUtils.clear(Color.BLACK);
        painter.run();
    }

    private static <T> T join(CompletableFuture<T> future) {
        try {
            return future.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException error) {
            if (error.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw new AssertionError(error.getCause().getMessage(), error.getCause());
        } catch (InterruptedException | TimeoutException error) {
            throw new AssertionError("the game did not answer", error);
        }
    }
}
