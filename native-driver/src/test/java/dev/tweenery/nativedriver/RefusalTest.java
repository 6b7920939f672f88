package dev.tweenery.nativedriver;

import static dev.tweenery.nativedriver.Rig.js;
import static dev.tweenery.nativedriver.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest extends OnRig {
    private Rig.View view;

    /** Value 1 runs into interpolation 2, and on into sum 3, which waits for a node 8. Style 4 stands apart. */
    @BeforeEach
    void startAScene() {
        rig.value(1, 0);
        rig.value(5, 0);
        rig.node(2, "{type: 'interpolation', inputRange: [0, 1], outputRange: [0, 2]}", 1);
        rig.node(3, "{type: 'addition', input: [2, 8]}", 2);
        rig.node(4, "{type: 'style', style: {}}");
        view = rig.show(3);
        module.startAnimatingNode(1, 1, linear(6, 100, 1));
        rig.frameAt(0);
    }

    private void assertTheSceneGoesOn() {
        rig.value(8, 1);
        rig.value(9, 0);
        rig.frameAt(50);
        assertThat(view.x()).isCloseTo(101, within(1e-9));
        assertThat(rig.ends).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            createAnimatedNode | 1, {type: 'value', value: 0} | (1): there is already a node 1
            createAnimatedNode | 9, {type: 'sine'} | (9): unknown node type "sine"
            createAnimatedNode | 9 | config must be an object, but was missing
            createAnimatedNode | 9.5, {} | tag must be a whole number, but was 9.5
            createAnimatedNode | 9, {type: 'value', value: NaN} | config.value must be a finite number, but was NaN
            createAnimatedNode | 9, {type: 'value', value: 1e308, offset: 1e308} | value plus offset must be finite
            createAnimatedNode | 9, {type: 'addition', input: [1, 'x']} | config.input[1] must be a whole number
            createAnimatedNode | 9, {type: 'addition', input: [1, 9]} | the cycle 9 -> 9
            createAnimatedNode | 9, {type: 'addition', input: [1, 4]} | node 4 is a style, which node 9
            createAnimatedNode | 8, {type: 'style', style: {}} | node 8 is a style, which node 3
            createAnimatedNode | 9, {type: 'style', style: {a: 4}} | node 4 is a style, which node 9
            createAnimatedNode | 9, {type: 'modulus', input: 1, modulus: 0} | modulus must be other than zero
            createAnimatedNode | 9, {type: 'diffclamp', input: 1, min: 2, max: 1} | min must be at most max
            createAnimatedNode | 9, {type: 'interpolation', inputRange: [1, 0], outputRange: [0, 1]} | stop 0 must be at most
            createAnimatedNode | 9, {type: 'interpolation', inputRange: [0, 1], outputRange: [0]} | as long as inputRange (2)
            createAnimatedNode | 9, {type: 'interpolation', inputRange: [0, 1], outputRange: ['1 2', '3']} | as many numbers
            createAnimatedNode | 9, {type: 'interpolation', inputRange: [0, 1], extrapolateLeft: 'wrap'} | but was "wrap"
            createAnimatedNode | 9, {type: 'object', value: {a: [Infinity]}} | config.value.a[0] must be a finite number
            updateAnimatedNodeConfig | 1, {r: 5, g: 5, b: 5, a: 5} | node 1 must be a node of type "color"
            connectAnimatedNodes | 3, 1 | cannot connect 3 to 1: it would close the cycle 1 -> 2 -> 3 -> 1
            connectAnimatedNodes | 3, 2 | the cycle 2 -> 3 -> 2
            connectAnimatedNodes | 5, 2 | the interpolation 2 already has the input 1
            connectAnimatedNodes | 4, 2 | node 4 is a style
            setAnimatedNodeValue | 1, Infinity | value must be a finite number, but was Infinity
            setAnimatedNodeValue | 2, 1 | node 2 must be a value, but is a computed number
            startListeningToAnimatedNodeValue | 4 | node 4 must be a number, but is a style
            startAnimatingNode | 1, 1, {type: 'bounce'} | unknown animation type "bounce"
            startAnimatingNode | 1, 1, {type: 'frames', frames: [], toValue: 1} | a list of one number or more
            startAnimatingNode | 1, 1, {type: 'frames', frames: [1]} | config.toValue must be a finite number
            startAnimatingNode | 1, 5, {type: 'frames', frames: [1], toValue: 1} | already running on node 1
            startAnimatingNode | 2, 1, {type: 'spring', mass: 1, stiffness: -5, damping: 1} | stiffness must be positive
            startAnimatingNode | 2, 1, {type: 'decay', velocity: 1, deceleration: 1} | at least 0 and below 1, but was 1
            connectAnimatedNodeToView | 1, 3 | node 1 must be a props node
            connectAnimatedNodeToShadowNodeFamily | 7, {} | there is no node 7
            disconnectAnimatedNodeFromView | -3, 4 | is connected to view 3, not to 4
            addAnimatedEventToView | 3, 'onTap', {nativeEventPath: [], animatedValueTag: 1} | a list of 1 to 32 names
            dropAnimatedNode | 7 | there is no node 7
            finishOperationBatch | `` | no batch has been started
            explode | 1 | there is no such method
            """)
    void aBadCallIsRefusedByNameAndChangesNothing(String method, String arguments, String reason) {
        module.call(method, (List<?>) Rig.parse("[" + arguments + "]"), null);
        assertTheSceneGoesOn();
        assertThat(takeFaults()).singleElement().asString().contains(method, reason);
    }

    @Test
    void whatTheProtocolAllowsIsNoFault() {
        module.stopAnimation(77);
        module.disconnectAnimatedNodes(5, 3);
        module.removeAnimatedEventFromView(3, "onScroll", 77);
        module.stopListeningToAnimatedNodeValue(1);
        module.call("connectAnimatedNodeToShadowNodeFamily", List.of(-3, new Object()), null);
        module.queueAndExecuteBatchedOperations(List.of(20, "onAnimatedValueUpdate", 21, 1));
        assertTheSceneGoesOn();
    }

    @Test
    void aFlatArrayGoesOnAfterABadArgumentButNotAfterABadOpcode() {
        module.queueAndExecuteBatchedOperations(List.of(10, 5, "x", 10, 5, 6, 3, 5, 99, 17, 1));
        module.queueAndExecuteBatchedOperations(List.of(10, 1));
        assertTheSceneGoesOn();
        assertThat(rig.values).containsEntry(5, 6.0);
        assertThat(takeFaults())
                .containsExactly(
                        "setAnimatedNodeValue(5): value must be a finite number, but was \"x\"",
                        "queueAndExecuteBatchedOperations: the opcode at index 8 must be between 1 and 21, but was 99;"
                                + " the rest of the array is skipped",
                        "setAnimatedNodeValue(1): value must be a finite number, but was missing");
    }

    @Test
    void anEventThatLacksOneOfItsNumbersSetsNone() {
        module.addAnimatedEventToView(3, "onPan", js("{nativeEventPath: ['x'], animatedValueTag: 1}"));
        module.addAnimatedEventToView(3, "onPan", js("{nativeEventPath: ['y'], animatedValueTag: 5}"));
        rig.driver.commit();
        assertThat(rig.driver.dispatchEvent(3, "topPan", Map.of("x", 1))).isFalse();
        assertThat(takeFaults())
                .containsExactly("dispatchEvent(3): payload.y must be a finite number, but was missing");
        assertTheSceneGoesOn();
    }

    @Test
    void oneViewTakesAThousandMappingsAndOneValueTenThousandAnimations() {
        for (int i = 0; i <= 1000; i++) {
            module.addAnimatedEventToView(3, "onPan", Map.of("nativeEventPath", List.of("x"), "animatedValueTag", 5));
        }
        for (int i = 0; i <= 10_000; i++) {
            module.startAnimatingNode(2 + i, 5, linear(6, 1, 1));
        }
        assertTheSceneGoesOn();
        assertThat(takeFaults())
                .containsExactly(
                        "addAnimatedEventToView(3): there may be at most 1000 event mappings of one view at a time",
                        "startAnimatingNode(10002): there may be at most 10000 animations of one value at a time");
    }

    @Test
    void aConfigPastALimitIsRefusedEvenIfItHoldsItself() {
        List<Object> endless = new ArrayList<>();
        endless.add(endless);
        module.createAnimatedNode(9, Map.of("type", "object", "value", endless));
        List<?> wide = Collections.nCopies(90_000, Collections.nCopies(90_000, 1));
        module.createAnimatedNode(9, Map.of("type", "object", "value", wide));
        module.startAnimatingNode(2, 1, linear(100_000, 1, 1));
        assertTheSceneGoesOn();
        assertThat(takeFaults())
                .satisfiesExactly(
                        fault -> assertThat(fault).endsWith("nests more than 32 deep"),
                        fault -> assertThat(fault).endsWith("the size of 1000000 numbers"),
                        fault -> assertThat(fault).endsWith("at most 100000 entries, but had 100001"));
    }
}
