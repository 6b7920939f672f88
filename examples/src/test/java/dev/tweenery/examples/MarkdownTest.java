package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;

class MarkdownTest {
    private final List<Path> pages = Project.files(Project.ROOT, ".md");

    @Test
    void everyJavaBlockIsAnExcerptOfACompiledExample() {
        List<List<String>> examples = Project.files(Project.ROOT.resolve("examples/src/main/java"), ".java").stream()
                .map(file -> lines(Project.read(file)))
                .toList();
        List<String> strays = new ArrayList<>();
        for (Path page : pages) {
            if (page.getParent().endsWith("tutorials")) {
                continue; // A step leaves out the lines of later steps. WholeProgramsTest puts them together.
            }
            for (FencedCodeBlock block : nodes(page, FencedCodeBlock.class).toList()) {
                List<String> excerpt = lines(block.getLiteral());
                if (block.getInfo().matches("java\\b.*")
                        && examples.stream().allMatch(example -> Collections.indexOfSubList(example, excerpt) < 0)) {
                    strays.add(Project.ROOT.relativize(page) + ":\n" + block.getLiteral());
                }
            }
        }
        assertThat(strays).isEmpty();
    }

    @Test
    void everyRelativeLinkResolves() {
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            Stream.concat(
                            nodes(page, Link.class).map(Link::getDestination),
                            nodes(page, Image.class).map(Image::getDestination))
                    .filter(link -> !resolves(page, URI.create(link)))
                    .forEach(link -> broken.add(Project.ROOT.relativize(page) + ": " + link));
        }
        assertThat(broken).isEmpty();
    }

    private static boolean resolves(Path page, URI link) {
        if (link.isAbsolute()) {
            return true;
        }
        Path target = link.getPath().isEmpty()
                ? page
                : page.resolveSibling(link.getPath()).normalize();
        if (!target.startsWith(Project.ROOT) || !Files.exists(target)) {
            return false;
        }
        return link.getFragment() == null
                || !target.toString().endsWith(".md")
                || nodes(target, Heading.class).map(MarkdownTest::anchor).anyMatch(link.getFragment()::equals);
    }

    private static String anchor(Heading heading) {
        String text = TextContentRenderer.builder().build().render(heading).strip();
        return text.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).toList();
    }

    static <T extends Node> Stream<T> nodes(Path page, Class<T> kind) {
        return descendants(Parser.builder().build().parse(Project.read(page)))
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static Stream<Node> descendants(Node node) {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
                .flatMap(child -> Stream.concat(Stream.of(child), descendants(child)));
    }
}
