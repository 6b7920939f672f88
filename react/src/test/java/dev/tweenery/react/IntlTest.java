package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class IntlTest extends RootFixture {
    @Test
    void itAgreesWithNode() throws IOException {
        List<String[]> cases = Files.readAllLines(Path.of("src/test/js/intl.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ⇒ ", 2))
                .toList();
        String calls =
                cases.stream().map(pair -> "show(() => " + pair[0] + ");\n").collect(Collectors.joining());
        run("""
                const date = new Date(Date.UTC(2026, 2, 5, 14, 7, 9, 45));
                const show = (find) => { try { console.log(String(find())); } catch (error) { console.log(error.name); } };
                export default () => null;
                """ + calls);
        assertThat(logged).hasSameSizeAs(cases);
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < cases.size(); i++) {
                softly.assertThat(logged.get(i)).as(cases.get(i)[0]).isEqualTo(cases.get(i)[1]);
            }
        });
    }

    @Test
    void anOptionThatTheJdkHasNoDataForIsNamed() {
        run("console.log((5).toLocaleString('en', {style: 'unit', unit: 'meter'})); export default () => null;");
        assertThat(logged).containsExactly("5 meter");
        assertThat(takeWarnings()).containsExactly("App.jsx:1: the Intl option style: unit is not supported");
    }
}
