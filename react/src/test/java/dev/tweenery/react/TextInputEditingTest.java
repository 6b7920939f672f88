package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.keyboard.KeyPress;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the keys and the pointer do to a text. */
class TextInputEditingTest extends InputFixture {
    private static final String FAMILY = "👨\u200D👩\u200D👧";

    @Test
    void theCaretStepsOverWholeGraphemes() {
        show("<Input style={{width: 300}} />");
        type("e\u0301🇩🇪" + FAMILY + "!");

        assertThat(press("Left", "Shift+Left")).isEqualTo("e\u0301🇩🇪[" + FAMILY + "]!");
        assertThat(press("Left", "Backspace")).isEqualTo("e\u0301|" + FAMILY + "!");
        assertThat(press("Delete", "Backspace")).isEqualTo("|!");
    }

    @Test
    void controlStepsAndDeletesByWords() {
        show("<Input defaultValue=\"one, don't  three\" />");

        assertThat(press("Control+Left")).isEqualTo("one, don't  |three");
        assertThat(press("Control+Shift+Left")).isEqualTo("one, [don't  ]three");
        assertThat(press("Home", "Control+Right", "Control+Delete")).isEqualTo("one|  three");
        assertThat(press("End", "Control+Backspace")).isEqualTo("one  |");
    }

    @Test
    void cutCopyAndPasteGoThroughTheClipboard() {
        show("<Input defaultValue='ab' />");

        assertThat(press("Control+a", "Control+c", "End", "Control+v")).isEqualTo("abab|");
        assertThat(press("Shift+Left", "Control+x")).isEqualTo("aba|");
        assertThat(layer.clipboard.read()).isEqualTo("b");
        layer.clipboard.write("\uFEFFx\r\ny\0\r\n");

        assertThat(press("Shift+Insert")).isEqualTo("abax y|");
    }

    @Test
    void maxLengthCutsAPasteBetweenGraphemesButLetsAnInputMethodWork() {
        show("<Input maxLength={4} defaultValue='ab' />");
        layer.clipboard.write("c😀d");

        assertThat(press("Control+v")).isEqualTo("abc|");
        field().compose("kanji", 5);
        assertThat(state()).isEqualTo("abckanji|");
        type("漢字");

        assertThat(state()).isEqualTo("abc漢|");
    }

    @Test
    void aHugePasteIsRefusedByName() {
        show("<Input defaultValue='ab' />");
        layer.clipboard.write("x".repeat(1_000_000));

        assertThat(press("Control+v")).isEqualTo("ab|");
        assertThat(takeWarnings()).singleElement().asString().contains("at most 1000000 characters");
    }

    @Test
    void undoTakesBackAWordAtATimeAndRedoReturnsIt() {
        show("<Input />");
        type("one two");
        press("Backspace", "Backspace");

        assertThat(press("Control+z")).isEqualTo("one two|");
        assertThat(press("Control+z")).isEqualTo("one|");
        assertThat(press("Control+z", "Control+z")).isEqualTo("|");
        assertThat(press("Control+Shift+Z", "Control+y")).isEqualTo("one two|");
        type("!");
        assertThat(press("Control+y")).isEqualTo("one two!|");
    }

    @Test
    void aPasswordIsNeitherShownNorCopiedNorSplitIntoWords() {
        runInput("export default ({seen}) => <Input secureTextEntry={!seen} onChangeText={console.log} />;");
        layer.clipboard.write("before");
        type("a b😀");

        assertThat(texts().get(0).replace("\u200C", "")).isEqualTo("••••");
        assertThat(press("Control+Shift+Left", "Control+c", "Control+x")).isEqualTo("[•••••]");
        assertThat(layer.clipboard.read()).isEqualTo("before");
        assertThat(logged).endsWith("a b😀");
        root.setProps(Map.of("seen", true));
        advance(0);
        assertThat(texts()).containsExactly("a b😀");
    }

    @Test
    void aReadOnlyInputCanBeCopiedFromAndOneThatIsNotEditableTakesNoFocus() {
        show("<View><Input readOnly defaultValue='ab' /><Input testID='off' editable={false} /></View>");

        type("x");
        assertThat(press("Backspace", "Control+a", "Control+x", "Control+v")).isEqualTo("[ab]");
        assertThat(layer.clipboard.read()).isEqualTo("ab");
        tap(5, 30);

        assertThat(root.focusedView()).isNull();
    }

