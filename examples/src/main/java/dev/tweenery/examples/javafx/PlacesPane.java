package dev.tweenery.examples.javafx;

import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A table of places to search and sort, beside a list of saved ones. It knows nothing of animation. */
final class PlacesPane {
    final TextField search = new TextField();
    final Button save = new Button("Save or forget");
    final TableView<Place> table = new TableView<>();
    final ListView<Place> saved = new ListView<>(FXCollections.observableArrayList(Place.first(3)));
    final VBox root = new VBox(8, new HBox(8, search, save), new HBox(8, table, saved));

    PlacesPane() {
        FilteredList<Place> found = new FilteredList<>(FXCollections.observableArrayList(Place.first(35)));
        search.setPromptText("Search");
        search.textProperty().subscribe(text -> found.setPredicate(place -> matches(place, text)));
        SortedList<Place> sorted = new SortedList<>(found);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        addColumn("Place", Place::name);
        addColumn("Kilometres", Place::kilometres);

        save.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        save.setOnAction(event -> {
            Place place = table.getSelectionModel().getSelectedItem();
            if (!saved.getItems().remove(place)) {
                saved.getItems().add(0, place);
            }
        });
        saved.setPrefWidth(130);
        HBox.setHgrow(table, Priority.ALWAYS);
        root.setPadding(new Insets(10));
    }

    private <T> void addColumn(String title, Function<Place, T> value) {
        TableColumn<Place, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        table.getColumns().add(column);
    }

    private static boolean matches(Place place, String text) {
        return place.name().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }
}
