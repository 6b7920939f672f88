package dev.tweenery.examples.recipes;

import static dev.tweenery.javafx.FxProperties.ROTATE;

import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxCollapse;
import javafx.application.Application;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

public final class Accordion extends Application {
    public static void main(String[] args) {
        launch(args);
    }

    @Override
    public void start(Stage stage) {
        VBox page = new VBox(
                8,
                section("When will it arrive?", "Most orders leave on the same day, and arrive within three."),
                section("Can I send it back?", "Yes, within thirty days. We pay for the postage both ways."),
                section("How do I pay?", "By card or by bank transfer."));
        page.setStyle("-fx-padding: 20");

        stage.setScene(new Scene(page, 400, 260));
        stage.setTitle("Questions");
        stage.show();
    }

    private static VBox section(String question, String answer) {
        Label arrow = new Label(">");
        Button header = new Button(question, arrow);
        header.setMaxWidth(Double.MAX_VALUE);
        header.setAlignment(Pos.CENTER_LEFT);
        header.setStyle("-fx-background-color: transparent; -fx-font-weight: bold; -fx-padding: 12");

        Label body = new Label(answer);
        body.setWrapText(true);
        body.setStyle("-fx-padding: 0 12 12 12");
        VBox section = new VBox(header, body);
        section.setStyle("-fx-background-color: white; -fx-background-radius: 10");

        FxCollapse.setExpanded(body, false);
        header.setOnAction(click -> {
            FxCollapse.toggle(body);
            FxAnimator.animate(arrow, ROTATE).to(FxCollapse.isExpanded(body) ? 90 : 0);
        });
        return section;
    }
}
