package dev.tweenery.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tweenery.benchmarks.contender.Contender;
import dev.tweenery.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Results MIX = new Results(
            List.of(
                    new Measurement(Workload.MIX, 10_000, Contender.TWEENERY, 2, 0.0016, 0),
                    new Measurement(Workload.MIX, 10_000, Contender.LIMIT, 0.5, 0, 0),
                    new Measurement(Workload.MIX, 10_000, Contender.JAVAFX, 40, 0, 0),
                    new Measurement(Workload.MIX, 10_000, Contender.GDX, 15, 0, 0),
                    new Measurement(Workload.MIX, 100_000, Contender.TWEENERY, 3, 0, 0),
                    new Measurement(Workload.MIX, 1_000, Contender.JAVAFX, 12, 0, 0)),
            List.of(new SteadyFrame(Workload.MIX, 16)));

    @Test
    void targetsAreJudgedAgainstTheFastestPeerAndOneObjectInAFrameIsGarbage() {
        assertThat(Targets.of(MIX))
                .extracting(Verdict::measure, Verdict::figure, Verdict::holds)
                .containsExactly(
                        tuple("times as fast as gdx", 7.5, false),
                        tuple("times the cost of the limit", 4.0, true),
                        tuple("times the cost, from 10,000 to 100,000", 1.5, true),
                        tuple("bytes in a steady frame", 16.0, false));
        assertThat(Tables.of(MIX, List.of())).contains("MISSED", "2 of 4 targets hold.");
    }

    @Test
    void aLimitThatTheEngineBeatsIsFlagged() {
        Results results = new Results(List.of(
                new Measurement(Workload.MIX, 10_000, Contender.TWEENERY, 2, 0, 0),
                new Measurement(Workload.MIX, 10_000, Contender.LIMIT, 2.5, 0, 0)));

        assertThat(Targets.of(results)).extracting(Verdict::holds).containsExactly(false);
    }

    @Test
    void aHeadlineQuotesThePeerAtItsBestSize() {
        assertThat(Tables.of(MIX, List.of()))
                .containsPattern("mix +\\| javafx +\\| 1,000 \\| +12.0 \\| +2.00 \\| +6.00");
    }

    @Test
    void theSummaryHasARowForEachOfOurFigures(@TempDir Path folder) throws IOException {
        ReportFiles.write(folder, MIX, List.of());

        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(folder.resolve("summary.json").toFile())).isEqualTo(json.readTree("""
                [{"workload": "mix", "n": 10000, "ns": 2.0, "bytes": 0.002, "peer": "gdx", "peerNs": 15.0, "limitNs": 0.5,
                  "bestPeer": "javafx", "bestPeerN": 1000, "bestPeerNs": 12.0},
                 {"workload": "mix", "n": 100000, "ns": 3.0, "bytes": 0.0, "peer": null, "peerNs": null, "limitNs": null,
                  "bestPeer": "javafx", "bestPeerN": 1000, "bestPeerNs": 12.0}]
                """));
        assertThat(json.readTree(folder.resolve("results.json").toFile()).findValuesAsText("contender"))
                .containsExactly("tweenery", "limit", "javafx", "gdx", "tweenery", "javafx");
    }

    @Test
    void theChartIsWellFormedAndGivesTheRatio(@TempDir Path folder) throws Exception {
        ReportFiles.write(folder, MIX, List.of());

        var chart = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("chart.svg").toFile());
        assertThat(chart.getDocumentElement().getTextContent()).contains("mix", "gdx 15.0", "7.50× as fast");
    }
}
