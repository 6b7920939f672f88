package dev.tweenery.inspector;

import dev.tweenery.check.Require;
import dev.tweenery.inspector.report.Finding;
import dev.tweenery.inspector.report.Page;
import dev.tweenery.inspector.report.Study;
import dev.tweenery.nativedriver.trace.TracePlayer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * What a recording or a plain trace shows, as findings and as a page. Writing the page needs {@code
 * org.eclipse.elk:org.eclipse.elk.alg.layered} and {@code org.eclipse.xtext:org.eclipse.xtext.xbase.lib}, which
 * recording does not.
 */
public final class Report {
    private final Study study;

    private Report(Study study) {
        this.study = study;
    }

    /**
     * Reads a whole file. A faulty line is reported and left out.
     *
     * @return the report, or none if the file is of a newer format or holds nothing but faults
     * @throws IllegalArgumentException if the file is empty
     */
    public static Optional<Report> read(Path file, TracePlayer.Faults faults) throws IOException {
        return read(file, Duration.ZERO, Duration.ofNanos(Long.MAX_VALUE), faults);
    }

    /**
     * Reads the stretch between two times since the first frame, as if the recording had stopped after it.
     *
     * @throws IllegalArgumentException if the file is empty, or has no frame in that stretch
     */
    public static Optional<Report> read(Path file, Duration from, Duration to, TracePlayer.Faults faults)
            throws IOException {
        if (to.compareTo(from) < 0) {
            throw new IllegalArgumentException("to must not be before from, " + from + ", but was " + to);
        }
        return Study.of(file, Require.nanos("from", from), TimeUnit.NANOSECONDS.convert(to), faults)
                .map(Report::new);
    }

    /** One line for each thing that looks wrong, starting with its kind. */
    public List<String> findings() {
        return study.findings().stream().map(Finding::toString).toList();
    }

    /** Writes the page, which needs no other file and no network. It is all ASCII. */
    public void write(Writer html) throws IOException {
        Page.write(study, html);
    }
}
