package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text between Java and the script. */
class TextInputValueTest extends InputFixture {
    private void controlled(String handler) {
        runInput("""
                export default () => {
                  const [value, set] = useState('');
                  return <Input value={value} onChangeText={text => { console.log(text); %s }}
                    submitBehavior="submit" onSubmitEditing={() => { console.log('sent', value); set(''); }} />;
                };""".formatted(handler));
    }

    @Test
    void typingShowsBeforeTheScriptHasHeardOfIt() {
        controlled("set(text)");

        typeAhead("Ada");

        assertThat(texts()).containsExactly("Ada");
        assertThat(logged).isEmpty();
        advance(0);
        assertThat(logged).containsExactly("A", "Ad", "Ada");
    }

    @Test
    void aSlowHandlerThatRewritesLosesNoLetters() {
        controlled("for (const end = Date.now() + 100; Date.now() < end; ); set(text.toUpperCase())");

        type("hello world");
        assertThat(field().text()).isEqualToIgnoringCase("hello world");
        advance(2000);

        assertThat(state()).isEqualTo("HELLO WORLD|");
    }

    @Test
    void aHandlerThatRejectsSeesTheSameTextsHoweverLateItRuns() {
        controlled("if (/^\\d*$/.test(text)) set(text)");

        type("1a2");
        assertThat(state()).isEqualTo("12|");
        typeAhead("b3c4");
        advance(0);

        assertThat(state()).isEqualTo("1234|");
        assertThat(logged).containsExactly("1", "1a", "12", "12b", "123", "123c", "1234");
    }

    @Test
    void whatIsTypedAfterEnterGoesIntoTheClearedField() {
        controlled("set(text)");

        typeAhead("hi");
        pressAhead("Enter");
        typeAhead("yo");
        advance(0);

        assertThat(state()).isEqualTo("yo|");
        assertThat(logged).containsExactly("h", "hi", "sent hi", "y", "yo");
    }

    @Test
    void theCaretKeepsItsPlaceInATextThatIsFormatted() {
        controlled("set(text.replaceAll(' ', '').replace(/(.{4})(?=.)/g, '$1 '))");

        typeAhead("12345678");
        advance(0);
        assertThat(state()).isEqualTo("1234 5678|");
        press("Home", "Right");
        type("09");

        assertThat(state()).isEqualTo("109|2 3456 78");
    }

