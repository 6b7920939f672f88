package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Content and viewports that change while they are being scrolled. */
class ScrollResizeTest extends ScrollFixture {
    private static final Map<String, ?> KEEP =
            Map.of("maintainVisibleContentPosition", Map.of("minIndexForVisible", 0));

    @Test
    void aDragFollowsTheFingerIntoNewContentWithoutAJump() {
        run(list(Map.of("count", 5)));
        drag(200, 390, 0, -150);
        change(Map.of("count", 30));
        assertThat(offset()).isEqualTo(100);
        root.pointerMove(200, 40);
        assertThat(offset()).isEqualTo(300);
    }

    @Test
    void contentThatShrinksUnderAFingerLeavesNoGapAndStaysHeld() {
        run(list(Map.of()));
        drag(200, 390, 0, -300);
        change(Map.of("count", 5));
        assertThat(offset()).isEqualTo(100);
        root.pointerMove(200, 120);
        assertThat(offset()).isEqualTo(70);
    }

    @Test
    void aFlingKeepsItsCourseWhileContentGrowsInEveryFrame() {
        run(list(Map.of("count", 7)));
        fling(200);
        advance(20);
        double left = 200 + COAST - offset();
        for (int frame = 1; frame <= 20; frame++) {
            change(Map.of("count", 7 + frame));
            advance(20);
            assertThat(offset()).isCloseTo(200 + COAST - left * Math.pow(0.135, 0.02 * frame), within(1.0));
        }
        advance(8000);
        assertThat(offset()).isCloseTo(200 + COAST, within(1.0));
        assertThat(logged).hasSize(1);
    }

    @Test
    void aFlingStopsAtAnEndThatHasComeNearer() {
        run(list(Map.of()));
        fling(200);
        advance(100);
        root.resize(400, 1600, 1);
        for (int frame = 0; frame < 50; frame++) {
            advance(20);
            assertThat(offset()).isLessThanOrEqualTo(400);
        }
        assertThat(logged).containsExactly("rest 400");
    }

    @Test
    void aSnapGoesOnToThePointThatItWasThrownAt() {
        run(list(Map.of("count", 9, "snapToInterval", 150)));
        fling(200);
        advance(100);
        change(Map.of("count", 30));
        advance(2000);
        assertThat(logged).containsExactly("rest 750");
    }

    @Test
    void aGlideToTheEndFollowsTheEnd() {
        run(list(Map.of()));
        change(Map.of("call", List.of("scrollToEnd")));
        advance(100);
        change(Map.of("count", 30));
        advance(100);
        change(Map.of("count", 25));
        advance(1000);
        assertThat(logged).containsExactly("rest 2100");
    }

    @Test
    void aPagerStaysOnItsPageWhenItsPagesFollowTheWindow() {
        run(list(Map.of("pagingEnabled", true, "size", 400, "count", 4, "contentOffset", Map.of("y", 1200))));
        root.resize(400, 500, 1);
        advance(20);
        change(Map.of("size", 500));
        assertThat(offset()).isEqualTo(1500);
    }

    @Test
    void whatIsInSightStaysPutAsItemsComeAndGoAboveIt() {
        run(list(KEEP));
        root.wheel(200, 200, 0, 330);
        change(Map.of("first", -5, "count", 25));
        assertThat(offset()).isEqualTo(830);
        // The first item in sight goes too, so the second is held.
        change(Map.of("first", 4, "count", 16));
        assertThat(offset()).isZero();
        root.wheel(200, 200, 0, 250);
        change(Map.of("first", 5, "count", 15));
        assertThat(offset()).isEqualTo(150);
    }

    @Test
    void itemsThatArriveAboveDisturbNeitherADragNorAFling() {
        run(list(KEEP));
        drag(200, 300, 0, -200);
        change(Map.of("first", -3, "count", 23));
        assertThat(offset()).isEqualTo(500);
        root.pointerUp(200, 100);
        advance(100);
        double before = offset();
        change(Map.of("first", -5, "count", 25));
        assertThat(offset()).isCloseTo(before + 200, within(1e-6));
        advance(8000);
        assertThat(offset()).isCloseTo(700 + COAST, within(1.0));
        assertThat(logged).hasSize(1);
    }

    @Test
    void aUserNearTheStartIsShownWhatArrives() {
        run(list(Map.of(
                "maintainVisibleContentPosition", Map.of("minIndexForVisible", 0, "autoscrollToTopThreshold", 50))));
        root.wheel(200, 200, 0, 40);
        change(Map.of("first", -1));
        assertThat(offset()).isEqualTo(140);
        advance(1000);
        assertThat(offset()).isZero();
        root.wheel(200, 200, 0, 60);
        change(Map.of("first", -2));
        advance(1000);
        assertThat(offset()).isEqualTo(160);
    }

    @Test
    void aFlatListHoldsItsRowsAndNotItsHeader() {
        run("""
                import {FlatList} from 'react-native';
                export default ({first = 0}) => <FlatList testID="list" keyExtractor={String}
                  data={Array.from({length: 200 - first}, (_, i) => first + i)}
                  maintainVisibleContentPosition={{minIndexForVisible: 0}} ListHeaderComponent={<View style={{height: 30}} />}
                  renderItem={({item}) => <View testID={'row' + item} style={{height: 50}} />} />;
                """);
        advance(500);
        root.setProps(Map.of("first", -40));
        for (int frame = 0; frame < 40; frame++) {
            advance(20);
            assertThat(view("row0").parent().y() - offset()).isEqualTo(30);
        }
        assertThat(view("row-1").parent().y() - offset()).isEqualTo(-20);
    }
}
