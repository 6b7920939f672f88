package dev.tweenery.benchmarks.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a run's figures to a folder. */
public final class ReportFiles {
    private static final ObjectWriter JSON =
            new ObjectMapper().writerWithDefaultPrettyPrinter().with(SerializationFeature.WRITE_ENUMS_USING_TO_STRING);

    private ReportFiles() {}

    /** A row of the summary. The best peer is the cheapest at any size. A figure that was not measured is null. */
    record Row(
            Workload workload,
            int n,
            double ns,
            double bytes,
            @Nullable Contender peer,
            @Nullable Double peerNs,
            @Nullable Double limitNs,
            @Nullable Contender bestPeer,
            @Nullable Integer bestPeerN,
            @Nullable Double bestPeerNs) {}

    record Everything(
            Map<String, Object> machine,
            List<Measurement> measurements,
            List<Footprint> footprints,
            List<SteadyFrame> steadyFrames) {}

    /** Writes {@code summary.json}, every contender's figures as {@code results.json}, and {@code chart.svg}. */
    public static void write(Path folder, Results results, List<Footprint> footprints) throws IOException {
        Files.createDirectories(folder);
        JSON.writeValue(folder.resolve("summary.json").toFile(), summary(results));
        JSON.writeValue(
                folder.resolve("results.json").toFile(),
                new Everything(machine(), results.all(), footprints, results.steadyFrames()));
        Files.writeString(folder.resolve("chart.svg"), Chart.of(results));
    }

    private static List<Row> summary(Results results) {
        List<Row> rows = new ArrayList<>();
        for (Measurement ours : results.ours()) {
            // That row compares Tweenery with itself.
            if (ours.workload() != Workload.GRAPH_IDLE) {
                Optional<Measurement> peer = results.fastestPeer(ours.workload(), ours.n());
                Optional<Measurement> best = results.bestPeer(ours.workload());
                rows.add(new Row(
                        ours.workload(),
                        ours.n(),
                        round(ours.ns()),
                        round(ours.bytes()),
                        peer.map(Measurement::contender).orElse(null),
                        peer.map(one -> round(one.ns())).orElse(null),
                        results.limit(ours.workload(), ours.n())
                                .map(one -> round(one.ns()))
                                .orElse(null),
                        best.map(Measurement::contender).orElse(null),
                        best.map(Measurement::n).orElse(null),
                        best.map(one -> round(one.ns())).orElse(null)));
            }
        }
        return rows;
    }

    private static Map<String, Object> machine() {
        Map<String, Object> machine = new TreeMap<>();
        for (String name : List.of("java.vm.name", "java.vm.version", "os.name", "os.arch")) {
            machine.put(name, System.getProperty(name));
        }
        machine.put("processors", Runtime.getRuntime().availableProcessors());
        return machine;
    }

    private static double round(double value) {
        return Math.rint(value * 1000) / 1000;
    }
}
