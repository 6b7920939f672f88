package dev.tweenery.examples.recipes;

import static java.time.Duration.ofMillis;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxBindings;
import dev.tweenery.motion.Motion;
import java.util.List;
import javafx.application.Application;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.stage.Stage;

public final class Counter extends Application {
    public static void main(String[] args) {
        launch(args);
    }

    @Override
    public void start(Stage stage) {
        Label number = new Label();
        number.setStyle("-fx-font-size: 30; -fx-font-weight: bold");
        Arc arc = new Arc(0, 0, 75, 75, 90, 0);
        arc.setStyle("-fx-fill: null; -fx-stroke: #3e63dd; -fx-stroke-width: 14; -fx-stroke-line-cap: round");
        Circle track = new Circle(75);
        track.setStyle("-fx-fill: null; -fx-stroke: #e0e1e6; -fx-stroke-width: 14");

        AnimatedDouble steps = FxAnimator.value(number, 0);
        number.textProperty().bind(FxBindings.of(steps).asString("%.0f"));
        steps.interpolate(InputRange.of(0, 10_000), 0, -360).bind(arc, Arc::setLength);

        HBox days = new HBox(8);
        days.setAlignment(Pos.CENTER);
        List<String> names = List.of("Monday", "Tuesday", "Today");
        List<Integer> counts = List.of(8_412, 2_950, 6_127);
        for (int i = 0; i < names.size(); i++) {
            int count = counts.get(i);
            Button day = new Button(names.get(i));
            day.setOnAction(click -> steps.animateTo(count, Motion.spring(ofMillis(600), 0)));
            days.getChildren().add(day);
        }

        VBox page = new VBox(24, new StackPane(new Group(track, arc), number), days);
        page.setAlignment(Pos.CENTER);
        stage.setScene(new Scene(page, 400, 260));
        stage.setTitle("Counter");
        stage.show();
    }
}
