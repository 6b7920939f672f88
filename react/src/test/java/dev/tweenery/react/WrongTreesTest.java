package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.script.Place;
import dev.tweenery.react.tree.TreeException;
import dev.tweenery.react.tree.TreeListener;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.tree.ViewTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A fault here does not fail a test; it ends the JVM. */
class WrongTreesTest extends RootFixture {
    private static final List<String> STYLES = List.of(
            "width",
            "height",
            "minWidth",
            "maxWidth",
            "minHeight",
            "maxHeight",
            "flex",
            "flexGrow",
            "flexShrink",
            "flexBasis",
            "aspectRatio",
            "margin",
            "marginLeft",
            "padding",
            "paddingTop",
            "borderWidth",
            "gap",
            "left",
            "right",
            "top",
            "bottom",
            "position",
            "flexDirection",
            "flexWrap",
            "alignItems",
            "alignSelf",
            "alignContent",
            "justifyContent",
            "display",
            "overflow",
            "direction",
            "boxSizing",
            "fontSize",
            "transform",
            "text");
    private static final List<Object> VALUES = List.of(
            0.0,
            1.0,
            -1.0,
            37.0,
            1e-6,
            1e-40,
            1e6,
            -1e30,
            1e300,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            "auto",
            "50%",
            "100%",
            "-900%",
            "1e9%",
            "1e-30%",
            "absolute",
            "static",
            "row",
            "row-reverse",
            "wrap",
            "wrap-reverse",
            "baseline",
            "stretch",
            "space-around",
            "space-between",
            "none",
            "scroll",
            "rtl",
            "content-box",
            true,
            List.of(1.0),
            Map.of());

    @Test
    void viewsInsideTextAndTextOutsideItAreReported() {
        run("export default () => <Text>a<View><Text>b</Text></View><Image /></Text>;");
        assertThat(texts()).containsExactly("a");
        assertThat(takeWarnings()).containsExactly("App.jsx:1: a view or an image inside a <Text> is not shown");
    }

    @Test
    void aTreeThatIsTooDeepOrGrowsWithoutBoundIsRefused() {
        String nest =
                "const nest = (n, style) => n ? <View style={style}>{nest(n - 1, style)}</View> : <Text>deep</Text>;";
        run(nest + "export default () => nest(198, {padding: 0.5});");
        assertThat(texts()).containsExactly("deep");

        run(nest + "export default () => nest(1000);");
        assertThat(takeError().toString()).contains("App.jsx:1: ", "nested at most 200 deep");

        run(nest + "export default () => nest(30, {width: '10000%', margin: '-5000%'});");
        assertThat(takeError().message()).contains("too large to lay out");
        root.resize(10, 10, 1);
        assertThat(root.view().childCount()).isZero();
    }

    @Test
    @Tag("slow")
    void anyChangesWithAnyStylesLeaveFiniteBoxes() {
        int laidOut = 0;
        for (int seed = 0; seed < Integer.getInteger("trees", 2000); seed++) {
            Random random = new Random(seed);
            ViewTree tree = new ViewTree(animator, layer, Map.of(), true, new Deaf());
            tree.resize(400, 400, 1 + random.nextInt(3));
            try {
                for (int tag = 2; tag < 40; tag++) {
                    change(tree, tag, random);
                    tree.layOut();
                    laidOut++;
                }
                assertThat(all(tree.root()).flatMap(view -> box(view).stream())).allMatch(Double::isFinite);
            } catch (TreeException refused) {
                assertThat(refused).hasMessageContaining("too large");
            } finally {
                tree.close();
            }
        }
        assertThat(laidOut).isGreaterThan(40_000);
    }

    private static void change(ViewTree tree, int tag, Random random) {
        Map<String, Object> props = new HashMap<>();
        for (int i = random.nextInt(30); i > 0; i--) {
            props.put(STYLES.get(random.nextInt(STYLES.size())), VALUES.get(random.nextInt(VALUES.size())));
        }
        int other = Math.max(1, tag - 1 - random.nextInt(5));
        switch (random.nextInt(12)) {
            case 0 -> tree.remove(other);
            case 1 -> tree.move(other, random.nextInt(tag));
            case 2 -> tree.update(other, props);
            default -> {
                String type = List.of("View", "View", "View", "View", "ScrollView", "Text", "#text")
                        .get(random.nextInt(7));
                tree.create(tag, type, tree.find(other) == null ? 1 : other, random.nextInt(tag), props, Place.NOWHERE);
            }
        }
    }

    private static final class Deaf implements TreeListener {
        @Override
        public void event(ViewNode view, String handler, Map<String, ?> payload) {}

        @Override
        public void laidOut(List<List<Double>> boxes) {}

        @Override
        public void failed(Throwable failure) {
            throw new AssertionError(failure);
        }

        @Override
        public void warn(String message, Place place) {}

        @Override
        public void error(String message, Place place, boolean fatal) {}
    }
}
