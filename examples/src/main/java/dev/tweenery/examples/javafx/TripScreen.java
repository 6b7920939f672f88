package dev.tweenery.examples.javafx;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** The controls of the trip planner. It knows nothing of animation. */
final class TripScreen {
    final Button options = new Button("Options");
    final Button add = new Button("Add stop");
    final Button reverse = new Button("Reverse");
    final Button clear = new Button("Clear");
    final Button showNotes = new Button("Notes");
    final Button theme = new Button("Theme");
    final Button showAbout = new Button("About");

    final Label notes =
            new Label("Drag a stop to move it, or press Alt and an arrow key. Click a photo to make it the cover.");
    final List<StopRow> firstStops = Place.first(8).stream().map(StopRow::of).toList();
    final VBox stops = new VBox(6);
    final ScrollPane scroller = new ScrollPane(stops);
    final MenuItem addHere = new MenuItem("Add stop");
    final ContextMenu menu = new ContextMenu(addHere);
    final VBox route = new VBox(8, notes, scroller);
    final PlacesPane places = new PlacesPane();
    final TabPane tabs = new TabPane(new Tab("Route", route), new Tab("Places", places.root));

    final List<Button> photos = List.of(photo("Coast", "#4f8cff"), photo("Hills", "#3ddc97"), photo("Town", "#ffc857"));
    final TilePane album = new TilePane(6, 6);
    final StackPane cover = new StackPane();

    final BorderPane page = new BorderPane(tabs);
    final StackPane root = new StackPane(page);
    final Scene scene = new Scene(root, 640, 400);

    final VBox drawer = card(new Label("Options"), new CheckBox("Avoid motorways"), new CheckBox("Avoid ferries"));
    final Button confirm = new Button("Remove them");
    final Button cancel = new Button("Cancel");
    final VBox question = card(new Label("Remove all the stops?"), new HBox(8, confirm, cancel));
    final Button closeAbout = new Button("Close");
    final Stage about = new Stage(StageStyle.UNDECORATED);

    TripScreen() {
        notes.setWrapText(true);
        notes.setMinHeight(Label.USE_PREF_SIZE);
        firstStops.forEach(stop -> stops.getChildren().add(stop.root()));
        stops.setPadding(new Insets(6));
        scroller.setFitToWidth(true);
        scroller.setContextMenu(menu);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        route.setPadding(new Insets(10));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);

        cover.getChildren().add(photos.get(0));
        cover.setPrefSize(150, 150);
        album.getChildren().addAll(photos.subList(1, photos.size()));
        album.setPrefColumns(2);
        album.setPrefTileWidth(72);
        album.setPrefTileHeight(56);
        page.setRight(card(new Label("Cover"), cover, new Label("Photos"), album));
        page.setTop(new ToolBar(options, add, reverse, clear, showNotes, theme, showAbout));

        confirm.setDefaultButton(true);
        cancel.setCancelButton(true);
        closeAbout.setCancelButton(true);
        about.setScene(new Scene(card(new Label("A trip planner, animated by Tweenery"), closeAbout)));
    }

    void switchTheme() {
        root.setStyle(root.getStyle().isEmpty() ? "-fx-base: #262a3a; -fx-control-inner-background: #1b1e2b" : "");
    }

    private static Button photo(String title, String color) {
        Button photo = new Button(title);
        photo.setStyle("-fx-base: " + color);
        photo.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return photo;
    }

    private static VBox card(Node... children) {
        VBox card = new VBox(10, children);
        card.setStyle("-fx-background-color: -fx-background; -fx-padding: 16");
        return card;
    }
}
