package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest extends RootFixture {
    @Test
    void rowsAreLaidOutInTheirOrderHoweverTheyComeGoAndMove() {
        run("""
                const Row = ({id}) => id % 7 ? <View testID={`${id}`} style={{height: 1}} /> : null;
                export default ({ids = []}) => <View testID="list">{ids.map((id) => <Row key={id} id={id} />)}</View>;
                """);
        Random random = new Random(1);
        List<Integer> ids = new ArrayList<>();
        int lastId = 0;
        for (int changes : List.of(100, 1, 3, 31, 32, 33, 90, 2)) {
            for (int i = 0; i < changes; i++) {
                ids.add(random.nextInt(ids.size() + 1), ++lastId);
                ids.add(random.nextInt(ids.size() + 1), ++lastId);
                ids.remove(random.nextInt(ids.size()));
            }
            Collections.reverse(ids.subList(0, changes));
            root.setProps(Map.of("ids", ids));
            advance(0);

            List<View> rows = all(view("list")).skip(1).toList();
            assertThat(rows.stream().map(View::testId))
                    .containsExactlyElementsOf(ids.stream()
                            .filter(id -> id % 7 != 0)
                            .map(String::valueOf)
                            .toList());
            assertThat(rows.stream().map(row -> (int) row.y()))
                    .containsExactlyElementsOf(
                            IntStream.range(0, rows.size()).boxed().toList());
        }
    }

    @Test
    void reactLooksAtEachLateRowAFewTimesAndNotOnceForEveryOther() {
        run("""
                let looks = 0;
                class Row extends React.Component {
                  render() {
                    const fiber = this._reactInternals;
                    let sibling = fiber.sibling;
                    Object.defineProperty(fiber, 'sibling', {get: () => (looks++, sibling), set: (to) => (sibling = to)});
                    return <View />;
                  }
                }
                export default ({count = 0}) => {
                  useEffect(() => console.log(Math.ceil(looks / 300)));
                  return <View>{Array.from({length: count}, (_, i) => <Row key={i} />)}</View>;
                };
                """);
        root.setProps(Map.of("count", 300));
        advance(20);
        assertThat(Integer.parseInt(logged.get(1))).isBetween(1, 30);
    }

    @Test
    void aPercentageRadiusIsAShareOfEachSide() {
        run("""
                export default () => <>
                  <View testID="oval" style={{width: 200, height: 60, borderRadius: '80%'}} />
                  <View testID="mixed" style={{width: 200, height: 60, borderRadius: '10%', borderTopLeftRadius: 8}} />
                </>;
                """);
        Box oval = view("oval").box();
        Box mixed = view("mixed").box();
        assertThat(List.of(oval.radiusX(Corner.TOP_LEFT), oval.radiusY(Corner.TOP_LEFT)))
                .containsExactly(100.0, 30.0);
        assertThat(Stream.of(Corner.TOP_LEFT, Corner.TOP_RIGHT)
                        .flatMap(corner -> Stream.of(mixed.radiusX(corner), mixed.radiusY(corner))))
                .containsExactly(8.0, 8.0, 20.0, 6.0);
    }

    @Test
    void theChildrenOfDisplayContentsTakeItsPlaceAndItsOwnStylesDoNothing() {
        run("""
                export default ({display = 'contents'}) => (
                  <View style={{flexDirection: 'row', gap: 10}}>
                    <View style={{width: 20}} />
                    <View testID="group" style={{display, padding: 5, opacity: 0.5, overflow: 'hidden',
                        backgroundColor: 'red', transform: [{translateX: 99}]}}>
                      <View testID="a" style={{width: 30, height: 30}} />
                      <View testID="b" style={{flex: 1, minHeight: 30}} />
                    </View>
                  </View>
                );
                """);
        for (int round = 0; round < 2; round++) {
            assertThat(box(view("a"))).isEqualTo(box(30, 0, 30, 30));
            assertThat(box(view("b"))).isEqualTo(box(70, 0, 330, 30));
            assertThat(view("group").opacity()).isOne();
            assertThat(view("group").box().clips()).isFalse();
            assertThat(root.viewAt(35, 5)).isSameAs(view("a"));
            assertThat(root.pointerDown(35, 5)).isFalse();

            root.setProps(Map.of("display", "flex"));
            advance(0);
            assertThat(box(view("b"))).isEqualTo(box(5, 35, 30, 30));
            root.setProps(Map.of());
            advance(0);
        }
    }
}
