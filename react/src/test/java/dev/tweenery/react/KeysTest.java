package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.KeyPress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest extends KeysFixture {
    private static final KeyPress ENTER = KeyPress.of("Enter");

    @ParameterizedTest
    @ValueSource(strings = {"key click unkey unclick", "key click unclick unkey", "click key unkey unclick"})
    void aKeyAndThePointerOnOneButtonPressItOnce(String steps) {
        show("<B id='a' autoFocus />");
        for (String step : steps.split(" ", -1)) {
            switch (step) {
                case "key" -> root.keyDown(KeyPress.of("Enter"));
                case "unkey" -> root.keyUp(KeyPress.of("Enter"));
                case "click" -> root.pointerDown(10, 10);
                default -> root.pointerUp(10, 10);
            }
            advance(20);
        }
        assertThat(logged).containsExactly("a");
        strike("Enter");
        assertThat(logged).containsExactly("a", "a");
    }

    @Test
    void enterAndSpacePressEveryKindOfButton() {
        show("const say = word => () => console.log(word); const box = <View style={{height: 20}} />", """
                <B id='pressable' />
                <N.TouchableOpacity onPress={say('opacity')}>{box}</N.TouchableOpacity>
                <N.TouchableHighlight onPress={say('highlight')}>{box}</N.TouchableHighlight>
                <N.TouchableWithoutFeedback onPress={say('plain')}>{box}</N.TouchableWithoutFeedback>
                <N.Button title='b' onPress={say('button')} />
                <N.Switch onValueChange={value => console.log(value)} />""");
        root.focus();
        walk("Tab Enter Tab Space Tab Enter Tab Space Tab Enter Tab Space");
        assertThat(logged).containsExactly("pressable", "opacity", "highlight", "plain", "button", "true");
    }

    @Test
    void aHeldKeyShowsThePressAndPressesOnceUnlessTheFocusLeaves() {
        show("<B id='a' autoFocus>{({pressed}) => <Text>{String(pressed)}</Text>}</B><B id='b' />");
        assertThat(List.of(root.keyDown(ENTER), root.keyDown(ENTER))).containsOnly(true);
        advance(20);
        assertThat(texts()).containsExactly("true");
        assertThat(root.keyUp(ENTER)).isTrue();

        root.keyDown(ENTER);
        root.moveFocus(FocusDirection.DOWN);
        root.keyDown(ENTER);
        root.keyUp(ENTER);

        root.keyDown(ENTER);
        root.keyCancel();
        advance(600);
        assertThat(texts()).containsExactly("false");
        assertThat(logged).containsExactly("a");
    }

    @Test
    void aReleaseAndItsRepeatsGoWhereThePressWent() {
        show("<B id='a' /><B id='b' />");
        KeyPress down = KeyPress.of("Down");
        assertThat(root.keyDown(down)).isFalse();
        root.focus(FocusDirection.NEXT);
        assertThat(List.of(root.keyDown(down), root.keyUp(down))).containsOnly(false);
        assertThat(focused()).isEqualTo("a");

        assertThat(root.keyDown(down)).isTrue();
        root.blur();
        assertThat(List.of(root.keyDown(down), root.keyUp(down))).containsOnly(true);
    }

    @Test
    void handlersHearEveryKeyAndOnlyTheListedOnesAreKeptFromTheGame() {
        show("const log = kind => ({nativeEvent: e}) => console.log(kind, e.key, e.ctrlKey)", """
                <View onKeyDown={log('down')} onKeyUp={log('up')}
                  keyDownEvents={[{key: 'i'}, {key: 's', ctrlKey: true}, {key: 'ArrowDown'}]}>
                  <B id='a' /><B id='b' />
                </View>""");
        root.focus();
        assertThat(List.of(strike("w"), strike("s"), strike("Ctrl+s"))).containsExactly(false, false, true);
        assertThat(logged).startsWith("down w false", "up w false").endsWith("down s true", "up s true");
        assertThat(walk("Tab Down")).containsExactly("a", "a");
        assertThat(strike("Shift+I")).isTrue();
    }

    @Test
    void preventDefaultSaysWhatToDoInstead() {
        show("<B id='a' autoFocus onKeyDown={event => event.preventDefault()} />");
        strike("x");
        assertThat(takeWarnings()).singleElement().asString().contains("keyDownEvents");
    }

    @Test
    void backHandlersAreAskedLatestFirstAndWhatNoneTakesExits() {
        run(app(BUTTON + """
                export default function App({step = 0}) {
                  useEffect(() => {
                    const listen = (name, takes) => N.BackHandler.addEventListener('hardwareBackPress', () => (console.log(name), takes));
                    const all = step === 2 ? [] : [listen('old', false), listen('new', step === 0)];
                    return () => all.forEach(one => one.remove());
                  }, [step]);
                  return null;
                }""").onExitApp(() -> logged.add("exit")));
        assertThat(strike("Escape")).isFalse();
        root.focus();
        assertThat(strike("Escape")).isTrue();
        step(1);
        assertThat(root.back()).isTrue();
        step(2);
        assertThat(List.of(root.back(), strike("Escape"))).containsOnly(false);
        assertThat(logged).containsExactly("new", "new", "old", "exit");
    }

    @Test
    void theRightButtonAndTheMenuKeyReachAViewThatAsks() {
        show("""
                <B id='a' />
                <View onContextMenu={({nativeEvent: e}) => console.log(e.pageX, e.pageY, e.locationY)}><B id='b' autoFocus /></View>""");
        assertThat(List.of(root.contextMenu(5, 5), root.contextMenu(5, 45), strike("Shift+F10")))
                .containsExactly(false, true, true);
        assertThat(logged).containsExactly("5 45 5", "50 60 20");
    }

    @Test
    void touchesThatArriveTogetherKeepTheirOwnTimes() {
        show("""
                const first = useRef();
                const pan = useRef(N.PanResponder.create({
                  onStartShouldSetPanResponder: () => true,
                  onPanResponderGrant: event => { first.current = event.timeStamp },
                  onPanResponderRelease: (event, {vx}) => console.log(vx.toFixed(3), Math.round(event.timeStamp - first.current)),
                })).current""", "<View style={{flex: 1}} {...pan.panHandlers} />");
        long origin = -7_000_000_000L;
        root.pointerDown(0, 10, origin);
        for (int i = 1; i <= 5; i++) {
            root.pointerMove(10 * i, 10, origin + i * 20_000_000L);
        }
        root.pointerUp(50, 10, origin + 105_000_000);
        advance(500);
        assertThat(logged).containsExactly("0.500 105");
    }

    @Test
    void anUnknownKeyOrModifierIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KeyPress.of("Jump"))
                .withMessageContaining("'Jump'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KeyPress.of("Tab+a"))
                .withMessageContaining("'Tab'");
    }
}
