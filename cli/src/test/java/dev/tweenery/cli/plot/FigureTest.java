package dev.tweenery.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class FigureTest {
    @TempDir
    Path folder;

    @Test
    void labelsStayTextInSvg() throws Exception {
        String label = "<b>é & \"x\"</b>";
        assertThat(texts(svg(new Chart(List.of(Series.of(label, Curves.LINEAR, 1))))))
                .contains(label, "Value", "Velocity, per second", "Time, in seconds", "0.5");
    }

    @Test
    void aLineIsDrawnWhereItsAxesSay() throws Exception {
        Document svg = svg(new Chart(List.of(Series.of("square", t -> t * t, 1))));
        // Half-way, the value is a quarter and the velocity is half of its greatest.
        List<double[]> lines = elements(svg, "polyline")
                .map(FigureTest::points)
                .filter(points -> points.length > 100)
                .toList();
        assertThat(lines).hasSize(2);
        assertThat(heightHalfWay(lines.get(0))).isCloseTo(0.25, within(0.001));
        assertThat(heightHalfWay(lines.get(1))).isCloseTo(0.5, within(0.001));
        double[] value = lines.get(0);
        Element one = elements(svg, "text")
                .filter(text -> text.getTextContent().equals("1")
                        && text.getAttribute("text-anchor").equals("end"))
                .findFirst()
                .orElseThrow();
        assertThat(Double.parseDouble(one.getAttribute("y"))).isCloseTo(value[value.length - 1], within(5.0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "steps(1)",
                "linear(0, 0)",
                "easeInOutExpo",
                "spring(1, 1e12, 1)",
                "spring(1, 1e-9, 1e9)",
                "cubic-bezier(0, 1e9, 1, -1e9)"
            })
    void anExtremeMotionStaysOnThePaper(String motion) throws Exception {
        Figure figure = Figure.chart(List.of(motion), "1s");
        assertThat(elements(svg(figure), "polyline").flatMapToDouble(line -> Arrays.stream(points(line))))
                .isNotEmpty()
                .allMatch(coordinate -> coordinate > 0 && coordinate < figure.width());
    }

    @Test
    void theSheetNamesEveryCurve() throws Exception {
        assertThat(texts(svg(Figure.allCurves())))
                .hasSameSizeAs(Curves.class.getFields())
                .contains("LINEAR", "ELASTIC_IN_OUT");
    }

    private static double heightHalfWay(double[] points) {
        return (points[1] - points[points.length / 2]) / (points[1] - points[points.length - 1]);
    }

    private static double[] points(Element line) {
        return Arrays.stream(line.getAttribute("points").split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private Document svg(Figure figure) throws Exception {
        Path file = folder.resolve("figure.svg");
        figure.save(file);
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    }

    private static List<String> texts(Document svg) {
        return elements(svg, "text").map(Element::getTextContent).toList();
    }

    private static Stream<Element> elements(Document svg, String name) {
        NodeList nodes = svg.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
    }
}
