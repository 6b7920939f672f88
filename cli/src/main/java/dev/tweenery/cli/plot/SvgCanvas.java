package dev.tweenery.cli.plot;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

final class SvgCanvas implements Canvas {
    private final Document document = newDocument();
    private final Element root;

    SvgCanvas(int width, int height) {
        root = add(
                document,
                "svg",
                Map.of(
                        "width",
                        width,
                        "height",
                        height,
                        "viewBox",
                        "0 0 " + width + " " + height,
                        "font-family",
                        "sans-serif",
                        "stroke-linecap",
                        "round",
                        "stroke-linejoin",
                        "round"));
        add(root, "rect", Map.of("width", width, "height", height, "fill", "#fff"));
    }

    @Override
    public void line(int color, double width, double... points) {
        StringJoiner list = new StringJoiner(" ");
        for (double coordinate : points) {
            list.add(number(coordinate));
        }
        add(
                root,
                "polyline",
                Map.of("points", list, "fill", "none", "stroke", hex(color), "stroke-width", number(width)));
    }

    @Override
    public void text(String text, double x, double baseline, int size, Anchor anchor, int color) {
        String side = anchor.name().toLowerCase(Locale.ROOT);
        add(
                        root,
                        "text",
                        Map.of(
                                "x",
                                number(x),
                                "y",
                                number(baseline),
                                "font-size",
                                size,
                                "text-anchor",
                                side,
                                "fill",
                                hex(color)))
                .setTextContent(text);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        try {
            Transformer serializer = TransformerFactory.newInstance().newTransformer();
            serializer.setOutputProperty(OutputKeys.INDENT, "yes");
            serializer.transform(new DOMSource(document), new StreamResult(out));
        } catch (TransformerException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Element add(Node parent, String name, Map<String, Object> attributes) {
        Element element = document.createElementNS("http://www.w3.org/2000/svg", name);
        attributes.forEach((key, value) -> element.setAttribute(key, value.toString()));
        parent.appendChild(element);
        return element;
    }

    private static Document newDocument() {
        try {
            return DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String number(double value) {
        return Double.toString(Math.round(value * 100) / 100.0);
    }

    private static String hex(int color) {
        return String.format(Locale.ROOT, "#%06x", color);
    }
}
