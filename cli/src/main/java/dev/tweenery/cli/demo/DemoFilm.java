package dev.tweenery.cli.demo;

import dev.tweenery.Animator;
import dev.tweenery.cli.output.FrameSink;
import dev.tweenery.frame.ManualFrameSource;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** One loop of the demo on a manual clock, with scripted clicks. */
public final class DemoFilm {
    private static final int FRAMES_PER_SECOND = 50;
    private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(FRAMES_PER_SECOND);

    private record Click(int frame, int x, int y) {}

    /** Some catch the ball in flight. The last brings it home, so that the film loops. */
    private static final List<Click> SCRIPT = List.of(
            new Click(15, 1000, 156),
            new Click(70, 820, 336),
            new Click(125, 820, 156),
            new Click(137, 1000, 186),
            new Click(149, 1000, 336),
            new Click(210, 910, 246));

    private DemoFilm() {}

    /** Renders to a file, in the format that its name ends in. */
    public static void render(Path file) throws IOException {
        ManualFrameSource frames = new ManualFrameSource();
        try (FrameSink sink = FrameSink.open(file, FRAMES_PER_SECOND);
                Animator animator = new Animator(frames)) {
            Stage stage = new Stage(animator);
            BufferedImage image = new BufferedImage(Stage.WIDTH, Stage.HEIGHT, BufferedImage.TYPE_INT_RGB);
            for (int frame = 0; frame < Stage.LOOP.dividedBy(FRAME); frame++) {
                for (Click click : SCRIPT) {
                    if (click.frame == frame) {
                        stage.click(click.x, click.y);
                    }
                }
                frames.stepTo(frame * FRAME.toNanos());
                Graphics2D graphics = image.createGraphics();
                stage.paint(graphics);
                graphics.dispose();
                sink.add(image);
            }
            sink.finish();
        }
    }
}
