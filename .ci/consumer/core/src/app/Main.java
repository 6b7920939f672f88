package app;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import java.time.Duration;

public final class Main {
    private static final DoubleProperty<double[]> FIRST =
            DoubleProperty.of("first", cell -> cell[0], (cell, value) -> cell[0] = value);

    public static void main(String[] arguments) {
        ManualFrameSource frames = new ManualFrameSource();
        Animator animator = new Animator(frames);
        // A crowd, for which the engine loads copies of its own loops.
        double[][] cells = new double[1000][1];
        Motion motion = Motion.timed(Duration.ofMillis(100), Curves.LINEAR);
        for (double[] cell : cells) {
            animator.animate(cell, FIRST).to(100, motion);
        }
        while (frames.isFrameRequested()) {
            frames.step(Duration.ofMillis(1));
        }
        System.out.println(cells[999][0]);
    }
}
