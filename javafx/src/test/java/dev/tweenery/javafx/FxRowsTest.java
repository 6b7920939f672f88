package dev.tweenery.javafx;

import static javafx.scene.paint.Color.BLUE;
import static javafx.scene.paint.Color.LIME;
import static javafx.scene.paint.Color.RED;
import static javafx.scene.paint.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.frame.Subscription;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.effect.ColorInput;
import javafx.scene.layout.Background;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;

/** Rows are blocks of colour, 40 high, and are read from the screen. */
final class FxRowsTest extends WindowFixture {
    private static final Color HALF_RED = Color.color(1, 0.5, 0.5);

    private final ObservableList<Color> items = FXCollections.observableArrayList();
    private ListView<Color> list;
    private TableView<Color> table;
    private Subscription rows;
    private int keyCalls;
    private int updates;

    private Object key(Color color) {
        keyCalls++;
        return color;
    }

    private void open(Control control) {
        control.setStyle("-fx-padding: 0; -fx-background-color: white; -fx-background-insets: 0");
        control.setPrefSize(320, 200);
        root.getChildren().setAll(control);
    }

    private void openList(List<Color> colors) {
        change(() -> {
            items.setAll(colors);
            list = new ListView<>(items);
            list.setFixedCellSize(40);
            list.setCellFactory(unused -> new ListCell<>() {
                @Override
                protected void updateItem(Color color, boolean empty) {
                    super.updateItem(color, empty);
                    updates++;
                    setStyle("-fx-padding: 0; -fx-background-color: white");
                    setGraphic(color == null ? null : new Rectangle(200, 40, color));
                }
            });
            open(list);
            rows = FxRows.install(list, this::key, SECOND);
        });
    }

    /** The header is 20 high. */
    private void openTable(ObservableList<Color> colors) {
        change(() -> {
            table = new TableView<>(colors);
            table.setFixedCellSize(40);
            TableColumn<Color, Color> column = new TableColumn<>();
            column.setPrefWidth(200);
            column.setStyle("-fx-pref-height: 20; -fx-padding: 0; -fx-border-width: 0");
            column.setComparator(Comparator.comparingDouble(Color::getRed));
            column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
            column.setCellFactory(unused -> new TableCell<>() {
                @Override
                protected void updateItem(Color color, boolean empty) {
                    super.updateItem(color, empty);
                    updates++;
                    setBackground(Background.fill(color == null ? WHITE : color));
                }
            });
            table.getColumns().add(column);
            open(table);
            rows = FxRows.install(table, this::key, SECOND);
        });
    }

    private static List<Color> many() {
        return IntStream.range(0, 100_000)
                .mapToObj(i -> Color.color(1 - i / 1e5, 0, 0.5))
                .toList();
    }

    private void change(Runnable change) {
        run(change);
        awaitLayout();
    }

    private void play(long millis) {
        run(() -> step(0, millis));
    }

    private void awaitTop(int y, Color color, Color above) {
        awaitPixel(50, y, color);
        awaitPixel(50, y - 1, above);
    }

    @Test
    void aRemovedRowFadesAsASnapshotWhileTheNextClosesUp() {
        openList(List.of(RED, LIME, BLUE));
        int nodes = get(() -> count(list));
        change(() -> items.remove(0));
        play(500);
        awaitPixel(50, 10, HALF_RED);
        awaitTop(60, BLUE, LIME);
        awaitTop(100, WHITE, BLUE);
        change(() -> items.add(0, RED));
        play(500);
        awaitTop(70, BLUE, LIME);
        awaitPixel(50, 10, Color.color(1, 0.25, 0.25));
        run(() -> step(500, 0));
        awaitLayout();
        assertThat(get(frames::isFrameRequested)).isFalse();
        assertThat(get(() -> count(list))).isEqualTo(nodes);
        assertUntouched(list);
    }

    @Test
    void aSnapshotKeepsTheClipsAndEffectsWithinItsRow() {
        openList(List.of(RED));
        change(() -> {
            Node graphic =
                    ((ListCell<?>) ((VirtualFlow<?>) list.lookup(".virtual-flow")).getFirstVisibleCell()).getGraphic();
            graphic.setClip(new Circle(20, 20, 20));
            graphic.setEffect(new ColorInput(0, 0, 200, 40, BLUE));
        });
        change(items::clear);
        play(500);
        awaitPixel(20, 20, Color.color(0.5, 0.5, 1));
        awaitPixel(2, 2, WHITE);
    }

    private static int count(Node node) {
        return 1
                + (node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream()
                                .mapToInt(FxRowsTest::count)
                                .sum()
                        : 0);
    }

    private static void assertUntouched(Control control) {
        run(() -> assertThat(control.lookupAll(".indexed-cell"))
                .isNotEmpty()
                .allMatch(
                        cell -> cell.getTransforms().isEmpty() && cell.getClip() == null && cell.getViewOrder() == 0));
    }

    @Test
    void aClickSelectsTheRowThatIsDrawn() {
        openList(List.of(RED, LIME, BLUE));
        change(() -> items.remove(0));
        play(250);
        movePointer(50, 60);
        press();
        release();
        assertThat(get(() -> list.getSelectionModel().getSelectedItem())).isEqualTo(LIME);
    }

