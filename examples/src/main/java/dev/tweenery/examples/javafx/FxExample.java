package dev.tweenery.examples.javafx;

import static dev.tweenery.javafx.FxProperties.SCALE;
import static java.time.Duration.ofMillis;

import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxDrag;
import dev.tweenery.javafx.FxLayoutTransition;
import dev.tweenery.javafx.FxPresence;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** Tiles that enter, leave and glide to their places, and a knob to throw. */
public final class FxExample {
    private static final Motion SPRING = Motion.spring(ofMillis(550), 0.25);
    private static final Effect POP = Effect.FADE.and(Effect.scale(0.2));

    private final FlowPane tiles = new FlowPane(12, 12);
    private final FxPresence presence = new FxPresence(tiles);
    private int count;

    private FxExample() {}

    /** Opens the window. */
    public static void main(String[] args) {
        // A main class that extends Application would refuse to start from the class path.
        Platform.startup(() -> new FxExample().show(new Stage()));
    }

    private void show(Stage stage) {
        FxLayoutTransition.install(tiles, SPRING);
        for (int i = 0; i < 13; i++) {
            addTile(SPRING.delayed(ofMillis(40L * i)));
        }

        Button add = new Button("Add");
        add.setOnAction(event -> addTile(SPRING));
        Button shuffle = new Button("Shuffle");
        shuffle.setOnAction(event -> FXCollections.shuffle(tiles.getChildren()));
        HBox bar = new HBox(12, add, shuffle, new Label("Click a tile to remove it. Throw the knob."));
        bar.setAlignment(Pos.CENTER_LEFT);

        Circle knob = new Circle(22, Color.web("#3ddc97"));
        FxDrag.horizontal(knob, DragAxis.between(-270, 270).snappingTo(-270, 0, 270));
        StackPane track = new StackPane(knob);
        track.setStyle("-fx-background-color: #262a3a; -fx-background-radius: 26; -fx-padding: 4");

        VBox root = new VBox(18, bar, tiles, track);
        VBox.setVgrow(tiles, Priority.ALWAYS);
        root.setPadding(new Insets(24));
        root.setStyle("-fx-base: #262a3a; -fx-background: #14161f");
        stage.setScene(new Scene(root, 640, 360));
        stage.setTitle("Tweenery on JavaFX");
        stage.show();
    }

    private void addTile(Motion entrance) {
        Node tile = tile(Color.hsb(215 + 11 * count++, 0.65, 1));
        tiles.getChildren().add(0, tile);
        presence.enter(tile, POP, entrance);
    }

    private Node tile(Color color) {
        Rectangle tile = new Rectangle(74, 74, color);
        tile.setArcWidth(24);
        tile.setArcHeight(24);
        tile.hoverProperty()
                .addListener((hover, was, is) -> FxAnimator.animate(tile, SCALE).to(is ? 1.1 : 1, SPRING));
        tile.setOnMouseClicked(event -> presence.exit(tile, POP, Motion.timed(ofMillis(180), Curves.EASE_IN)));
        return tile;
    }
}
