package app;

import dev.tweenery.curve.Curves;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxProperties;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Stage;

public final class Main {
    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Stage window = new Stage();
            Button button = new Button();
            window.setScene(new Scene(button));
            window.show();
            FxAnimator.animate(button, FxProperties.TRANSLATE_X)
                    .to(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR))
                    .onEnd(reason -> {
                        System.out.println(button.getTranslateX());
                        Platform.exit();
                    });
        });
    }
}
