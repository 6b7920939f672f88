package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.view.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FocusTest extends KeysFixture {
    @Test
    void theFocusIsNotLeftUnderAStickyHeader() {
        show("""
                <N.SectionList testID="list" stickySectionHeadersEnabled initialNumToRender={40}
                  sections={['a', 'b'].map(key => ({key, data: [...Array(15).keys()].map(n => key + n)}))}
                  renderSectionHeader={() => <View style={{height: 50}} />}
                  renderItem={({item}) => <B id={item} autoFocus={item === 'a0'} />} />
                """);
        walk("Down ".repeat(29).trim());

        for (int row = 28; row >= 0; row--) {
            strike("Up");
            double top = 50 * (1 + row / 15) + 40 * row;
            assertThat(focused()).isEqualTo((row < 15 ? "a" : "b") + row % 15);
            assertThat(top - view("list").scrollY()).as(focused()).isBetween(50.0, 360.0);
        }
    }

    @Test
    void aRootTakesNoKeysUntilItIsGivenTheFocusAndAClickDoesNotGiveIt() {
        show("<B id='a' /><B id='b' />");
        tap(10, 10);
        assertThat(List.of(strike("Tab"), strike("Down"), strike("Space"), root.moveFocus(FocusDirection.DOWN)))
                .containsOnly(false);
        assertThat(root.hasFocus()).isFalse();

        root.focus();
        assertThat(walk("Tab Tab Tab Shift+Tab")).containsExactly("a", "b", "a", "b");
        assertThat(strike("w")).isFalse();
        root.blur();
        assertThat(strike("Enter")).isFalse();
        root.focus();
        assertThat(focused()).isEqualTo("b");
        assertThat(logged).containsExactly("a");
    }

    @Test
    void tabFollowsTheWrittenOrderAndSkipsWhatCannotBeUsed() {
        show("""
                <B id='a' style={{zIndex: 5}} /><B id='off' disabled /><B id='no' focusable={false} />
                <B id='script' tabIndex={-1} /><B id='clear' style={{opacity: 0}} /><B id='away' style={at(500, 0)} />
                <View aria-hidden><B id='under' /></View><View pointerEvents='none'><B id='dead' /></View>
                <View testID='plain' focusable style={{height: 9}} /><B id='first' tabIndex={1} />
                <Text testID='link' onPress={() => {}}>link</Text>""");
        root.focus();
        assertThat(walk("Tab Tab Tab Tab Tab")).containsExactly("first", "a", "plain", "link", "first");
    }

    @Test
    void arrowsGoByWhatIsShownAndStopAtTheEdges() {
        show("""
                <B id='a' style={at(0, 0)} /><B id='c' style={at(0, 100)} /><B id='far' style={at(300, 0)} />
                <B id='moved' style={[at(0, 300), {transform: [{translateX: 120}, {translateY: -200}]}]} />""");
        root.focus(FocusDirection.NEXT);
        assertThat(walk("Right Down Left Up")).containsExactly("far", "moved", "c", "a");
        assertThat(strike("Up")).isFalse();
    }

    @Test
    void nextFocusOverridesTheSearch() {
        show("const [last, setLast] = useState()", """
                <B id='a' nextFocusUp={N.findNodeHandle(last)} nextFocusForward={last} /><B id='b' />
                <B id='c' ref={setLast} />""");
        root.focus();
        assertThat(walk("Tab Up Tab Tab")).containsExactly("a", "c", "a", "c");
    }

    @Test
    void focusEventsBubbleAndReachTheTouchablesAndPressablesState() {
        show(
                "const ref = useRef(); useEffect(() => { step === 1 ? ref.current.focus() : ref.current.blur() }, [step])",
                """
                <View onFocus={() => console.log('within')}>
                  <Pressable ref={ref}>{({focused}) => <Text>{String(focused)}</Text>}</Pressable>
                </View>
                <N.TouchableOpacity onPress={() => {}} onFocus={() => console.log('in')} onBlur={() => console.log('out')}>
                  <Text>other</Text>
                </N.TouchableOpacity>""");
        step(1);
        assertThat(texts()).startsWith("true");
        walk("Down");
        assertThat(texts()).startsWith("false");
        walk("Up");
        step(2);
        assertThat(root.hasFocus()).isFalse();
        assertThat(logged).containsExactly("within", "in", "out", "within");
    }

    @Test
    void theRingShowsForKeysAndNotForThePointer() {
        show("<B id='a' style={{borderRadius: 8}} /><B id='b' /><View enableFocusRing={false}><B id='c' /></View>");
        root.focus(FocusDirection.NEXT);
        View ring = view("a").child(0);
        assertThat(box(ring)).isEqualTo(box(0, 0, 100, 40));
        assertThat(ring.box().shadowCount()).isEqualTo(2);
        assertThat(root.viewAt(1, 1)).isSameAs(view("a"));
        tap(10, 50);
        assertThat(focused()).isEqualTo("b");
        assertThat(view("a").childCount() + view("b").childCount()).isZero();
        assertThat(walk("Down")).containsExactly("c");
        assertThat(view("c").childCount()).isZero();
    }

    @Test
    void focusScrollsIntoViewThroughNestedScrollViews() {
        show("""
                <ScrollView testID='page'><B id='top' /><View style={{height: 600}} />
                  <ScrollView testID='row' horizontal>{[0, 1, 2, 3, 4, 5].map(i => <B key={i} id={'b' + i} />)}</ScrollView>
                </ScrollView>""");
        root.focus(FocusDirection.PREVIOUS);
        assertThat(List.of(view("page").scrollY(), view("row").scrollX())).containsExactly(280.0, 200.0);
        walk("Tab");
        assertThat(view("page").scrollY()).isZero();
    }

    @Test
    void arrowsScrollTextThatHasNothingToFocus() {
        show("<ScrollView testID='page'><View style={{height: 1000}} /></ScrollView>");
        root.focus();
        walk("Down PageDown");
        assertThat(view("page").scrollY()).isEqualTo(160 + 360);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Down Up", "Tab Shift+Tab"})
    void everyRowOfAVirtualisedListIsVisitedInTurn(String keys) {
        show("const data = React.useMemo(() => Array.from({length: 70}, (_, i) => i), [])", """
                <N.FlatList data={data} windowSize={2} keyExtractor={String} renderItem={({item}) => <B id={'r' + item} />} />
                <B id='footer' />""");
        root.focus(FocusDirection.NEXT);
        for (int row = 1; row < 70; row++) {
            reach("r" + row, keys.split(" ", -1)[0]);
        }
        for (int row = 68; row >= 0; row--) {
            reach("r" + row, keys.split(" ", -1)[1]);
        }
    }

    @Test
    void anInvertedListIsWalkedAsItIsShown() {
        show("""
                <N.FlatList inverted data={[0, 1, 2]} keyExtractor={String} renderItem={({item}) => <B id={'r' + item} />} />""");
        root.focus(FocusDirection.NEXT);
        assertThat(walk("Up Up Down")).containsExactly("r1", "r2", "r1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "fade", "slide"})
    void modalsHoldTheFocusAndHandItBack(String animation) {
        show("const [open, setOpen] = useState(0); const kind = '" + animation + "'", """
                <B id='a' /><B id='b' onPress={() => setOpen(1)} />
                <N.Modal visible={open > 0} animationType={kind} onRequestClose={() => setOpen(0)}>
                  <B id='yes' /><B id='more' onPress={() => setOpen(2)} />
                  <N.Modal visible={open > 1} animationType={kind} onRequestClose={() => setOpen(1)}>
                    <B id='x' /><B id='ok' autoFocus />
                  </N.Modal>
                </N.Modal>""");
        root.focus();
        walk("Tab Tab Enter");
        advance(400);
        assertThat(walk("Up Tab Tab Tab")).containsExactly("yes", "more", "yes", "more");
        strike("Enter");
        advance(400);
        assertThat(focused()).isEqualTo("ok");
        assertThat(walk("Escape")).containsExactly("more");
        assertThat(root.back()).isTrue();
        advance(400);
        assertThat(focused()).isEqualTo("b");
        assertThat(strike("Escape")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"N.Modal", "View"})
    void aMenuThatTookTheKeysGivesThemBackAndNotToTheHud(String menu) {
        show("<B id='hud' />{step === 1 && <" + menu + "><B id='a' autoFocus /><B id='b' /></" + menu + ">}");
        step(1);
        assertThat(walk("Down")).containsExactly("b");
        step(2);
        assertThat(root.hasFocus()).isFalse();
    }

    @Test
    void aModalThatOpenedWithNothingFocusedLeavesNothingFocused() {
        show("<B id='hud' /><N.Modal visible={step === 1}><B id='a' /></N.Modal>");
        root.focus();
        step(1);
        assertThat(focused()).isEqualTo("a");
        step(2);
        assertThat(focused()).isEqualTo("none");
        assertThat(root.hasFocus()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{step === 0 && <B id='b' />}",
                "<B id='b' style={step && {display: 'none'}} />",
                "<B id='b' disabled={step > 0} style={step && {height: 0}} />",
                "<B id='b' style={step && {opacity: 0, height: 0}} />"
            })
    void whenTheFocusedViewGoesTheOneInItsPlaceTakesOver(String row) {
        show("<B id='a' hasTVPreferredFocus />" + row + "<B id='c' />");
        assertThat(walk("Down")).containsExactly("b");
        step(1);
        assertThat(focused()).isEqualTo("c");
    }

    @Test
    void aScreenThatIsUncoveredGetsItsFocusBack() {
        show("""
                <View aria-hidden={step === 1}><B id='a' /><B id='b' /></View>
                {step === 1 && <View><B id='x' /><B id='y' /></View>}""");
        root.focus();
        walk("Tab Tab");
        step(1);
        assertThat(focused()).isEqualTo("x");
        step(2);
        assertThat(focused()).isEqualTo("b");
    }

    @Test
    void aChatLineBorrowsTheKeysOnlyWhileItIsTypedInto() {
        show("<N.TextInput testID='chat' style={{height: 40}} /><B id='send' />");
        for (Runnable leave : List.<Runnable>of(() -> strike("Enter"), () -> strike("Escape"), () -> tap(10, 50))) {
            tap(10, 10);
            assertThat(strike("w")).isTrue();
            leave.run();
            assertThat(root.hasFocus()).isFalse();
        }
    }

    @Test
    void aFormKeepsTheKeysWhenItsFieldIsSubmitted() {
        show("<N.TextInput autoFocus style={{height: 40}} /><B id='save' />");
        assertThat(walk("Enter Down")).containsExactly("none", "save");
    }

    @Test
    void focusThatIsGivenBeforeTheScriptHasLoadedOrReloadedArrives() {
        root = app(BUTTON + "export default () => <B id='a' />").virtualClock().start(layer);
        root.focus(FocusDirection.NEXT);
        advance(0);
        assertThat(focused()).isEqualTo("a");
        root.reload();
        advance(20);
        assertThat(walk("Enter")).containsExactly("a");
        assertThat(logged).containsExactly("a");
    }

    /** Presses a key until the focus moves, which must be to a view. */
    private void reach(String id, String key) {
        String before = focused();
        for (int tries = 0; tries < 5 && focused().equals(before); tries++) {
            strike(key);
        }
        assertThat(focused()).isEqualTo(id);
    }
}
