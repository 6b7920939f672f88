package dev.tweenery.benchmarks;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.profiling.GL20Interceptor;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import java.nio.Buffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of a stage on which every square moves, as React views or as scene2d images with actions. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class GameFrameBenchmark {
    /** Who moves and draws the squares. */
    @Param({"react", "scene2d"})
    public String contender;

    /** Whether the driver draws. Without that it still takes the vertices and the state. */
    @Param({"false", "true"})
    public boolean rasterises;

    private BorrowedWindow window;
    private Driver driver;
    private SquaresStage squares;

    /** Fills the stage, and checks what it shows. */
    @Setup
    public void start() {
        window = new BorrowedWindow(SquaresStage.WIDTH, SquaresStage.HEIGHT);
        driver = new Driver();
        squares = SquaresStage.of(contender);
        // Drawn frames are too slow to warm the compiler up.
        driver.draws = false;
        for (int frame = 0; frame < 10_000; frame++) {
            squares.frame();
        }
        driver.draws = rasterises;
    }

    /** {@code Stage.act} and {@code Stage.draw}, until the driver has finished. */
    @Benchmark
    public void frame(Garbage garbage) {
        squares.frame();
        Gdx.gl.glFinish();
        garbage.countFrame();
    }

    /** Fails the run if the squares have come to rest, and closes the window. */
    @TearDown
    public void stop() {
        driver.draws = true;
        squares.checkMoving();
        squares.dispose();
        window.close();
    }

    /** Stands before the real driver, and can drop draw calls. */
    static final class Driver extends GL20Interceptor {
        boolean draws = true;

        Driver() {
            super(new GLProfiler(Gdx.graphics), Gdx.gl20);
            Gdx.gl = this;
            Gdx.gl20 = this;
        }

        @Override
        public void glDrawElements(int mode, int count, int type, Buffer indices) {
            if (draws) {
                super.glDrawElements(mode, count, type, indices);
            }
        }

        @Override
        public void glDrawElements(int mode, int count, int type, int indices) {
            if (draws) {
                super.glDrawElements(mode, count, type, indices);
            }
        }
    }
}