    @Test
    void clicksSelectACharacterAWordAndAParagraph() {
        show("<Input multiline defaultValue={'ab cd ef\\ngh'} />");

        tap(36, 10);
        assertThat(state()).isEqualTo("ab c|d ef\ngh");
        tap(36, 10);
        assertThat(state()).isEqualTo("ab [cd] ef\ngh");
        tap(36, 10);
        assertThat(state()).isEqualTo("[ab cd ef]\ngh");
        advance(600);
        tap(36, 10);
        root.keyDown(KeyPress.of("Shift"));
        tap(90, 30);

        assertThat(state()).isEqualTo("ab c[d ef\ngh]");
        assertThat(marks()).containsExactly(box(40, 0, 44, 20), box(0, 20, 20, 20));
    }

    @Test
    void aDragSelectsByWhatWasClickedAndDoesNotScrollTheList() {
        show("""
                <ScrollView testID="list">
                  <Input multiline defaultValue={'ab cd ef\\ngh ij'} /><View style={{height: 900}} />
                </ScrollView>""");

        drag(10, 35, 30, -30);
        root.pointerUp(40, 5);
        assertThat(state()).isEqualTo("ab c[d ef\ng]h ij");
        assertThat(view("list").scrollY()).isZero();
        tap(36, 10);
        drag(36, 10, -33, 0);

        assertThat(state()).isEqualTo("[ab cd] ef\ngh ij");
    }

    @Test
    void aDragThatRestsPastTheEdgeGoesOnSelecting() {
        show("<Input autoFocus={false} defaultValue={'x'.repeat(40)} />");

        drag(0, 10, 125, 0);
        advance(2000);

        assertThat(state()).isEqualTo("[" + "x".repeat(40) + "]");
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void selectTextOnFocusOutlastsTheClickThatFocuses() {
        show("<Input autoFocus={false} selectTextOnFocus defaultValue='abc' />");

        tap(10, 10);
        assertThat(state()).isEqualTo("[abc]");
        advance(600);
        tap(10, 10);

        assertThat(state()).isEqualTo("a|bc");
    }

    @Test
    void upAndDownKeepTheirColumnAndThenLeaveTheField() {
        show(
                "<View><Input multiline defaultValue={'abcd\\nx\\nefgh'} /><Input testID='next' autoFocus={false} /></View>");

        assertThat(press("Left", "Up")).isEqualTo("abcd\nx|\nefgh");
        assertThat(press("Up")).isEqualTo("abc|d\nx\nefgh");
        assertThat(press("Down", "Down", "Down")).isEqualTo("abcd\nx\nefgh|");
        assertThat(root.focusedView()).isSameAs(view("input"));
        press("Down");

        assertThat(root.focusedView()).isSameAs(view("next"));
    }

    @Test
    void homeEndAndTheArrowsFollowWrappedLines() {
        show("<Input multiline defaultValue='abcdef ghijkl' />");

        assertThat(press("Home")).isEqualTo("abcdef |ghijkl");
        assertThat(marks()).containsExactly(box(0, 20, 1, 20));
        assertThat(press("Left")).isEqualTo("abcdef| ghijkl");
        assertThat(press("Right", "Right")).isEqualTo("abcdef g|hijkl");
        assertThat(press("Control+Home", "End")).isEqualTo("abcdef| ghijkl");
        assertThat(marks()).containsExactly(box(60, 0, 1, 20));
    }

    @Test
    void enterBreaksTheLineOrSubmitsAsItIsTold() {
        runInput("export default props => <Input multiline {...props} onSubmitEditing={() => console.log('sent')} />;");

        assertThat(press("Enter")).isEqualTo("\n|");
        root.setProps(Map.of("submitBehavior", "submit"));
        advance(0);
        assertThat(press("Enter", "Shift+Enter")).isEqualTo("\n\n|");
        root.setProps(Map.of("blurOnSubmit", true));
        advance(0);
        press("Enter");

        assertThat(logged).containsExactly("sent", "sent");
        assertThat(root.focusedView()).isNull();
    }

    @Test
    void rightToLeftTextStandsAtTheRightAndArrowsGoWhereTheyPoint() {
        show("<Input />");
        type("אב 12 ג");

        // From the left: ג, a space, 1, 2, a space, ב, א.
        for (int x = 30; x <= 100; x += 10) {
            assertThat(marks()).containsExactly(box(x, 0, 1, 20));
            press("Right");
        }
        assertThat(field().caret()).isZero();
        field().select(1, 4);
        advance(0);

        assertThat(marks()).containsExactly(box(50, 0, 10, 20), box(70, 0, 20, 20));
    }

    @Test
    void aValueWithCarriageReturnsIsEditedLikeAnyOther() {
        show("<Input multiline defaultValue={'ab\\r\\ncd'} />");

        assertThat(press("Up", "End")).isEqualTo("ab|\r\ncd");
        assertThat(press("Right")).isEqualTo("ab\r\n|cd");
        assertThat(press("Left")).isEqualTo("ab|\r\ncd");
        assertThat(press("Right", "Backspace")).isEqualTo("ab|cd");
    }
}
