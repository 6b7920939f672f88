package app;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.inspector.Recording;
import dev.tweenery.motion.Motion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

public final class Main {
    public static void main(String[] arguments) throws IOException {
        ManualFrameSource frames = new ManualFrameSource();
        Animator animator = new Animator(frames);
        Path file = Path.of("recording.jsonl");
        Recording recording = Recording.start(animator, file);
        AnimatedDouble x = animator.value(0);
        x.animateTo(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR));
        while (frames.isFrameRequested()) {
            frames.step(Duration.ofMillis(10));
        }
        recording.close();
        System.out.println(Files.readAllLines(file).size() > 10 ? x.get() : "the frames were not recorded");
        Files.delete(file);
    }
}
