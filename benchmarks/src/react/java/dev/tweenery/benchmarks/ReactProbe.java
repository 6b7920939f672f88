package dev.tweenery.benchmarks;

import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import dev.tweenery.react.view.View;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntConsumer;

/** Times 1,000 views in a fresh JVM. It runs on the libraries of 0.1.0 too, so it uses only what they have. */
final class ReactProbe {
    private static final int VIEWS = ReactCommand.VIEWS;
    private static final int PASS_MILLIS = 10_000;
    private static final int FRAME_MILLIS = 20;
    private static final int RENDERS = 14;
    private static final int FRAMES = 40;

    private final ReactRenderer renderer;

    private ReactProbe(ReactRenderer renderer) {
        this.renderer = renderer;
    }

    /** Prints the milliseconds of a {@code mount}, a {@code render} or a {@code frame}. */
    public static void main(String[] arguments) {
        ScriptSource source = ScriptSource.resource(ReactProbe.class.getClassLoader(), "grid.jsx");
        try (ReactRenderer renderer =
                new ReactRenderer(source, 400, 400, 1, root -> root.timeLimit(Duration.ofMinutes(2)))) {
            System.out.println(new ReactProbe(renderer).measure(arguments[0]));
        }
    }

    private double measure(String what) {
        // One view first, so that starting the engine is not counted again.
        show(1, 1, false);
        double mount = millis(0, step -> show(VIEWS, 1, false));
        check("the number of views", grid().childCount(), VIEWS);
        if (what.equals("render")) {
            double render = settledMillis(RENDERS, step -> show(VIEWS, 1.0 / (step + 1), false));
            check("the opacity", grid().child(VIEWS - 1).opacity(), 1.0 / (RENDERS + 1));
            return render;
        }
        if (what.equals("frame")) {
            show(VIEWS, 1, true);
            double frame =
                    settledMillis(FRAMES, step -> renderer.stepTo(Duration.ofMillis((long) step * FRAME_MILLIS)));
            View last = grid().child(VIEWS - 1);
            check("the offset", last.placement().get(0, 2) - last.x(), 10.0 * FRAMES * FRAME_MILLIS / PASS_MILLIS);
            return frame;
        }
        return mount;
    }

    private void show(int count, double opacity, boolean moving) {
        renderer.root().setProps(Map.of("count", count, "opacity", opacity, "duration", moving ? PASS_MILLIS : 0));
        renderer.stepTo(Duration.ZERO);
    }

    private View grid() {
        View view = renderer.root().view();
        while (!"grid".equals(view.testId())) {
            view = view.child(0);
        }
        return view;
    }

    /** The median of the later half of some steps. */
    private static double settledMillis(int steps, IntConsumer work) {
        double[] times = new double[steps];
        Arrays.setAll(times, i -> millis(i + 1, work));
        Arrays.sort(times, steps / 2, steps);
        return times[steps * 3 / 4];
    }

    private static double millis(int step, IntConsumer work) {
        long start = System.nanoTime();
        work.accept(step);
        return (System.nanoTime() - start) / 1e6;
    }

    private static void check(String name, double actual, double expected) {
        if (Math.abs(actual - expected) > 1e-3) {
            throw new IllegalStateException(name + " is " + actual + ", and not " + expected);
        }
    }
}