    @Test
    void aValueThatComesBackLateLosesNoLettersAndStopsFlickering() {
        controlled("setTimeout(() => set(text), 100)");

        typeAhead("abc");
        advance(500);
        assertThat(state()).isEqualTo("abc|");
        type("de");
        assertThat(state()).isEqualTo("abcde|");
        type("fghijklm");
        advance(2000);

        assertThat(state()).isEqualTo("abcdefghijklm|");
        assertThat(root.isIdle()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            text.toUpperCase()                                    ; hello big world  ; HELLO BIG WORLD
            text.replace(/[^0-9]/g, '')                           ; 12a345bc67890    ; 1234567890
            text.replace(/ /g, '').replace(/(....)(?=.)/g, '$1 ') ; 4111111122223333 ; 4111 1111 2222 3333
            """)
    void aValueThatComesBackLateAndRewrittenLosesNoLetters(String rewrite, String keys, String expected) {
        for (String answer : List.of(
                "setTimeout(() => set(%s), 100)",
                "clearTimeout(globalThis.wait); globalThis.wait = setTimeout(() => set(%s), 100)")) {
            for (int pace : new int[] {0, 30, 70, 150}) {
                controlled(answer.formatted(rewrite));

                for (int i = 0; i < keys.length(); i++) {
                    typeAhead(keys.substring(i, i + 1));
                    advance(pace);
                }
                advance(1500);

                assertThat(state()).as("%s, %d ms a key", answer, pace).isEqualTo(expected + "|");
            }
        }
    }

    @Test
    void aValueOfTheScriptsOwnShowsAtOnceAfterRefusedEdits() {
        controlled("text.includes('x') ? setTimeout(() => set('13'), 100) : set(text)");

        type("12xx");
        advance(100);
        assertThat(state()).isEqualTo("13|");
        type("x");
        assertThat(state()).isEqualTo("13|");
    }

    @Test
    void aLateRefusalIsHonouredInTheEnd() {
        controlled("setTimeout(() => text.length < 3 && set(text), 10)");

        type("abc");
        advance(2000);

        assertThat(state()).isEqualTo("ab|");
    }

    @Test
    void anyInputAtAnyPaceLeavesTheTextAndTheValueAlike() {
        runInput("""
                export default ({multiline, secure, width = 101}) => {
                  const [value, set] = useState('');
                  return <View>
                    <Input value={value} multiline={multiline} secureTextEntry={secure} maxLength={40} style={{width}}
                      submitBehavior={multiline ? 'newline' : 'submit'} numberOfLines={2}
                      onChangeText={text => text.includes('!') || set(text.toUpperCase())} />
                    <Text testID="value">{'=' + value}</Text>
                  </View>;
                };""");
        String[] texts = {"a", "ß", " ", "!", "אב", "12", "😀", "\u0301", "word word ", "\r\n"};
        String[] keys = ("Left Right Up Down Home End PageUp PageDown Backspace Delete Enter"
                        + " Control+Left Control+Right Control+Backspace Control+a Control+x Control+v Control+z")
                .split(" ", -1);
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            root.setProps(Map.of("multiline", round % 2 == 0, "secure", round % 7 == 3, "width", round % 5 * 30 + 5));
            for (int step = 0; step < 30; step++) {
                switch (random.nextInt(8)) {
                    case 0, 1, 2 -> root.type(texts[random.nextInt(texts.length)]);
                    case 3 -> pressAhead(keys[random.nextInt(keys.length)]);
                    case 4 -> pressAhead("Shift+" + keys[random.nextInt(keys.length)]);
                    case 5 -> advance(20);
                    case 6 -> field().compose(texts[random.nextInt(8)], random.nextInt(3));
                    default -> {
                        root.pointerDown(2, 5);
                        root.pointerUp(random.nextInt(200) - 50, random.nextInt(100) - 30);
                    }
                }
            }
            field().select(0, 0);
            advance(20);

            String value = view("value").paragraph().runs().get(0).text().substring(1);
            assertThat(field().text()).isEqualTo(field().isSecure() ? "•".repeat(value.length()) : value);
        }
    }

    @Test
    void aDefaultValueIsOnlyTakenWhenItChanges() {
        runInput("export default ({text = 'Ada'}) => <Input defaultValue={text} />;");
        type("m");

        root.setProps(Map.of("other", 1));
        advance(0);
        assertThat(state()).isEqualTo("Adam|");
        root.setProps(Map.of("text", "Eve"));
        advance(0);

        assertThat(state()).isEqualTo("Eve|");
        assertThat(press("Control+z")).as("the steps of another text are gone").isEqualTo("Eve|");
    }

    @Test
    void eventsComeInTheOrderOfADevice() {
        show("""
                <Input onFocus={log('focus')} onKeyPress={log('key')} onChange={log('change')} onBlur={log('blur')}
                  onSelectionChange={log('select')} onSubmitEditing={log('submit')} onEndEditing={log('end')} />""");

        type("a");
        press("Enter");

        assertThat(logged)
                .containsExactly(
                        "focus {\"text\":\"\"}",
                        "key {\"key\":\"a\"}",
                        "change {\"text\":\"a\",\"eventCount\":1}",
                        "select {\"selection\":{\"start\":1,\"end\":1}}",
                        "key {\"key\":\"Enter\"}",
                        "submit {\"text\":\"a\"}",
                        "blur {\"text\":\"a\"}",
                        "end {\"text\":\"a\"}");
        assertThat(root.type("b")).isFalse();
    }

    @Test
    void aRefHasTheMethodsOfAnInput() {
        runInput("""
                export default ({call}) => {
                  const ref = useRef();
                  useEffect(() => {
                    const input = ref.current;
                    ({focus: () => input.focus(), clear: () => input.clear(), dismiss: () => Keyboard.dismiss(),
                      select: () => input.setSelection(1, 99),
                      set: () => input.setNativeProps({text: 'Grace', selection: {start: 2}}),
                    })[call]?.();
                    console.log(input.isFocused(), TextInput.State.currentlyFocusedInput() === input);
                  }, [call]);
                  return <Input ref={ref} autoFocus={false} defaultValue="Ada" />;
                };""");
        assertThat(root.hasFocus()).isFalse();

        assertThat(call("focus")).isEqualTo("Ada|");
        assertThat(root.focusedView()).isSameAs(view("input"));
        assertThat(call("select")).isEqualTo("A[da]");
        assertThat(call("set")).isEqualTo("Gr|ace");
        assertThat(call("clear")).isEqualTo("|");
        call("dismiss");

        assertThat(root.hasFocus()).isFalse();
        assertThat(logged).startsWith("false false", "true true").endsWith("true true", "false false");
    }

    @Test
    void aClearedInputStaysSoThroughARenderAndARemovedOneIsNotFocused() {
        runInput("""
                export default ({call}) => {
                  const ref = useRef();
                  useEffect(() => {
                    call === 'clear' && ref.current.clear();
                    console.log(TextInput.State.currentlyFocusedInput() !== null);
                  }, [call]);
                  return call !== 'remove' && <Input ref={ref} value="Ada" />;
                };""");

        call("clear");
        assertThat(call("render")).isEqualTo("|");
        root.setProps(Map.of("call", "remove"));
        advance(20);

        assertThat(logged).endsWith("true", "false");
    }

    @Test
    void aSelectionPropIsFollowedAndHeld() {
        runInput("""
                export default ({fixed}) => {
                  const [selection, set] = useState({start: 1, end: 2});
                  return <Input defaultValue="abc" selection={fixed ? {start: 0} : selection}
                    onSelectionChange={e => set(e.nativeEvent.selection)} />;
                };""");
        assertThat(state()).isEqualTo("a[b]c");

        typeAhead("xy");
        assertThat(press("Shift+Left", "Shift+Left")).isEqualTo("a[xy]c");
        root.setProps(Map.of("fixed", true));

        assertThat(press("End")).isEqualTo("|axyc");
    }

    @Test
    void aHandlerThatThrowsOrRemovesTheInputHarmsNothing() {
        runInput("""
                export default () => {
                  const [text, set] = useState('');
                  return text.length < 2 && <Input value={text} onChangeText={next => {
                    if (next === 'x') throw new Error('no x');
                    set(next);
                  }} />;
                };""");

        type("x");
        assertThat(takeError().toString()).contains("no x");
        assertThat(state()).isEqualTo("|");
        typeAhead("abc");
        advance(20);

        assertThat(root.view().childCount()).isZero();
        assertThat(root.hasFocus()).isFalse();
        assertThat(root.isIdle()).isTrue();
    }

    @Test
    void theScriptWaitsForAnInputMethodToFinish() {
        controlled("set(text.toUpperCase())");

        field().compose("ni", 2);
        advance(20);
        field().compose("nih", 3);
        advance(20);
        assertThat(state()).isEqualTo("nih|");
        assertThat(marks()).containsExactly(box(0, 19, 30, 1), box(30, 0, 1, 20));
        root.type("你好a");
        advance(20);

        assertThat(state()).isEqualTo("你好A|");
        assertThat(press("Control+z")).isEqualTo("|");
    }

    @Test
    void propsThatAreIgnoredAreNamedOnceUnlessTheyAreASoftKeyboards() {
        show("""
                <View>{[1, 2].map(key => <Input key={key} clearButtonMode="always" keyboardType="numeric"
                  autoCapitalize="none" returnKeyType="go" underlineColorAndroid="transparent" />)}</View>""");

        assertThat(takeWarnings()).singleElement().asString().contains("App.jsx:1", "clearButtonMode");
    }

    private String call(String name) {
        root.setProps(Map.of("call", name));
        advance(20);
        return state();
    }
}
