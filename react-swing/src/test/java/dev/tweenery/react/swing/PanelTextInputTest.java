package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.View;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.InputMethodEvent;
import java.awt.event.KeyEvent;
import java.awt.font.TextHitInfo;
import java.awt.im.InputMethodRequests;
import java.io.IOException;
import java.nio.file.Files;
import java.text.AttributedString;
import javax.accessibility.AccessibleEditableText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real keys and the real clipboard, and the events of an input method. */
@Timeout(300)
class PanelTextInputTest extends PanelRig {
    private static final String APP = """
            import React, {useState} from 'react';
            import {TextInput} from 'react-native';
            const style = {height: 40, paddingLeft: 10, fontSize: 20};
            export default function App() {
              const [name, setName] = useState('');
              return <>
                <TextInput autoFocus style={style} value={name} onChangeText={text => setName(text.toUpperCase())} />
                <TextInput style={style} />
                <TextInput style={style} secureTextEntry />
              </>;
            }""";

    @BeforeEach
    void showForm() throws IOException {
        show(Files.writeString(folder.resolve("App.jsx"), APP), root -> {});
        await(
                "the focus",
                () -> panel.isFocusOwner()
                        && panel.root().map(ReactRoot::focusedView).isPresent());
    }

    @Test
    void keysTypeAndTheClipboardIsTheDesktops() {
        strike(KeyEvent.VK_A);
        strike(KeyEvent.VK_B);
        awaitText(0, "AB");

        command(KeyEvent.VK_A);
        command(KeyEvent.VK_X);
        awaitText(0, "");
        assertThat(get(() -> new SystemClipboard().read())).isEqualTo("AB");
        ui(() -> new SystemClipboard().write("née"));
        strike(KeyEvent.VK_TAB);
        command(KeyEvent.VK_V);

        awaitText(1, "née");
    }

    @Test
    void anInputMethodComposesInPlaceAndKnowsWhereThatIs() {
        strike(KeyEvent.VK_A);
        awaitText(0, "A");

        ui(() -> {
            input("", "nihao");
            InputMethodRequests requests = panel.getInputMethodRequests();
            Rectangle start = requests.getTextLocation(TextHitInfo.leading(0));
            Rectangle caret = requests.getTextLocation(null);
            assertThat(field(0).text()).isEqualTo("Anihao");
            assertThat(requests.getCommittedTextLength()).isEqualTo(1);
            assertThat(start.x).as("after the padding and one letter").isBetween(ORIGIN + 20, ORIGIN + 28);
            assertThat(start.getCenterY()).isBetween(ORIGIN + 18.0, ORIGIN + 22.0);
            assertThat(caret.x - start.x).as("five letters").isBetween(35, 70);
            assertThat(requests.getLocationOffset(caret.x - 2, caret.y + 5)).isEqualTo(TextHitInfo.leading(4));
            input("你", "hao");
            assertThat(field(0).text()).isEqualTo("A你hao");
            input("hao", "");
        });

        awaitText(0, "A你HAO");
    }

    @Test
    void aClickElsewhereKeepsWhatWasComposedOnlyOnce() {
        ui(() -> input("", "かな"));

        robot.mouseMove(ORIGIN + 100, ORIGIN + 60);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        await("the second field", () -> input(1).equals(root().focusedView()));

        ui(() -> {
            input("かな", "");
            assertThat(field(0).text()).isEqualTo("かな");
            assertThat(field(1).text()).isEmpty();
        });
    }

    @Test
    void anInputMethodLearnsNothingOfAPassword() {
        strike(KeyEvent.VK_TAB);
        strike(KeyEvent.VK_TAB);
        strike(KeyEvent.VK_A);

        awaitText(2, "•");
        assertThat(get(() -> panel.getInputMethodRequests().getCommittedTextLength()))
                .isZero();
    }

    @Test
    void aScreenReaderEditsAsTheUserDoes() {
        ui(() -> {
            AccessibleEditableText text = panel.getAccessibleContext()
                    .getAccessibleChild(0)
                    .getAccessibleContext()
                    .getAccessibleEditableText();
            text.setTextContents("abcd");
            text.delete(1, 3);
        });

        awaitText(0, "AD");
    }

    @Test
    void theMouseIsATextCursorOnlyOverAnInput() {
        robot.mouseMove(ORIGIN + 100, ORIGIN + 20);
        robot.mouseMove(ORIGIN + 101, ORIGIN + 20);
        await("the text cursor", () -> panel.getCursor().getType() == Cursor.TEXT_CURSOR);

        robot.mouseMove(ORIGIN + 100, ORIGIN + 300);
        await("the usual cursor", () -> !panel.isCursorSet());
    }

    private void input(String committed, String composed) {
        panel.dispatchEvent(new InputMethodEvent(
                panel,
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                new AttributedString(committed + composed).getIterator(),
                committed.length(),
                TextHitInfo.leading(composed.length()),
                null));
    }

    private View input(int index) {
        return root().view().child(index);
    }

    private EditableText field(int index) {
        return input(index).editableText();
    }

    private void command(int key) {
        boolean meta = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
        int modifier = meta ? KeyEvent.VK_META : KeyEvent.VK_CONTROL;
        robot.keyPress(modifier);
        strike(key);
        robot.keyRelease(modifier);
    }

    private void awaitText(int index, String text) {
        await('"' + text + '"', () -> field(index).text().equals(text));
    }
}
