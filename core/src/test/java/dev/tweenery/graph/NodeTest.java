package dev.tweenery.graph;

import static dev.tweenery.Rig.linear;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.animation.Animation;
import dev.tweenery.animation.Tween;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Matrix4;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NodeTest {
    private final Rig rig = new Rig();
    private final Graph graph = rig.animator.graph();
    private final AnimatedDouble x = rig.animator.value(0);
    private final Box box = new Box();

    private List<Double> sweep(NumberNode node, double... inputs) {
        List<Double> read = new ArrayList<>();
        List<Double> written = new ArrayList<>();
        for (double input : inputs) {
            x.set(input);
            read.add(node.get());
        }
        Subscription binding = node.bind(box, Box.X);
        for (double input : inputs) {
            x.set(input);
            rig.step(1);
            written.add(box.x);
        }
        binding.close();
        assertThat(written).as("a bound node agrees with one read on demand").isEqualTo(read);
        return read;
    }

    @Test
    void interpolationExtendsClampsOrPassesThrough() {
        InputRange range = InputRange.of(0, 10);
        assertThat(sweep(x.interpolate(range, 100, 200), -5, 5, 15)).containsExactly(50.0, 150.0, 250.0);
        assertThat(sweep(x.interpolate(range.clamped(), 100, 200), -5, 5, 15)).containsExactly(100.0, 150.0, 200.0);
        assertThat(sweep(x.interpolate(range.outside(Extrapolation.IDENTITY, Extrapolation.CLAMP), 100, 200), -5, 15))
                .containsExactly(-5.0, 200.0);
    }

    @Test
    void easingAppliesWithinEachSegmentOnly() {
        assertThat(sweep(x.interpolate(InputRange.of(0, 2, 4).eased(t -> t * t), 0, 8, 0), -1, 1, 3))
                .containsExactly(-4.0, 2.0, 6.0);
    }

    @Test
    void aSegmentOfNoWidthGivesItsLowerOutputOnTheKnot() {
        assertThat(sweep(x.interpolate(InputRange.of(0, 0, 1), 0, 0, 1), 0)).containsExactly(0.0);
        assertThat(sweep(x.interpolate(InputRange.of(1, 1), 5, 7), 0, 1, 2)).containsExactly(5.0, 5.0, 7.0);
    }

    @Test
    void infiniteEndsCountInWholeUnits() {
        double infinity = Double.POSITIVE_INFINITY;
        assertThat(sweep(x.interpolate(InputRange.of(10, infinity), 5, infinity), 12))
                .containsExactly(7.0);
        assertThat(sweep(x.interpolate(InputRange.of(-infinity, 0), -infinity, 0), -3))
                .containsExactly(-3.0);
    }

    @Test
    void divisionByZeroIsZeroAndModuloHasTheSignOfItsModulus() {
        assertThat(sweep(rig.animator.value(10).dividedBy(x), 0, 5)).containsExactly(0.0, 2.0);
        assertThat(sweep(x.modulo(5), -1, 7)).containsExactly(4.0, 2.0);
        assertThat(sweep(x.plus(1).times(x).minus(2), 3)).containsExactly(10.0);
    }

    @Test
    void diffClampFollowsChangesEvenWhileUnobserved() {
        NumberNode header = x.diffClamp(0, 50);
        x.set(100);
        rig.step(1);
        x.set(90);
        rig.step(1);
        assertThat(header.get()).isEqualTo(40);
    }

    @Test
    void coloursStayInRangeAndTextsMixTheirNumbers() {
        ColorNode color = x.interpolateColor(
                InputRange.UNIT, ColorSpace.STRAIGHT_SRGB, Rgba.ofArgb(0xFFFF0000), Rgba.ofArgb(0xFF0000FF));
        Node<String> path = x.interpolateText(InputRange.UNIT, "M10-5 50%", "M20 5 100%");
        x.set(1.5);
        assertThat(color.argb()).isEqualTo(0xFF0000FF);
        assertThat(path.value()).isEqualTo("M25+10 125%");
        assertThat(graph.color(x.times(1000), x.times(-1), x.times(10), x).argb())
                .isEqualTo(0xFFFF000F);
    }

    @Test
    void theLastOperationOfATransformActsFirst() {
        x.set(Math.PI / 2);
        Matrix4 matrix = graph.transform()
                .then(TransformOp.TRANSLATE_X, 10)
                .then(TransformOp.ROTATE, x)
                .then(TransformOp.TRANSLATE_X, 3)
                .then(TransformOp.SCALE, 2)
                .value();
        assertThat(matrix.toArray())
                .containsExactly(new double[] {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 10, 3, 0, 1}, within(1e-12));
    }

    @Test
    void propsFlattenStylesAndWriteOnlyWhatChanged() {
        Map<String, Object> view = new HashMap<>();
        graph.props(Map.of(
                        "style",
                                graph.style(
                                        Map.of("transform", graph.transform().then(TransformOp.SCALE, x))),
                        "still", rig.animator.value(7),
                        "points", graph.object(List.of(1, Map.of("y", x)))))
                .bind(view, Map::put);
        assertThat(view).containsOnlyKeys("transform", "still", "points");
        view.clear();
        x.set(2);
        rig.step(1);
        assertThat(view)
                .isEqualTo(Map.of(
                        "transform", List.of(new TransformStep("scale", 2.0)), "points", List.of(1, Map.of("y", 2.0))));
    }

    @Test
    void offsetsAddToTheValueAndRunsMoveTheValueAlone() {
        x.setOffset(10);
        x.animateTo(4, linear(100));
        rig.step(0, 50);
        assertThat(x.get()).isEqualTo(12);
        x.extractOffset();
        assertThat(x.offset()).isEqualTo(12);
        x.set(1);
        x.flattenOffset();
        assertThat(List.of(x.get(), x.offset())).containsExactly(13.0, 0.0);
    }

    @Test
    void aControllerFeedsANodeAndANodeFeedsATween() {
        AnimationController controller = new AnimationController(rig.animator, ofMillis(100));
        NumberNode doubled = graph.input(controller).times(2);
        Animation<Double> tweened = Tween.of(0.0, 10.0).animate(doubled.asAnimation());
        List<Double> heard = new ArrayList<>();
        tweened.addListener(() -> heard.add(tweened.value()));
        controller.forward();
        rig.step(0, 25);
        assertThat(heard).endsWith(5.0);
    }

    @Test
    void aFollowerKeepsMovingWithItsLeaderUntilItIsSet() {
        AnimatedDouble follower = rig.animator.value(0);
        follower.follow(x, Motion.spring(new Spring(1, 400, 40)));
        x.animateTo(1000, linear(2000));
        for (int frame = 0; frame <= 1000; frame++) {
            rig.step(1);
        }
        // A spring trails a steady leader by velocity * damping / stiffness.
        assertThat(x.get() - follower.get()).isCloseTo(50, within(0.5));
        rig.settle();
        assertThat(follower.get()).isEqualTo(1000);
        follower.set(3);
        x.set(0);
        rig.settle();
        assertThat(follower.get()).isEqualTo(3);
    }

    @Test
    void aResultThatIsNotFiniteIsReportedAndNeverWritten() {
        x.map(Math::sqrt).bind(box, Box.X);
        x.set(4);
        rig.step(1);
        x.set(-1);
        rig.step(1);
        assertThat(box.x).isEqualTo(2);
        assertThat(rig.errors).singleElement().asString().contains("must be finite, but was NaN");
    }

    @Test
    void badNodesAreRefusedByName() {
        assertThatThrownBy(() -> InputRange.of(1, 0)).hasMessage("stop 0 must be at most stop 1 (0), but was 1");
        assertThatThrownBy(() -> x.interpolate(InputRange.UNIT, 1, 2, 3)).hasMessageContaining("number of outputs");
        assertThatThrownBy(() -> x.interpolateText(InputRange.UNIT, "1 2", "3")).hasMessageContaining("\"3\" holds 1");
        assertThatThrownBy(() -> x.plus(new Rig().animator.value(1))).hasMessageContaining("stand-alone animator");
    }
}
