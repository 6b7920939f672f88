package dev.tweenery.inspector;

import com.example.planted.PlantedApp;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The data that a report's page carries. */
record Studied(JsonNode data) {
    static final Path TRACES = Path.of("../native-driver/src/test/resources/react-native");

    /** Records a scene in a file, and returns that. */
    static Path record(PlantedApp app, Path file, Runnable scene) throws IOException {
        Recording recording = Recording.start(app.animator, file);
        scene.run();
        recording.close();
        return file;
    }

    static Report report(Path file) throws IOException {
        return Report.read(file, (line, message) -> {
                    throw new AssertionError(file + ":" + line + ": " + message);
                })
                .orElseThrow();
    }

    /** A file of the tests' resources. */
    static Path resource(String name) {
        return Path.of("src/test/resources", name);
    }

    static Studied of(Path file) throws IOException {
        return of(report(file));
    }

    static Studied of(Report report) throws IOException {
        StringWriter html = new StringWriter();
        report.write(html);
        return inPage(html.toString());
    }

    static Studied inPage(String page) throws IOException {
        String packed = page.substring(page.lastIndexOf("octet-stream\">") + 14, page.lastIndexOf("</script>"));
        return new Studied(new ObjectMapper()
                .readTree(new GZIPInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(packed)))));
    }

    /** What an animated thing showed in a frame; the series is "values" or "velocities". */
    double subject(int index, String series, int frame) {
        return at(signalOf(data.get("subjects").get(index)).get(series).get(0), frame);
    }

    /** The same for a node; the series is "values" or "steps". */
    double node(String name, String series, int frame) {
        for (JsonNode node : data.get("nodes")) {
            if (node.get("name").asText().replaceAll("@\\w+", "").equals(name)) {
                return at(
                        series.equals("steps")
                                ? node.get(series)
                                : signalOf(node).at("/values/0"),
                        frame);
            }
        }
        throw new AssertionError("there is no node " + name + " in " + data.findValuesAsText("name"));
    }

    /** Each lane's name without its hash, and how its animations ended. */
    List<String> lanes() {
        List<String> lanes = new ArrayList<>();
        for (JsonNode lane : data.get("lanes")) {
            JsonNode subject = data.get("subjects").get(lane.get("subject").asInt());
            lanes.add(subject.get("name").asText().replaceAll("@\\w+|AnimationController |\"", "") + " "
                    + lane.findValuesAsText("reason").toString().replace(", ", ","));
        }
        return lanes;
    }

    /** One of a lane's animations, as its fields with those names. */
    String bar(int lane, int bar, String... fields) {
        JsonNode found = data.at("/lanes/" + lane + "/bars/" + bar);
        return Stream.of(fields)
                .map(field -> String.valueOf(found.get(field)).replace("\"", ""))
                .collect(Collectors.joining(" | "));
    }

    int frameCount() {
        return data.at("/frames/seconds").size();
    }

    private JsonNode signalOf(JsonNode thing) {
        return data.get("signals").get(thing.get("signal").asInt());
    }

    /** NaN where there is no value. */
    private static double at(JsonNode series, int frame) {
        double value = Double.NaN;
        JsonNode frames = series.get("frames");
        for (int i = 0; i < frames.size() && frames.get(i).asInt() <= frame; i++) {
            value = series.get("values").get(i).asDouble();
        }
        return value;
    }
}
