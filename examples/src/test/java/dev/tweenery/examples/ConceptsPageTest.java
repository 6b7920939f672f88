package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the tables of docs/concepts.md to the code. */
class ConceptsPageTest {
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    @ParameterizedTest
    @CsvSource({"swing, 1", "javafx, 2", "gdx, 3"})
    void aToolkitsColumnNamesAllItsClassesAndPropertiesAndNoOthers(String toolkit, int column) {
        List<JavaClass> classes = publicClasses("dev.tweenery." + toolkit).toList();
        Stream<String> properties = classes.stream()
                .filter(type -> type.getSimpleName().endsWith("Properties"))
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaField::getName);

        assertThat(rows("| Idea |")
                        .takeWhile(row -> !row.get(0).contains("In other libraries"))
                        .flatMap(row -> names(row.get(column))))
                .hasSameElementsAs(Stream.concat(classes.stream().map(JavaClass::getSimpleName), properties)
                        .toList());
    }

    @Test
    void eachImportIsInItsPackage() {
        assertThat(rows("| Package | Classes |"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(names(row.get(0)).flatMap(ConceptsPageTest::publicClasses))
                        .extracting(JavaClass::getSimpleName)
                        .containsAll(names(row.get(1)).toList()));
    }

    private static Stream<JavaClass> publicClasses(String packageName) {
        return Library.ALL.stream()
                .flatMap(library -> library.classes().stream())
                .filter(type -> type.getPackageName().equals(packageName))
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    private static Stream<List<String>> rows(String header) {
        return Project.read(Project.ROOT.resolve("docs/concepts.md"))
                .lines()
                .dropWhile(line -> !line.startsWith(header))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> List.of(line.substring(1).split("\\|", -1)));
    }

    private static Stream<String> names(String cell) {
        return CODE.matcher(cell).results().map(match -> match.group(1));
    }
}
