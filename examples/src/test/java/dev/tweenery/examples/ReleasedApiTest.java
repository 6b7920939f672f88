package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the public API to that of the last release, but for the breaks that the changelog owns up to. */
public class ReleasedApiTest {
    @Test
    void everyBreakSinceTheLastReleaseHasAnUpgradeStep() throws IOException {
        SortedSet<String> present = ApiListing.of(Library.ALL.stream()
                .flatMap(library -> library.classes().stream()
                        .filter(type -> library.exported().contains(type.getPackageName())))
                .map(JavaClass::reflect));
        // A release copies this over the listing that it was compared with.
        Files.write(Path.of("target/released-api.txt"), present);
        List<String> released = Project.read(Path.of("src/test/resources/released-api.txt"))
                .lines()
                .filter(line -> System.getProperty("no.react") == null || !line.startsWith("react."))
                .toList();
        assertThat(released).hasSizeGreaterThan(1000);

        assertThat(unlisted(released, present, Project.read(Project.ROOT.resolve("CHANGELOG.md"))))
                .as("breaks whose type and member no row of the newest \"Upgrading\" in CHANGELOG.md names")
                .isEmpty();
    }

    @Test
    void aBreakNeedsItsTypeAndItsMemberInOneRowOfTheNewestVersion() {
        List<String> released =
                List.of("a.Run - is a class", "a.Run stop () void", "a.Old - is a class", "a.Old go () void");
        Set<String> present = Set.of("a.Run - is a class");
        String older = "\n## 1.0\n\n### Upgrading\n| `Run.stop` and `Old` have gone |";

        assertThat(unlisted(released, present, "\n## 2.0\n\n### Upgrading\n| `Run` |\n| `stop` |" + older))
                .containsExactly("a.Run stop () void", "a.Old - is a class", "a.Old go () void");
        assertThat(unlisted(released, present, older)).isEmpty();
    }

    @Test
    void aMethodThatSubtypesMustNowImplementIsABreak() {
        assertThat(ApiListing.breaks(asOneType(Before.class), Set.copyOf(asOneType(Widened.class))))
                .isEmpty();
        assertThat(ApiListing.breaks(asOneType(Before.class), Set.copyOf(asOneType(Broken.class))))
                .containsExactly("T size () int", "T close () must be implemented", "T size () must be implemented");
    }

    private static List<String> asOneType(Class<?> type) {
        return ApiListing.of(Stream.of(type)).stream()
                .map(line -> "T" + line.substring(line.indexOf(' ')))
                .toList();
    }

    private static List<String> unlisted(List<String> released, Set<String> present, String changelog) {
        String newest = changelog.split("\n## ", -1)[1];
        List<List<String>> rows = newest.lines()
                .dropWhile(line -> !line.startsWith("### Upgrading"))
                .map(row -> Arrays.asList(row.split("\\W+")))
                .toList();
        Set<String> types =
                Set.copyOf(present.stream().map(ReleasedApiTest::typeOf).toList());
        return ApiListing.breaks(released, present).stream()
                .filter(line -> rows.stream().noneMatch(row -> row.containsAll(namesOf(line, types))))
                .toList();
    }

    /** What a row must name. The members of a type that has gone go without saying. */
    private static List<String> namesOf(String line, Set<String> types) {
        String simpleName = typeOf(line).replaceAll(".*[.$]", "");
        if (line.endsWith(ApiListing.ABSTRACT)) {
            return List.of(simpleName, "implement");
        }
        String member = line.split(" ", -1)[1];
        return member.equals(ApiListing.WHOLE) || !types.contains(typeOf(line))
                ? List.of(simpleName)
                : List.of(simpleName, member);
    }

    private static String typeOf(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    public interface Before {
        default int size() {
            return 0;
        }
    }

    public interface Widened extends Before {
        default void close() {}
    }

    public interface Broken {
        long size();

        void close();
    }
}
