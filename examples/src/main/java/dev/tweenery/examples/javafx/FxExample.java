package dev.tweenery.examples.javafx;

import javafx.application.Platform;
import javafx.stage.Stage;

/** A trip planner: a {@link TripScreen} of stock controls, which {@link TripMotion} animates. */
public final class FxExample {
    private FxExample() {}

    /** Opens the window. */
    public static void main(String[] args) {
        // A main class that extends Application would refuse to start from the class path.
        Platform.startup(() -> {
            TripScreen screen = new TripScreen();
            TripMotion.install(screen);
            Stage stage = new Stage();
            stage.setTitle("Tweenery on JavaFX");
            stage.setScene(screen.scene);
            screen.about.initOwner(stage);
            stage.show();
        });
    }
}
