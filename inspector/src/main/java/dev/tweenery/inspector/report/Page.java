package dev.tweenery.inspector.report;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tweenery.inspector.capture.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Puts a study and the scripts that show it into one file. All that comes from the recording goes in as Base64, so none
 * of it can be taken for markup.
 */
public final class Page {
    private static final List<String> MODULES = List.of(
            "model", "dom", "state", "track", "header", "timebar", "lanes", "details", "plots", "frames", "graph",
            "main");

    private static final Pattern PLACE = Pattern.compile("\\{\\{(\\w+)}}");

    private Page() {}

    /** Writes the page. */
    public static void write(Study study, Writer html) throws IOException {
        String template = resource("page/index.html");
        Matcher place = PLACE.matcher(template);
        int written = 0;
        for (; place.find(); written = place.end()) {
            html.write(template, written, place.start() - written);
            html.write(part(place.group(1), study));
        }
        html.write(template.substring(written));
    }

    private static String part(String name, Study study) throws IOException {
        return switch (name) {
            case "data" -> data(study);
            case "imports" -> imports();
            case "style" -> url("text/css", resource("uplot/uPlot.min.css") + resource("page/style.css"));
            case "uplot" -> url("text/javascript", resource("uplot/uPlot.iife.min.js"));
            case "licence" -> resource("uplot/LICENSE");
            default -> throw new IllegalStateException("the page has an unknown part: " + name);
        };
    }

    private static String data(Study study) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (JsonGenerator out =
                Json.generator(new GZIPOutputStream(Base64.getEncoder().wrap(text)))) {
            Json.write(out, study.toJson());
        }
        return text.toString(US_ASCII);
    }

    /** An import map lets the scripts stay modules with no bundler, and so with no Node in the build. */
    private static String imports() throws IOException {
        StringJoiner entries = new StringJoiner(",\n", "{\"imports\": {\n", "}}");
        for (String module : MODULES) {
            entries.add(
                    "\"page/" + module + "\": \"" + url("text/javascript", resource("page/" + module + ".js")) + '"');
        }
        return entries.toString();
    }

    private static String url(String type, String text) {
        return "data:" + type + ";charset=utf-8;base64," + Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