    @Test
    void theLastRowFadesThoughTheFlowIsHiddenAndNewItemsFadeIn() {
        openList(List.of(RED));
        change(items::clear);
        play(500);
        awaitPixel(50, 10, HALF_RED);
        play(500);
        change(() -> list.setItems(FXCollections.observableArrayList(RED, null, RED)));
        play(500);
        awaitPixel(50, 90, HALF_RED);
    }

    @Test
    void scrollingInMidFlightTakesRowsAlong() {
        openList(List.of(Color.GRAY, Color.CYAN, LIME, BLUE, RED, RED, RED, RED, RED, RED, RED));
        change(() -> items.remove(0));
        play(500);
        awaitTop(100, BLUE, LIME);
        change(() -> ((VirtualFlow<?>) list.lookup(".virtual-flow")).scrollPixels(45));
        awaitTop(55, BLUE, LIME);
        awaitTop(15, LIME, Color.CYAN);
    }

    @Test
    void aSortedAndFilteredTableGlides() {
        items.setAll(RED, BLUE, LIME);
        FilteredList<Color> filtered = new FilteredList<>(items);
        SortedList<Color> sorted = new SortedList<>(filtered);
        openTable(sorted);
        run(() -> sorted.comparatorProperty().bind(table.comparatorProperty()));
        int top = get(() -> (int) table.lookup(".virtual-flow").getLayoutY());
        movePointer(50, 10);
        press();
        release();
        await("it is sorted", () -> sorted.get(2).equals(RED));
        awaitLayout();
        play(250);
        awaitPixel(50, top + 21, RED);
        awaitPixel(50, top + 62, BLUE);
        play(750);
        change(() -> filtered.setPredicate(color -> !color.equals(RED)));
        play(500);
        awaitPixel(50, top + 100, HALF_RED);
    }

    @Test
    void aSnapshotStaysInItsColumnsWhenATableIsScrolledSidewaysAndItsItemsAreReplaced() {
        items.setAll(LIME, RED);
        openTable(items);
        change(() -> {
            TableColumn<Color, Color> wide = new TableColumn<>();
            wide.setPrefWidth(600);
            table.getColumns().add(wide);
        });
        // The bar gets its range a pulse or two after the column has been added.
        await("it has scrolled", () -> {
            for (Node bar : table.lookupAll(".scroll-bar")) {
                if (bar instanceof ScrollBar across
                        && across.getOrientation() == Orientation.HORIZONTAL
                        && across.getMax() > 100) {
                    across.setValue(100);
                }
            }
            return table.lookup(".clipped-container").getLayoutX() == -100;
        });
        awaitLayout();
        int top = get(() -> (int) table.lookup(".virtual-flow").getLayoutY());
        change(() -> table.setItems(FXCollections.observableArrayList(LIME)));
        play(500);
        awaitPixel(95, top + 60, HALF_RED);
        awaitPixel(105, top + 60, Color.gray(0.976));
    }

    @Test
    void aListOfAHundredThousandRowsCostsItsVisibleOnes() {
        openList(many());
        assertCost(() -> items.remove(1, 50_000));
    }

    @Test
    void aTableOfAHundredThousandRowsCostsItsVisibleOnes() {
        items.setAll(many());
        openTable(items);
        assertCost(() -> FXCollections.reverse(items));
    }

    private void assertCost(Runnable change) {
        awaitLayout();
        change(() -> {
            keyCalls = 0;
            change.run();
        });
        assertThat(get(() -> keyCalls)).isBetween(5, 12);
        awaitLayout();
        run(() -> keyCalls = updates = 0);
        for (int frame = 0; frame < 4; frame++) {
            play(100);
            awaitLayout();
        }
        assertThat(get(frames::isFrameRequested)).isTrue();
        assertThat(get(() -> keyCalls + updates)).isZero();
    }

    @Test
    void aNewSkinOrClosingEndsTheGlide() {
        openList(List.of(RED, LIME, BLUE));
        change(() -> items.remove(0));
        play(500);
        change(() -> list.setSkin(new ListViewSkin<>(list) {}));
        awaitPixel(50, 0, LIME);
        change(() -> items.remove(0));
        play(500);
        awaitTop(60, WHITE, BLUE);
        change(rows::close);
        awaitPixel(50, 0, BLUE);
        assertUntouched(list);
    }

    @Test
    void hiddenOrUnderReducedMotionAChangeIsSimplyApplied() {
        openList(List.of(RED, LIME, BLUE));
        change(() -> list.setVisible(false));
        change(() -> items.remove(0));
        change(() -> list.setVisible(true));
        awaitPixel(50, 0, LIME);
        run(() -> animator.setReducedMotion(true));
        change(() -> items.remove(0));
        awaitPixel(50, 0, BLUE);
    }

    @Test
    void aListRemovedInMidFlightIsCollectedThoughItsItemsLiveOn() {
        openList(List.of(RED, LIME));
        change(() -> items.remove(0));
        play(500);
        WeakReference<?> reference = new WeakReference<>(list);
        change(() -> root.getChildren().clear());
        list = null;
        rows = null;
        play(0);
        run(stage::close);
        awaitCollected(reference);
    }
}
