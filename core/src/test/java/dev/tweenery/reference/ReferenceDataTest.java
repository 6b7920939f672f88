package dev.tweenery.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference tests must be able to fail. */
class ReferenceDataTest {
    private static final String CURVES = "{'schema':'flutter-curves/1','cases':[{'id':'a'}],'errors':[]}";

    @TempDir
    File folder;

    @Test
    void aFolderWithOneKindOfFileRunsThatKindWhateverItsName() throws IOException {
        write("more.json", "\uFEFF" + CURVES + "\r\n");
        assertThat(ReferenceData.load(folder, "curves.json").get("cases")).hasSize(1);
        assertThat(ReferenceData.load(folder, "tweens.json").get("cases")).isEmpty();
    }

    @Test
    void aMissingOrEmptyFolderFails() {
        assertThatThrownBy(() -> ReferenceData.folder(new File(folder, "absent").getPath()))
                .hasMessageContaining("no reference folder");
        assertThatThrownBy(() -> ReferenceData.load(folder, "curves.json")).hasMessageContaining("JSON files");
    }

    @Test
    void aRelativePathIsFoundFromTheRootOrFromTheModule() {
        assertThat(new File(ReferenceData.folder("core/src/test/resources/flutter"), "curves.json"))
                .exists();
        assertThat(new File(ReferenceData.folder("src/test/resources/flutter"), "curves.json"))
                .exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'schema':'flutter-curves/2','cases':[{}]}",
                "{'schema':'flutter-curves/1','cases':[],'errors':[]}",
                "{'schema':'flutter-curves/1','cases':[{}],'extras':[{}]}",
                "{'schema':",
                ""
            })
    void aFileThatCannotBeRunFails(String text) throws IOException {
        write("curves.json", CURVES);
        write("other.json", text);
        assertThatThrownBy(() -> ReferenceData.load(folder, "curves.json")).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'curve':'linear','t':[0.5],'flutter':[0.50000001]}",
                "{'curve':'linear','t':[0.5],'flutter':['NaN']}",
                "{'curve':'linear','t':[],'flutter':[]}",
                "{'curve':'linear','t':[0.5],'flutter':[0.5],'quirks':['new']}",
                "{'curve':'linear','t':[0.5],'flutter':[0.5],'slope':[1]}",
                "{'curve':{'type':'sawTooth','count':1,'phase':0},'t':[0.5],'flutter':[0.5]}"
            })
    void aCurveCaseThatIsWrongOrNotUnderstoodFails(String text) throws IOException {
        JsonNode entry = json(text);
        assertThatThrownBy(() -> FlutterReferenceCurvesTest.checkCase(entry)).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'curve':'wobble','t':2}", "{'curve':{'type':'wobble'}}", "{'curve':'linear','t':0.5}"})
    void anErrorCasePassesOnlyIfTheEngineRefusesIt(String text) throws IOException {
        JsonNode entry = json(text);
        assertThatThrownBy(() -> FlutterReferenceCurvesTest.checkError(entry)).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'x':[2],'isDone':[true]",
                "'x':[1],'isDone':[false]",
                "'x':[1],'isDone':[true],'derived':{'firstDoneFrame':null}",
                "'x':[1],'isDone':[true],'derived':{'energy':2}"
            })
    void aSimulationCaseThatIsWrongOrNotUnderstoodFails(String fields) throws IOException {
        String fall =
                "{'simulation':{'type':'gravity','acceleration':2,'distance':0,'endDistance':1,'velocity':0},'t':[1],'dx':[2],";
        FlutterReferenceSimulationsTest.checkCase(json(fall + "'x':[1],'isDone':[true]}"));
        JsonNode entry = json(fall + fields + "}");
        assertThatThrownBy(() -> FlutterReferenceSimulationsTest.checkCase(entry))
                .isInstanceOf(AssertionError.class);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.toPath().resolve(name), text.replace('\'', '"'));
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text.replace('\'', '"'));
    }
}
