package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest extends OnRig {
    private static final String DOUBLING = "{type: 'interpolation', inputRange: [0, 1], outputRange: [0, 2]}";

    private List<Double> outputsFor(Rig.View view, double... inputs) {
        List<Double> outputs = new ArrayList<>();
        for (double input : inputs) {
            module.setAnimatedNodeValue(1, input);
            rig.frame();
            outputs.add(view.x());
        }
        return outputs;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [0, 0, 1]         | [0, 0, 1]         |   0 |   0
            [-Infinity, 0]    | [-Infinity, 0]    |  -7 |  -7
            [10, Infinity]    | [1, Infinity]     |  15 |   6
            [0, 1, Infinity]  | [0, 5, 5]         | 900 |   5
            [-Infinity, 0, 1] | [3, 3, 4]         |  -9 |   3
            """)
    void aRangeMayHaveAStepOrAnInfiniteEnd(String inputs, String outputs, double input, double output) {
        rig.value(1, 0);
        rig.node(2, "{type: 'interpolation', inputRange: " + inputs + ", outputRange: " + outputs + "}", 1);
        assertThat(outputsFor(rig.show(2), input)).containsExactly(output);
    }

    @Test
    void aScriptMayListenToInterpolationsOfColoursAndTexts() {
        rig.value(1, 0);
        rig.node(
                2,
                "{type: 'interpolation', inputRange: [0, 1], outputRange: [-16777216, -16777016], outputType: 'color'}",
                1);
        rig.node(3, "{type: 'interpolation', inputRange: [0, 1], outputRange: ['0px', '8px']}", 1);
        module.startListeningToAnimatedNodeValue(2);
        module.startListeningToAnimatedNodeValue(3);
        module.setAnimatedNodeValue(1, 0.5);
        rig.frame();
        assertThat(rig.values).isEqualTo(Map.of(2, (double) 0xFF000064));

        module.stopListeningToAnimatedNodeValue(2);
        module.stopListeningToAnimatedNodeValue(3);
        module.setAnimatedNodeValue(1, 1);
        rig.frame();
        assertThat(rig.values).isEqualTo(Map.of(2, (double) 0xFF000064));
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aDivisionByZeroIsZeroAndRecovers() {
        rig.value(1, 0);
        rig.value(2, 10);
        rig.node(3, "{type: 'division', input: [2, 1]}", 1, 2);
        assertThat(outputsFor(rig.show(3), 0, 5)).containsExactly(0.0, 2.0);
    }

    @Test
    void aDiffClampAddsUpChanges() {
        rig.value(1, 0);
        rig.node(2, "{type: 'diffclamp', input: 1, min: 0, max: 50}", 1);
        assertThat(outputsFor(rig.show(2), 0, 100, 90)).containsExactly(0.0, 50.0, 40.0);
    }

    @Test
    void theJoinOfADiamondIsReportedOnceAFrameAndNotOnSubscription() {
        List<Double> heard = new ArrayList<>();
        Rig listening = new Rig() {
            @Override
            public void valueUpdated(int tag, double value, double offset) {
                heard.add(value);
            }
        };
        listening.value(1, 0);
        listening.node(2, DOUBLING, 1);
        listening.node(3, "{type: 'addition', input: [1, 2]}", 1, 2);
        listening.frame();
        listening.module.startListeningToAnimatedNodeValue(3);
        listening.frame();
        listening.module.setAnimatedNodeValue(1, 5);
        listening.frame();
        listening.frame();
        assertThat(heard).containsExactly(15.0);
    }

    @Test
    void aDisconnectedInterpolationKeepsItsValueAndTakesAnotherParent() {
        rig.value(1, 3);
        rig.value(2, 4);
        rig.node(3, DOUBLING, 1);
        Rig.View view = rig.show(3);
        module.disconnectAnimatedNodes(1, 3);
        assertThat(outputsFor(view, 100)).containsExactly(6.0);
        module.connectAnimatedNodes(2, 3);
        assertThat(outputsFor(view, 100)).containsExactly(8.0);
    }

    @Test
    void aNodeThatHasNeverBeenUpdatedCanBeRead() {
        rig.value(1, 3);
        rig.node(2, DOUBLING, 1);
        module.getValue(2);
        rig.frame();
        assertThat(rig.values).containsEntry(2, 6.0);
    }

    @Test
    void whatReadsADroppedNodeKeepsItsLastValue() {
        rig.value(1, 1);
        rig.value(2, 10);
        rig.node(3, "{type: 'addition', input: [1, 2]}", 1, 2);
        Rig.View view = rig.show(3);
        module.dropAnimatedNode(2);
        module.connectAnimatedNodes(1, 2);
        assertThat(outputsFor(view, 5)).containsExactly(15.0);
        assertThat(takeFaults()).containsExactly("connectAnimatedNodes(1): there is no node 2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChainAHundredThousandDeepWorksBuiltFromEitherEnd(boolean downwards) {
        int depth = 100_000;
        rig.value(0, 1);
        for (int i = 1; i <= depth; i++) {
            int tag = downwards ? i : depth + 1 - i;
            module.createAnimatedNode(tag, Map.of("type", "addition", "input", List.of(tag - 1, 0)));
        }
        for (int i = 1; i <= depth; i++) {
            int tag = downwards ? i : depth + 1 - i;
            module.connectAnimatedNodes(tag - 1, tag);
        }
        Rig.View view = rig.show(depth);
        module.connectAnimatedNodes(depth, 1);
        rig.frame();
        assertThat(view.x()).isEqualTo(depth + 1);
        assertThat(takeFaults())
                .singleElement()
                .asString()
                .contains("-> 12 -> (99976 more) -> 99989 ->")
                .endsWith("100000 -> 1");
        module.setAnimatedNodeValue(0, 2);
        rig.frame();
        assertThat(view.x()).isEqualTo(2 * (depth + 1));
    }

    @Test
    void aNodePastTheLimitIsRefusedUntilAnotherIsDropped() {
        Map<String, Object> config = js("{type: 'value', value: 0}");
        for (int tag = 0; tag <= TaggedGraph.MAX_NODES; tag++) {
            module.createAnimatedNode(tag, config);
        }
        module.dropAnimatedNode(0);
        module.createAnimatedNode(TaggedGraph.MAX_NODES, config);
        rig.frame();
        assertThat(takeFaults())
                .containsExactly("createAnimatedNode(250000): there may be at most 250000 nodes at a time");
    }
}
