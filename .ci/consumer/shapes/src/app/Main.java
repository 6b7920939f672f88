package app;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.Motion;
import dev.tweenery.shape.Figure;
import dev.tweenery.shape.Shape;
import java.time.Duration;

public final class Main {
    public static void main(String[] arguments) {
        ManualFrameSource frames = new ManualFrameSource();
        Figure figure = new Figure(100, 100, Shape.parse("M0 0H10V10Z"));
        new Animator(frames)
                .animate(figure, Figure.STROKE_WIDTH)
                .to(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR));
        while (frames.isFrameRequested()) {
            frames.step(Duration.ofMillis(10));
        }
        System.out.println(figure.strokeWidth());
    }
}
