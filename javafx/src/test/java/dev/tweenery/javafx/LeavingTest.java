package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LeavingTest extends WindowFixture {
    private final List<String> actions = new CopyOnWriteArrayList<>();
    private HBox row;
    private FxPresence presence;
    private Button back;
    private Button pay;
    private Button help;

    @BeforeEach
    void addButtons() {
        run(() -> {
            row = new HBox();
            presence = new FxPresence(row);
            back = button("Back");
            pay = button("Pay");
            help = button("Help");
            pay.setDefaultButton(true);
            root.getChildren().setAll(row);
        });
        awaitLayout();
    }

    private Button button(String name) {
        Button button = new Button("_" + name);
        button.setOnAction(event -> actions.add(name));
        row.getChildren().add(button);
        return button;
    }

    private void key(KeyCode code, boolean shift, boolean alt) {
        run(() -> Event.fireEvent(
                stage.getScene().getFocusOwner(),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", code.getChar(), code, shift, false, alt, false)));
    }

    private void pressPaysKeys() {
        run(root::requestFocus);
        key(KeyCode.ENTER, false, false);
        key(KeyCode.P, false, true);
    }

    private void awaitFocus(Button button) {
        await(button.getText() + " has the focus", () -> stage.getScene().getFocusOwner() == button);
    }

    @Test
    void aLeavingChildTakesNoKeysUntilItTurnsBack() {
        run(() -> {
            pay.requestFocus();
            presence.exit(pay, Effect.FADE, SECOND);
            step(0, 300);
        });
        awaitFocus(help);
        key(KeyCode.TAB, true, false);
        awaitFocus(back);
        key(KeyCode.TAB, false, false);
        awaitFocus(help);
        pressPaysKeys();
        assertThat(actions).isEmpty();
        run(() -> presence.enter(pay, Effect.FADE, SECOND));
        pressPaysKeys();
        assertThat(actions).containsExactly("Pay", "Pay");
    }

    @Test
    void focusGoesBackFromTheLastChild() {
        run(() -> {
            help.requestFocus();
            presence.exit(help, Effect.FADE, SECOND);
        });
        awaitFocus(pay);
    }

    @Test
    void anExitThatNobodyCanSeeCompletesAtOnce() {
        run(() -> {
            row.setVisible(false);
            presence.exit(pay, Effect.FADE, SECOND);
            assertThat(row.getChildren()).containsExactly(back, help);
        });
    }
}
