package dev.tweenery.benchmarks;

import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import dev.tweenery.react.view.View;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of a React component in which every view moves. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class ReactFrameBenchmark {
    private static final int PASS_MILLIS = 10_000;
    private static final int FRAME_MILLIS = 20;

    /** The value of {@code useNativeDriver}. */
    @Param({"true", "false"})
    public boolean nativeDriver;

    private ReactRenderer renderer;
    private long millis;

    /** Mounts the views and starts their runs. */
    @Setup
    public void start() {
        Map<String, ?> props =
                Map.of("count", ReactCommand.VIEWS, "useNativeDriver", nativeDriver, "duration", PASS_MILLIS);
        ScriptSource source = ScriptSource.resource(ReactFrameBenchmark.class.getClassLoader(), "thousand-views.jsx");
        renderer =
                new ReactRenderer(source, 400, 400, 1, root -> root.props(props).timeLimit(Duration.ofMinutes(2)));
        renderer.stepTo(Duration.ZERO);
    }

    /** From the clock's tick until every view has its new transform. */
    @Benchmark
    public void update() {
        millis += FRAME_MILLIS;
        renderer.stepTo(Duration.ofMillis(millis));
    }

    /** The same, and then the pixels. */
    @Benchmark
    public BufferedImage updateAndPaint() {
        update();
        return renderer.paint();
    }

    /** Fails the run unless every view is where the time puts it. */
    @TearDown(Level.Iteration)
    public void check() {
        while (millis % PASS_MILLIS == 0) {
            update();
        }
        double expected = 10.0 * (millis % PASS_MILLIS) / PASS_MILLIS;
        View grid = renderer.root().view();
        while (!"grid".equals(grid.testId())) {
            grid = grid.child(0);
        }
        for (int i = 0; i < ReactCommand.VIEWS; i++) {
            double moved = grid.child(i).placement().get(0, 2) - grid.child(i).x();
            if (Math.abs(moved - expected) > 1e-3) {
                throw new IllegalStateException("view " + i + " has moved by " + moved + ", and not " + expected);
            }
        }
    }

    /** Stops the script. */
    @TearDown
    public void stop() {
        renderer.close();
    }
}
