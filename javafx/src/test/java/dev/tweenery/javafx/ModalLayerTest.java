package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Modality;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModalLayerTest extends WindowFixture {
    private final List<String> log = new CopyOnWriteArrayList<>();
    private Button send;
    private Button ok;
    private TextField field;
    private VBox content;

    @BeforeEach
    void fillWindow() {
        run(() -> {
            root.setStyle("-fx-background-color: white");
            send = button("_Send");
            send.relocate(250, 10);
            root.getChildren().add(send);
            send.requestFocus();
            ok = button("_OK");
            field = new TextField();
            content = new VBox(field, ok);
            content.setPrefSize(200, 100);
            content.setStyle("-fx-background-color: red");
        });
        awaitLayout();
    }

    private Button button(String name) {
        Button button = new Button(name);
        button.setDefaultButton(true);
        button.setMnemonicParsing(true);
        button.setOnAction(event -> log.add(name));
        return button;
    }

    private Modal opened(Modal modal, long millis) {
        run(() -> {
            modal.onClosed(() -> log.add("closed"));
            modal.open();
            step(0, millis);
        });
        return modal;
    }

    private Modal drawer(long millis) {
        return opened(get(() -> FxModal.sheet(root, content, Edge.LEFT, SECOND)), millis);
    }

    private void type(KeyCode code, boolean alt) {
        run(() -> Event.fireEvent(
                focused(), new KeyEvent(KeyEvent.KEY_PRESSED, "", code.getChar(), code, false, false, alt, false)));
    }

    private Node focused() {
        return stage.getScene().getFocusOwner();
    }

    private void click(int x, int y) {
        movePointer(x, y);
        press();
        release();
    }

    @Test
    void theScrimFollowsTheSheetAndBothFollowAResize() {
        drawer(500);
        awaitPixel(99, 150, Color.RED);
        awaitPixel(100, 150, Color.gray(0.8));
        run(() -> {
            stage.setWidth(400);
            stage.setHeight(300);
        });
        awaitPixel(99, 290, Color.RED);
        run(() -> step(500, 0));
        awaitPixel(390, 290, Color.gray(0.6));
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    @Test
    void aDialogHoldsKeysAndFocusUntilEscape() {
        EventDispatcher usual = get(() -> stage.getScene().getEventDispatcher());
        opened(get(() -> FxModal.dialog(root, content, SECOND)), 1000);
        awaitPixel(259, 149, Color.RED);
        assertThat(get(this::focused)).isSameAs(field);
        type(KeyCode.S, true);
        type(KeyCode.ENTER, false);
        type(KeyCode.O, true);
        assertThat(log).containsExactly("_OK", "_OK");
        run(ok::requestFocus);
        type(KeyCode.TAB, false);
        assertThat(get(this::focused)).isSameAs(field);
        run(send::requestFocus);
        await("the focus is back", () -> focused() == field);
        type(KeyCode.ESCAPE, false);
        assertThat(get(this::focused)).isSameAs(send);
        run(() -> step(0, 1000));
        assertThat(log).containsExactly("_OK", "_OK", "closed");
        assertThat(get(() -> stage.getScene().getEventDispatcher())).isSameAs(usual);
        assertThat(root.getChildren()).containsExactly(box, send);
    }

    @Test
    void aClickOnTheScrimOnlyClosesAndLeavingContentTakesNone() {
        Modal drawer = drawer(1000);
        click(265, 20);
        assertThat(get(drawer::isOpen)).isFalse();
        run(() -> step(0, 20));
        click(15, 38);
        run(() -> step(0, 2000));
        assertThat(log).containsExactly("closed");
    }

    @Test
    void aLeavingSheetIsCaughtAndDraggedBack() {
        Modal drawer = drawer(1000);
        run(() -> {
            drawer.close();
            step(0, 750);
        });
        movePointer(20, 150);
        press();
        movePointer(160, 150);
        run(() -> step(1000));
        assertThat(get(() -> drawer.progress().get())).isEqualTo(0.95);
        release();
        run(() -> step(0, 2000));
        awaitPixel(199, 150, Color.RED);
        assertThat(get(this::focused)).isSameAs(field);
    }

    @Test
    void aModalStageTurnsBackTakesNoInputWhileLeavingAndReturnsWhenGone() {
        Stage dialog = get(() -> new Stage(StageStyle.UNDECORATED));
        Platform.runLater(() -> {
            dialog.initOwner(stage);
            dialog.initModality(Modality.WINDOW_MODAL);
            dialog.setScene(new Scene(content));
            dialog.setOpacity(0.8);
            FxAnimator.drive(dialog, frames);
            FxWindows.install(dialog, SECOND);
            dialog.showAndWait();
            log.add("returned");
        });
        await("it shows", dialog::isShowing);
        Runnable enter = () -> Event.fireEvent(
                field, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        run(() -> {
            step(0, 500);
            assertThat(dialog.getOpacity()).isEqualTo(0.4);
            FxWindows.hide(dialog);
            enter.run();
            FxWindows.show(dialog);
            step(0, 1000);
            assertThat(dialog.getOpacity()).isEqualTo(0.8);
            enter.run();
            FxWindows.hide(dialog);
            step(0, 999);
        });
        assertThat(log).containsExactly("_OK");
        run(() -> step(1));
        await("it returns", () -> log.contains("returned"));
        assertThat(get(dialog::getOpacity)).isEqualTo(0.8);
    }

    @Test
    void popupsEnterLeaveAndEnterAgain() {
        run(() -> {
            Popup plain = new Popup();
            plain.getContent().add(content);
            for (PopupWindow popup : List.of(plain, new ContextMenu(new MenuItem("Reply")))) {
                FxAnimator.drive(popup, frames);
                FxWindows.install(popup, SECOND);
                for (int round = 0; round < 2; round++) {
                    FxWindows.show(popup, root, 100, 100);
                    step(0, 250);
                    assertThat(popup.getOpacity()).isEqualTo(0.25);
                    FxWindows.hide(popup);
                    step(0, 100);
                    FxWindows.show(popup, root, 100, 100);
                    step(0, 1000);
                    assertThat(popup.getOpacity()).isEqualTo(1);
                    FxWindows.hide(popup);
                    step(0, 500);
                    assertThat(popup.getOpacity()).isEqualTo(0.5);
                    step(500);
                    assertThat(popup.isShowing()).isFalse();
                }
            }
        });
    }

    @Test
    void aScreenReaderIsToldOfADialogWithTheContentsName() {
        run(() -> content.setAccessibleText("Filters"));
        drawer(1000);
        assertThat(get(() -> Stream.of(AccessibleAttribute.ROLE, AccessibleAttribute.TEXT)
                        .map(content.getParent()::queryAccessibleAttribute)
                        .toList()))
                .containsExactly(AccessibleRole.DIALOG, "Filters");
    }
}
