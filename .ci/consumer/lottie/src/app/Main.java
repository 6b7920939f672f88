package app;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieHost;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.shape.raster.Surface;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

public final class Main {
    private static final String SQUARE = """
            {"v": "5.7.0", "fr": 60, "ip": 0, "op": 6, "w": 10, "h": 10, "layers": [
              {"ty": 1, "ip": 0, "op": 6, "st": 0, "ks": {}, "sw": 10, "sh": 10, "sc": "#000064"}]}
            """;

    public static void main(String[] arguments) {
        ManualFrameSource frames = new ManualFrameSource();
        Animator animator = new Animator(frames);
        Lottie lottie = Lottie.read(SQUARE.getBytes(StandardCharsets.UTF_8));
        LottiePlayer player = new LottiePlayer(lottie, LottieHost.NONE, () -> animator);
        player.play();
        while (frames.isFrameRequested()) {
            frames.step(Duration.ofMillis(10));
        }
        Surface surface = new Surface(10, 10);
        player.draw(surface);
        // The square's blue is 100.
        System.out.println(player.progress() * (surface.argb(5, 5) & 0xff));
    }
}
