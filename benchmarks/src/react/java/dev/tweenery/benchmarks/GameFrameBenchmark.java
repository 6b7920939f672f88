package dev.tweenery.benchmarks;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.profiling.GL20Interceptor;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.gdx.ReactActor;
import dev.tweenery.react.view.View;
import java.nio.Buffer;
import java.time.Duration;
import java.util.Map;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of a stage on which every square moves, as React views or as scene2d images with actions. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class GameFrameBenchmark {
    private static final int SIDE = 400;
    private static final int PASS_FRAMES = 512;

    /** Exact as a float, so that both clocks agree however long they run. */
    private static final float FRAME_SECONDS = 1 / 64f;

    /** Who moves and draws the squares. */
    @Param({"react", "scene2d"})
    public String contender;

    /** Whether the driver draws. Without that it still takes the vertices and the state. */
    @Param({"false", "true"})
    public boolean rasterises;

    private BorrowedWindow window;
    private Driver driver;
    private Stage stage;
    private Disposable content;

    /** Totals that JMH reports. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counts {
        /** How many frames there have been. */
        public long frames;

        /** How many draw calls they made. */
        public long drawCalls;
    }

    /** Fills the stage, and checks that both contenders show the same. */
    @Setup
    public void start() {
        window = new BorrowedWindow(SIDE, SIDE);
        driver = new Driver();
        Gdx.gl = driver;
        Gdx.gl20 = driver;
        stage = new Stage(new ScreenViewport());
        content = contender.equals("react") ? addViews() : addImages();
        for (int frame = 0; frame < PASS_FRAMES / 2; frame++) {
            stage.act(FRAME_SECONDS);
        }
        checkHalfway();
        driver.draws = rasterises;
    }

    /** {@code Stage.act} and {@code Stage.draw}, until the driver has finished. */
    @Benchmark
    public void frame(Counts counts) {
        stage.act(FRAME_SECONDS);
        stage.draw();
        Gdx.gl.glFinish();
        counts.frames++;
        counts.drawCalls += driver.drawn;
        driver.drawn = 0;
    }

    /** Fails the run if the squares have come to rest. */
    @TearDown(Level.Iteration)
    public void check() {
        double before = firstX();
        stage.act(FRAME_SECONDS);
        stage.act(FRAME_SECONDS);
        if (firstX() == before) {
            throw new IllegalStateException("the squares of " + contender + " have stopped");
        }
    }

    /** Closes the window. */
    @TearDown
    public void stop() {
        content.dispose();
        stage.dispose();
        window.close();
    }

    private Disposable addViews() {
        Map<String, ?> props = Map.of(
                "count", ReactCommand.VIEWS, "useNativeDriver", true, "duration", 1000 * PASS_FRAMES * FRAME_SECONDS);
        ReactActor actor = new ReactActor(
                GdxAnimator.of(stage),
                ScriptSource.resource(GameFrameBenchmark.class.getClassLoader(), "thousand-views.jsx"),
                root -> root.props(props).virtualClock().timeLimit(Duration.ofMinutes(2)));
        actor.setFillParent(true);
        stage.addActor(actor);
        do {
            stage.act(0);
        } while (actor.root().orElseThrow().settle());
        return actor;
    }

    private Disposable addImages() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, -1);
        Texture white = new Texture(pixel);
        pixel.dispose();
        for (int i = 0; i < ReactCommand.VIEWS; i++) {
            Image image = new Image(white);
            image.setBounds(left(i), bottom(i), 8, 8);
            image.setColor(Color.valueOf("008080"));
            image.addAction(Actions.forever(Actions.sequence(
                    Actions.moveTo(left(i) + 10, bottom(i), PASS_FRAMES * FRAME_SECONDS),
                    Actions.moveTo(left(i), bottom(i)))));
            stage.addActor(image);
        }
        return white;
    }

    /** Each square is five pixels along, so its first column is where a gap and the square's own left part were. */
    private void checkHalfway() {
        ScreenUtils.clear(Color.BLACK);
        stage.draw();
        Pixmap screen = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
        for (int i = 0; i < ReactCommand.VIEWS; i++) {
            if (screen.getPixel(left(i) + 5, bottom(i)) >>> 8 != 0x008080
                    || screen.getPixel(left(i) + 4, bottom(i)) >>> 8 != 0) {
                throw new IllegalStateException("square " + i + " of " + contender + " is not halfway");
            }
        }
        screen.dispose();
        driver.drawn = 0;
    }

    private double firstX() {
        if (!(content instanceof ReactActor actor)) {
            return stage.getActors().first().getX();
        }
        View view = actor.root().orElseThrow().view();
        while (view.childCount() > 0) {
            view = view.child(0);
        }
        return view.placement().get(0, 2);
    }

    private static int left(int square) {
        return 1 + square % 40 * 10;
    }

    private static int bottom(int square) {
        return SIDE - 9 - square / 40 * 10;
    }

    /** Counts draw calls, and can drop them. */
    private static final class Driver extends GL20Interceptor {
        boolean draws = true;
        int drawn;

        Driver() {
            super(new GLProfiler(Gdx.graphics), Gdx.gl20);
        }

        @Override
        public void glDrawElements(int mode, int count, int type, Buffer indices) {
            drawn++;
            if (draws) {
                super.glDrawElements(mode, count, type, indices);
            }
        }

        @Override
        public void glDrawElements(int mode, int count, int type, int indices) {
            drawn++;
            if (draws) {
                super.glDrawElements(mode, count, type, indices);
            }
        }
    }
}
