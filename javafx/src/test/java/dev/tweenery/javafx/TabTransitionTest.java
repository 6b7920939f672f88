package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.geometry.NodeOrientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TabTransitionTest extends WindowFixture {
    private static final Color HALF_RED = Color.color(0.5, 0, 0);
    private static final Color HALF_BLUE = Color.color(0, 0, 0.5);

    private TabPane tabs;
    private Tab red;
    private Tab blue;
    private Bounds area;

    private static Region page(String color) {
        Region page = new Region();
        page.setStyle("-fx-background-color: " + color);
        return page;
    }

    private void showTabs(Side side) {
        run(() -> {
            red = new Tab("Red", page("red"));
            blue = new Tab("Blue", page("blue"));
            tabs = new TabPane(red, blue);
            tabs.setSide(side);
            tabs.setPrefSize(320, 200);
            FxTabTransition.install(tabs);
            FxTabTransition.install(tabs, SECOND);
            root.getChildren().setAll(tabs);
        });
        awaitLayout();
        area = get(() -> red.getContent().localToScene(red.getContent().getLayoutBounds()));
    }

    private void play(Runnable change, long millis) {
        run(change);
        awaitLayout();
        run(() -> step(0, millis));
    }

    /** Half-way, each page is 24 pixels off, so each is alone at one edge. */
    private void awaitEdges(Color first, Color last) {
        awaitPixel((int) area.getMinX() + 22, (int) area.getMinY() + 22, first);
        awaitPixel((int) area.getMaxX() - 23, (int) area.getMaxY() - 23, last);
    }

    private void assertAtRest(Tab tab) {
        run(() -> {
            Node content = tab.getContent();
            assertThat(content.getParent().getChildrenUnmodifiable()).containsExactly(content);
            assertThat(content.getTransforms()).isEmpty();
            assertThat(content.getClip()).isNull();
            step(16);
            assertThat(frames.isFrameRequested()).isFalse();
        });
    }

    @Test
    void aClickSlidesForwardsAndAnotherChangeTurnsBackFromWhereItIs() {
        showTabs(Side.TOP);
        movePointer(70, 15);
        press();
        release();
        play(() -> assertThat(blue.isSelected()).isTrue(), 500);
        awaitEdges(HALF_RED, HALF_BLUE);
        play(() -> tabs.getSelectionModel().selectPrevious(), 0);
        awaitEdges(HALF_RED, HALF_BLUE);
        run(() -> step(500));
        awaitPixel(20, 100, Color.color(0.75, 0, 0));
        run(() -> step(500));
        awaitEdges(Color.RED, Color.RED);
        assertAtRest(red);
        assertAtRest(blue);
    }

    @Test
    void aClosedTabLeavesAsAPictureAndAnAddedOneEntersAlongAColumn() {
        showTabs(Side.LEFT);
        play(() -> tabs.getTabs().remove(red), 500);
        awaitEdges(HALF_RED, HALF_BLUE);
        awaitPixel(160, 22, HALF_RED);
        run(() -> step(500));
        Tab added = get(Tab::new);
        play(
                () -> {
                    tabs.getTabs().add(0, added);
                    tabs.getSelectionModel().select(added);
                    added.setContent(page("red"));
                },
                500);
        awaitEdges(HALF_RED, HALF_BLUE);
        run(() -> step(500));
        assertAtRest(added);
    }

    @Test
    void fromRightToLeftAChangeIsMirrored() {
        showTabs(Side.TOP);
        run(() -> tabs.setNodeOrientation(NodeOrientation.RIGHT_TO_LEFT));
        play(() -> tabs.getSelectionModel().select(blue), 500);
        awaitEdges(HALF_BLUE, HALF_RED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reduced", "closed", "removed", "emptied"})
    void nothingIsLeftWhenAChangeIsCutShort(String how) {
        showTabs(Side.TOP);
        run(() -> animator.setReducedMotion(how.equals("reduced")));
        play(() -> tabs.getSelectionModel().select(blue), 100);
        play(
                () -> {
                    switch (how) {
                        case "closed" -> FxTabTransition.install(tabs).close();
                        case "removed" -> root.getChildren().clear();
                        case "emptied" -> tabs.getSelectionModel().clearSelection();
                        default -> {}
                    }
                },
                16);
        assertAtRest(blue);
    }
}
