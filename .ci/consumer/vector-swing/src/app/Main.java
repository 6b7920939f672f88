package app;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.vector.swing.LottieView;
import java.awt.EventQueue;
import java.nio.charset.StandardCharsets;
import javax.swing.JFrame;

public final class Main {
    private static final String SQUARE = """
            {"v": "5.7.0", "fr": 60, "ip": 0, "op": 6, "w": 10, "h": 10, "layers": [
              {"ty": 1, "ip": 0, "op": 6, "st": 0, "ks": {}, "sw": 10, "sh": 10, "sc": "#000064"}]}
            """;

    public static void main(String[] arguments) {
        EventQueue.invokeLater(() -> {
            JFrame window = new JFrame();
            LottieView view = new LottieView(Lottie.read(SQUARE.getBytes(StandardCharsets.UTF_8)));
            window.add(view);
            window.pack();
            window.setVisible(true);
            view.player().play().onEnd(reason -> {
                System.out.println(100 * view.player().progress());
                window.dispose();
            });
        });
    }
}
