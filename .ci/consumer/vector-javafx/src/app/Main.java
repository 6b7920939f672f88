package app;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.vector.javafx.LottieNode;
import java.nio.charset.StandardCharsets;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

public final class Main {
    private static final String SQUARE = """
            {"v": "5.7.0", "fr": 60, "ip": 0, "op": 6, "w": 10, "h": 10, "layers": [
              {"ty": 1, "ip": 0, "op": 6, "st": 0, "ks": {}, "sw": 10, "sh": 10, "sc": "#000064"}]}
            """;

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Stage window = new Stage();
            LottieNode node = new LottieNode(Lottie.read(SQUARE.getBytes(StandardCharsets.UTF_8)));
            window.setScene(new Scene(node));
            window.show();
            node.player().play().onEnd(reason -> {
                System.out.println(100 * node.player().progress());
                Platform.exit();
            });
        });
    }
}
