package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.view.View;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The size of an input, and what it shows. */
class TextInputViewTest extends InputFixture {
    @Test
    void aPlaceholderShowsInItsOwnColourUntilSomethingIsTyped() {
        show("<Input placeholder='Name' placeholderTextColor='#123456' cursorColor='#ff0000' />");
        View window = view("input").child(0);

        assertThat(texts()).containsExactly("Name");
        assertThat(window.child(0).paragraph().runs().get(0).color()).isEqualTo(0xFF123456);
        assertThat(window.child(1).box().backgroundColor()).isEqualTo(0xFFFF0000);
        type("A");

        assertThat(texts()).containsExactly("A");
    }

    @Test
    void oneLineIsCentredInItsHeightAndAligned() {
        show("<Input defaultValue='abcd' textAlign='center' style={{height: 60, width: 111, padding: 5}} />");

        assertThat(marks()).containsExactly(box(75, 20, 1, 20));
    }

    @Test
    void oneLineScrollsToKeepTheCaretInViewAndBackWhenItIsLeft() {
        show("<Input />");
        type("abcdefghijklmno");
        View window = view("input").child(0);

        assertThat(marks()).containsExactly(box(100, 0, 1, 20));
        assertThat(window.child(0).x()).isEqualTo(-50);
        assertThat(window.box().clips()).isTrue();
        press("Backspace", "Left");
        assertThat(marks()).containsExactly(box(90, 0, 1, 20));
        root.blur();

        assertThat(window.child(0).x()).isZero();
        assertThat(marks()).isEmpty();
    }

    @Test
    void manyLinesGrowAtOnceUpToTheirNumberAndThenScroll() {
        show("""
                <Input multiline numberOfLines={3} style={{paddingVertical: 5}}
                  onContentSizeChange={e => console.log(e.nativeEvent.contentSize.height)} />""");
        assertThat(view("input").height()).isEqualTo(30);

        typeAhead("a\nb");
        assertThat(view("input").height()).isEqualTo(50);
        type("\nc\nd\ne");

        assertThat(view("input").height()).isEqualTo(70);
        assertThat(marks()).containsExactly(box(10, 45, 1, 20));
        assertThat(logged.stream().distinct()).containsExactly("30", "50", "70", "90", "110");
        assertThat(root.wheel(10, 10, 0, -100)).isTrue();
        assertThat(texts()).startsWith("a");
        assertThat(root.wheel(10, 10, 0, -100)).isFalse();
    }

    @Test
    void aLayoutEffectMeasuresWhatWasTypedAndWhatItsRenderHasSet() {
        runInput("""
                export default () => {
                  const ref = useRef();
                  const [text, set] = useState('a\\nb');
                  React.useLayoutEffect(() => ref.current.measure((x, y, width, height) => console.log(height)), [text]);
                  return <View style={{marginTop: text.length}}>
                    <Input ref={ref} multiline value={text} onChangeText={set} onKeyPress={e => e.nativeEvent.key === '!'
                      && setTimeout(() => set(''), 50)} />
                  </View>;
                };""");

        type("\n!");
        advance(100);

        assertThat(logged).containsExactly("40", "60", "60", "20");
    }

    @Test
    void aListScrollsToTheCaretOfAnInputThatGrows() {
        show("<View style={{height: 50}}><ScrollView testID='list'><Input multiline /></ScrollView></View>");

        type("\n\n\n\n");

        assertThat(view("list").scrollY()).isEqualTo(50);
    }

    @Test
    void anEditInALongTextLaysOutAndShowsOnlyWhatItMust() {
        show("""
                <Input multiline style={{height: 50}}
                  defaultValue={Array.from({length: 2000}, (_, i) => 'n' + i).join('\\n')} />""");
        int before = layer.typefaces;

        type("x");

        assertThat(layer.typefaces - before).isBetween(1, 3);
        assertThat(texts()).containsExactly("n1997", "n1998", "n1999x");
    }

    @Test
    void theCaretAsksForOneFrameABlinkAndNoneOnceItHasGone() {
        root = inputApp("export default () => <Input />;").start(layer);
        await(() -> root.focusedView() != null && root.isIdle());
        frames.step(Duration.ZERO);
        int changes = layer.changes;

        assertThat(frames.requestedDelay()).contains(Duration.ofMillis(530));
        frames.step(Duration.ofMillis(530));
        assertThat(marks()).isEmpty();
        assertThat(frames.requestedDelay()).contains(Duration.ofMillis(530));
        assertThat(layer.changes).isEqualTo(changes + 1);
        root.type("a");
        assertThat(marks()).as("typing brings it back").hasSize(1);
        root.blur();
        await(root::isIdle);
        frames.step(Duration.ofSeconds(1));

        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void thereIsNoCaretWhileAnotherWindowHasTheKeys() {
        show("<Input />");

        root.setFocusHost(new FocusHost() {
            @Override
            public void focusChanged() {}

            @Override
            public boolean isActive() {
                return false;
            }
        });
        type("a");

        assertThat(marks()).isEmpty();
    }

    @Test
    void theCaretIsSteadyUnderReducedMotion() {
        animator.setReducedMotion(true);
        show("<Input />");

        advance(600);

        assertThat(marks()).hasSize(1);
    }
}
