package dev.tweenery.reference;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FlutterReferenceControllerTest {
    private final JsonNode data = ReferenceData.load("controller.json");

    @TestFactory
    Stream<DynamicTest> aScriptPlaysAsItDoesInFlutter() {
        return ReferenceData.tests(data.get("cases"), entry -> new ControllerCase(entry).check());
    }

    @TestFactory
    Stream<DynamicTest> whatFlutterRefusesIsRefused() {
        return ReferenceData.tests(data.get("errors"), entry -> {
            ReferenceData.allowFields(entry, "id", "object");
            assertThatIllegalArgumentException().isThrownBy(() -> new ControllerScene().create(entry.path("object")));
        });
    }
}
