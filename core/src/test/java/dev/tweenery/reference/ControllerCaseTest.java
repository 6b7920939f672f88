package dev.tweenery.reference;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows that the comparison with Flutter can fail. */
class ControllerCaseTest {
    @ParameterizedTest
    @ValueSource(strings = {"listener-throws", "train-hopping", "ticker"})
    void changingAnyOneExpectationFailsTheCase(String id) {
        JsonNode entry = bundled(id);
        new ControllerCase(entry).check();
        entry.get("steps").forEach(step -> spoilEachField((ObjectNode) step.get("expect"), entry));
    }

    @ParameterizedTest
    @ValueSource(strings = {"do", "on", "unheardOf"})
    void aStepThatCannotBeRunFailsEvenWhereAnErrorIsExpected(String field) {
        JsonNode entry = bundled("missing-duration");
        ((ObjectNode) entry.get("steps").get(0)).put(field, "wobble");
        assertFails(entry, field);
    }

    private static void spoilEachField(ObjectNode node, JsonNode entry) {
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            JsonNode original = field.getValue();
            if (original instanceof ObjectNode child) {
                spoilEachField(child, entry);
            } else {
                field.setValue(spoilt(original, node));
                assertFails(entry, field.getKey());
                field.setValue(original);
            }
        }
    }

    private static JsonNode spoilt(JsonNode value, ObjectNode factory) {
        if (value instanceof ArrayNode array) {
            return array.deepCopy().add(0);
        } else if (value.isInt()) {
            return factory.numberNode(value.intValue() + 1);
        } else if (value.isNumber()) {
            return factory.numberNode(value.doubleValue() + 1e-7);
        }
        return value.isBoolean() ? factory.booleanNode(!value.booleanValue()) : factory.textNode("other");
    }

    private static void assertFails(JsonNode entry, String field) {
        assertThatThrownBy(() -> new ControllerCase(entry).check(), field).isInstanceOf(AssertionError.class);
    }

    private static JsonNode bundled(String id) {
        return ReferenceData.load(new File("src/test/resources/flutter"), "controller.json")
                .get("cases")
                .valueStream()
                .filter(entry -> entry.get("id").asText().equals(id))
                .findAny()
                .orElseThrow();
    }
}
