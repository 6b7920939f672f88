package dev.tweenery.examples.tutorials;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.SCALE;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_Y;
import static java.time.Duration.ofMillis;

import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxDrag;
import dev.tweenery.motion.Motion;
import javafx.application.Application;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.stage.Stage;

public final class Player extends Application {
    private static final double OPEN = 70;
    private static final double CLOSED = 250;

    public static void main(String[] args) {
        launch(args);
    }

    @Override
    public void start(Stage stage) {
        Button open = new Button("Open");
        Button close = new Button("Close");
        HBox buttons = new HBox(10, open, close);
        buttons.setAlignment(Pos.TOP_CENTER);
        buttons.setStyle("-fx-padding: 20");

        Label title = new Label("Now playing");
        title.setStyle("-fx-text-fill: white; -fx-font-size: 16");
        StackPane record = new StackPane(new Circle(70, Color.web("#1c2024")), new Circle(24, Color.web("#ffc53d")));
        VBox sheet = new VBox(22, title, record);
        sheet.setAlignment(Pos.TOP_CENTER);
        sheet.setStyle("-fx-background-color: #3e63dd; -fx-background-radius: 20 20 0 0; -fx-padding: 15");
        sheet.setTranslateY(CLOSED);

        stage.setScene(new Scene(new StackPane(buttons, sheet), 400, 300));
        stage.setTitle("Player");
        stage.setResizable(false);
        stage.show();

        Motion spring = Motion.spring(ofMillis(600), 0.2);
        FxAnimator.animate(buttons, OPACITY).from(0, spring);
        FxAnimator.animate(sheet, TRANSLATE_Y).from(300, spring.delayed(ofMillis(200)));

        open.setOnAction(click -> FxAnimator.animate(sheet, TRANSLATE_Y).to(OPEN, spring));
        close.setOnAction(click -> FxAnimator.animate(sheet, TRANSLATE_Y).to(CLOSED, spring));

        DragAxis axis = DragAxis.between(OPEN, CLOSED).snappingTo(OPEN, CLOSED);
        FxDrag.vertical(sheet, axis.withRubberBand(40));

        NumberNode top = FxAnimator.of(sheet).node(sheet, TRANSLATE_Y);
        NumberNode shown = top.interpolate(InputRange.of(OPEN, CLOSED).clamped(), 1, 0);
        shown.bind(record, OPACITY);
        shown.interpolate(InputRange.UNIT, 0.3, 1).bind(record, SCALE);

        // Each step adds its lines above this one.
    }
}
