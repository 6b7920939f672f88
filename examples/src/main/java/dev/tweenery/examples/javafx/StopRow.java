package dev.tweenery.examples.javafx;

import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** One stop of the route. */
record StopRow(HBox root, Button remove) {
    static StopRow of(Place place) {
        Label name = new Label(place.name());
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        Button remove = new Button("Remove");
        HBox root = new HBox(10, name, new Label(place.kilometres() + " km"), remove);
        root.setAlignment(Pos.CENTER_LEFT);
        root.setStyle(
                "-fx-background-color: -fx-control-inner-background; -fx-background-radius: 6; -fx-padding: 5 10");
        return new StopRow(root, remove);
    }
}
