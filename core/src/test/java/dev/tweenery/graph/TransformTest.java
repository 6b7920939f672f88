package dev.tweenery.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Allocation;
import dev.tweenery.Rig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TransformTest {
    private final Rig rig = new Rig();
    private final Graph graph = rig.animator.graph();
    private final AnimatedDouble x = rig.animator.value(1);

    @Test
    void buildingCostsInProportionToTheCount() {
        assertThat(Allocation.of(() -> shifts(20_000).value()))
                .isLessThan(20 * Allocation.of(() -> shifts(2_000).value()));
    }

    @Test
    void aLongListKeepsItsOrderAndFollowsItsFirstAmount() {
        TransformNode stem = shifts(20_000);
        double[] shift = new double[2];
        stem.then(TransformOp.TRANSLATE_X, 5).bind(shift, (out, matrix) -> out[0] = matrix[12]);
        stem.bind(shift, (out, matrix) -> out[1] = matrix[12]);
        x.animateTo(11, Rig.linear(1_000_000));
        rig.step(0, 100_000);
        assertThat(shift).containsExactly(new double[] {40_010, 40_000}, within(1e-6));
        assertThat(rig.steadyBytes()).isZero();
    }

    @Test
    void aViewIsGivenALongListFlat() {
        Map<String, Object> view = new HashMap<>();
        graph.props(Map.of("transform", shifts(200))).bind(view, Map::put);
        x.set(3);
        rig.step(1);
        List<TransformStep> expected = new ArrayList<>(List.of(new TransformStep("scale", 3.0)));
        for (int i = 0; i < 200; i++) {
            expected.add(new TransformStep("translateX", 1.0));
        }
        assertThat(view).containsEntry("transform", expected);
    }

    private TransformNode shifts(int count) {
        TransformNode node = graph.transform().then(TransformOp.SCALE, x);
        for (int i = 0; i < count; i++) {
            node = node.then(TransformOp.TRANSLATE_X, 1);
        }
        return node;
    }
}
