package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Link;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A tutorial or a recipe links to the files of its program, and shows all of them but the package's name. */
class WholeProgramsTest {
    static Stream<Path> pages() {
        return Stream.of("docs/tutorials", "docs/recipes")
                .flatMap(folder -> Project.files(Project.ROOT.resolve(folder), ".md").stream())
                .filter(page -> !page.endsWith("README.md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsBlocksAddUpToItsProgram(Path page) {
        List<List<String>> files = MarkdownTest.nodes(page, Link.class)
                .map(Link::getDestination)
                .filter(link -> link.matches(".*\\.(java|jsx)"))
                .distinct()
                .map(link -> lines(Project.read(page.resolveSibling(link))))
                .toList();
        List<List<String>> blocks = MarkdownTest.nodes(page, FencedCodeBlock.class)
                .filter(block -> block.getInfo().matches("java|jsx"))
                .map(block -> lines(block.getLiteral()))
                .toList();

        assertThat(blocks.stream().flatMap(List::stream))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        files.stream().flatMap(List::stream).toList());
        assertThat(blocks).allMatch(block -> files.stream().anyMatch(file -> hasInOrder(file, block)));
    }

    private static boolean hasInOrder(List<String> file, List<String> block) {
        int found = 0;
        for (String line : file) {
            if (found < block.size() && line.equals(block.get(found))) {
                found++;
            }
        }
        return found == block.size();
    }

    private static List<String> lines(String code) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("package "))
                .toList();
    }
}
