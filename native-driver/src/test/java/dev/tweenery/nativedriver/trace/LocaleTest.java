package dev.tweenery.nativedriver.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocaleTest {
    private static final String ACCENTS_AND_FAULTS = """
            {"op":"createAnimatedNode","args":[901,{"type":"value","value":1234.5}]}
            {"op":"createAnimatedNode","args":[902,{"type":"props","props":{"İçerik größe":901}}]}
            {"op":"connectAnimatedNodeToView","args":[902,903]}
            {"op":"createAnimatedNode","args":[1234.5,{}]}
            {"op":"createAnimatedNode","args":[904,{"type":"DIVISION"}]}
            {"op":"frame","args":[4000000000000000]}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void theDefaultLocaleChangesNoResultAndNoFault(String language) throws IOException {
        String trace =
                Files.readString(RecordedTracesTest.BUNDLED.resolve("interpolate-strings.jsonl")) + ACCENTS_AND_FAULTS;
        Replay plain = Replay.of(trace);
        assertThat(plain.faults()).hasSize(2);
        assertThat(plain.frames()).last().asString().contains("\"İçerik größe\":1234.5");

        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(Replay.of(trace)).isEqualTo(plain);
        } finally {
            Locale.setDefault(before);
        }
    }
}
