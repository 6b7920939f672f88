package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class PagerViewTest extends RootFixture {
    /** The marker is 100 points to the right for each page. */
    private void show(String pagerProps) {
        run("""
                import PagerView from 'react-native-pager-view';
                const Pager = Animated.createAnimatedComponent(PagerView);
                const position = new Animated.Value(0), offset = new Animated.Value(0);
                const onPageScroll = Animated.event([{nativeEvent: {position, offset}}], {useNativeDriver: true});
                const translateX = Animated.multiply(Animated.add(position, offset), 100);
                export default function App({call, count = 3}) {
                  const pager = useRef();
                  useEffect(() => { call && pager.current[call[0]](call[1]); }, [call]);
                  return <>
                    <Pager ref={pager} testID="pager" style={{flex: 1}} onPageScroll={onPageScroll} %s
                      onPageSelected={e => console.log('page', e.nativeEvent.position)}
                      onPageScrollStateChanged={e => console.log(e.nativeEvent.pageScrollState)}>
                      {['a', 'b', 'c'].slice(0, count).map(name => <View key={name} testID={name}><Text>{name}</Text></View>)}
                    </Pager>
                    <Animated.View testID="marker" style={{transform: [{translateX}]}} />
                  </>;
                }
                """.formatted(pagerProps));
    }

    private void call(String method, Object argument) {
        root.setProps(Map.of("call", List.of(method, argument)));
        advance(0);
    }

    private void swipe(double dx, double dy) {
        drag(200, 200, dx, dy);
        root.pointerUp(200 + dx, 200 + dy);
        advance(2000);
    }

    private String shownAt(double x, double y) {
        View view = Objects.requireNonNull(root.viewAt(x, y));
        return Objects.requireNonNull(view.testId());
    }

    @Test
    void anArrowKeyTurnsThePageAndTakesTheFocusAlong() {
        run("""
                import PagerView from 'react-native-pager-view';
                export default () => (
                  <PagerView style={{flex: 1}} onPageSelected={e => console.log('page', e.nativeEvent.position)}>
                    {['a', 'b'].map(id => <View key={id}><Pressable testID={id} autoFocus={id === 'a'} style={{height: 40}} /></View>)}
                  </PagerView>
                );
                """);

        root.moveFocus(FocusDirection.RIGHT);
        advance(100);

        assertThat(logged).containsExactly("page 0", "page 1");
        assertThat(root.focusedView()).isSameAs(view("b"));
    }

    @Test
    void aSwipeTurnsOnePageAndTellsOfEachPhase() {
        show("");

        swipe(-190, 0);

        assertThat(logged).containsExactly("page 0", "dragging", "settling", "page 1", "idle");
        assertThat(shownAt(1, 200)).isEqualTo("b");
        assertThat(shownAt(399, 399)).isEqualTo("b");
        assertThat(left(view("marker"))).isEqualTo(100);
    }

    @Test
    void itsPositionReachesTheNativeDriverWithNoTurnOfTheScript() {
        show("");

        root.pointerDown(300, 200);
        root.pointerMove(280, 200);
        root.pointerMove(200, 200);

        assertThat(left(view("marker"))).isEqualTo(25);
    }

    @Test
    void setPageGlidesAndCanBeTurnedRound() {
        show("");

        call("setPage", 2);
        advance(120);
        assertThat(left(view("marker"))).isStrictlyBetween(0.0, 200.0);
        call("setPage", 1);
        advance(1000);
        assertThat(left(view("marker"))).isEqualTo(100);
        assertThat(logged).containsExactly("page 0", "page 2", "settling", "page 1", "idle");

        call("setPageWithoutAnimation", 7);
        assertThat(shownAt(200, 200)).isEqualTo("c");
    }

    @Test
    void itKeepsItsPageThroughAResizeAndLeavesOneThatGoes() {
        show("initialPage={2} pageMargin={20}");
        assertThat(view("pager").scrollX()).isEqualTo(840);
        assertThat(left(view("marker"))).isEqualTo(200);

        root.resize(300, 400, 1);
        advance(20);
        assertThat(view("pager").scrollX()).isEqualTo(640);
        assertThat(left(view("marker"))).isEqualTo(200);

        root.setProps(Map.of("count", 2));
        advance(20);
        assertThat(shownAt(1, 200)).isEqualTo("b");
        assertThat(logged).containsExactly("page 2", "page 1");
    }

    @Test
    void itPagesDownwardsOrFromTheRight() {
        show("orientation='vertical'");
        swipe(0, -190);
        assertThat(shownAt(200, 200)).isEqualTo("b");

        show("layoutDirection='rtl'");
        swipe(190, 0);
        assertThat(shownAt(200, 200)).isEqualTo("b");
        assertThat(left(view("marker"))).isEqualTo(100);
    }

    @Test
    void itStaysWhenScrollingIsOff() {
        show("");

        call("setScrollEnabled", false);
        swipe(-190, 0);

        assertThat(shownAt(200, 200)).isEqualTo("a");
    }

    @Test
    void lazyPagesArriveWhenTheyAreNearAndStay() {
        show("lazy");
        assertThat(texts()).containsExactly("a", "b");

        call("setPageWithoutAnimation", 2);
        assertThat(texts()).containsExactly("a", "b", "c");
    }
}
