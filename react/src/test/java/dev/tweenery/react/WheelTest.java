package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class WheelTest extends ScrollFixture {
    private static final String NESTED = """
            export default props => <ScrollView testID="outer">
              <ScrollView testID="list" style={{height: 200}} {...props}>
                <View style={props.horizontal ? {width: 4000} : {height: 300}} />
              </ScrollView>
              <View style={{height: 2000}} />
            </ScrollView>;
            """;

    @Test
    void eachSwipeTurnsOnePageEvenInTheMomentumOfTheLast() {
        run(list(Map.of("horizontal", true, "pagingEnabled", true)));
        swipe(1, 0);
        swipe(5, 0);
        swipe(-1, 0);
        assertThat(logged).containsExactly("rest 400", "rest 800", "rest 400");
    }

    @Test
    void notchesTurnAPageEachUnlessOneIsTurning() {
        run(list(Map.of("pagingEnabled", true)));
        for (int notch = 0; notch < 4; notch++) {
            root.wheel(200, 200, 0, 48, true);
            advance(200);
        }
        advance(1000);
        assertThat(logged).containsExactly("rest 400", "rest 800");
    }

    @Test
    void anIntervalFollowsTheTrackpadAndSnapsWhenItStops() {
        run(list(Map.of("snapToInterval", 50)));
        swipe(0, 1);
        assertThat(offset()).isBetween(171.0, 172.0);
        advance(1000);
        root.wheel(200, 200, 0, 10, true);
        root.wheel(200, 200, 0, 10, true);
        advance(1000);
        assertThat(logged).containsExactly("rest 150", "rest 250");
    }

    @Test
    void aSwipeStaysWithTheInnerListAndTheNextMovesTheOuter() {
        run(NESTED);
        swipe(0, 1);
        assertThat(offset()).isEqualTo(100);
        assertThat(view("outer").scrollY()).isZero();
        advance(400);
        root.wheel(200, 50, 0, 60);
        root.wheel(200, 50, 0, -20);
        assertThat(offset()).isEqualTo(100);
        assertThat(view("outer").scrollY()).isEqualTo(40);
    }

    @Test
    void theWobbleOfASwipeDownTurnsNoPageAcross() {
        run(app(NESTED).props(Map.of("horizontal", true, "pagingEnabled", true)));
        for (int i = 0; i < 20; i++) {
            root.wheel(200, 50, 0, 5);
            assertThat(root.wheel(200, 50, 2, 0)).isTrue();
            advance(16);
        }
        advance(1000);
        assertThat(offset()).isZero();
        assertThat(view("outer").scrollY()).isEqualTo(100);
    }

    @Test
    void aDragThatBeginsAtTheInnerEndMovesTheOuter() {
        run(app(NESTED).props(Map.of("contentOffset", Map.of("y", 100))));
        drag(200, 150, 0, -120);
        assertThat(view("outer").scrollY()).isEqualTo(120);
    }
}
