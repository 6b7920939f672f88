package dev.tweenery.examples.recipes;

import dev.tweenery.javafx.FxReorder;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

public final class Reorder extends Application {
    public static void main(String[] args) {
        launch(args);
    }

    @Override
    public void start(Stage stage) {
        List<String> tasks = new ArrayList<>(List.of("Buy bread", "Call the bank", "Fix the bike", "Water the plants"));
        VBox rows = new VBox(8);
        for (String task : tasks) {
            Label row = new Label(task);
            row.setMaxWidth(Double.MAX_VALUE);
            row.setFocusTraversable(true);
            row.setStyle("-fx-background-color: white; -fx-background-radius: 8; -fx-padding: 12;"
                    + "-fx-border-color: #d9d9e0; -fx-border-radius: 8");
            rows.getChildren().add(row);
        }
        Label first = new Label("First: " + tasks.get(0));

        FxReorder.install(rows, (from, to) -> {
            tasks.add(to, tasks.remove(from));
            first.setText("First: " + tasks.get(0));
        });

        VBox page = new VBox(12, first, rows);
        page.setStyle("-fx-padding: 16 60");
        stage.setScene(new Scene(page, 400, 260));
        stage.setTitle("Reorder");
        stage.show();
    }
}
