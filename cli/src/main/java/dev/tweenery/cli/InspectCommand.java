package dev.tweenery.cli;

import dev.tweenery.cli.input.TimeText;
import dev.tweenery.cli.output.OutputFile;
import dev.tweenery.cli.output.Outputs;
import dev.tweenery.inspector.Report;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = "Turns a recording or a trace into a page to study, and prints what looks wrong in it.",
        footer = {
            "  tweenery inspect app.jsonl -o report.html",
            "  tweenery inspect app.jsonl --from 120s --to 130s -o report.html"
        })
final class InspectCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "A recording, or a trace of React Native's Animated calls.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PAGE",
            description = "The .html file to write.")
    private Path output = Path.of("");

    @Option(names = "--from", paramLabel = "TIME", description = "Leave out the frames before this time, such as 90s.")
    private String from = "0s";

    @Option(names = "--to", paramLabel = "TIME", description = "Read no further than this time.")
    private @Nullable String to;

    private boolean faulty;

    @Override
    public Integer call() throws IOException {
        Duration start = time("--from", from);
        Duration end = to == null ? Duration.ofNanos(Long.MAX_VALUE) : time("--to", to);
        require(start.compareTo(end) <= 0, "--from must not be after --to");
        require(OutputFile.extension(output).matches("html?"), "the output must be an .html file, but was " + output);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "is not an ordinary file");
        }
        try (Outputs outputs = new Outputs()) {
            OutputFile page = outputs.openFile(output);
            outputs.protect(List.of(file));
            Optional<Report> report = read(start, end);
            if (report.isPresent()) {
                page.write(out -> {
                    Writer html = new OutputStreamWriter(out, StandardCharsets.UTF_8);
                    report.get().write(html);
                    html.flush();
                });
                outputs.commit();
                report.get().findings().forEach(spec.commandLine().getOut()::println);
            }
        }
        return faulty ? ExitStatus.FAULTY_INPUT : ExitStatus.FINE;
    }

    private Optional<Report> read(Duration start, Duration end) throws IOException {
        try {
            return Report.read(file, start, end, (line, message) -> fault(file + ":" + line, message));
        } catch (IllegalArgumentException nothingToShow) {
            fault(file.toString(), String.valueOf(nothingToShow.getMessage()));
            return Optional.empty();
        }
    }

    private void fault(String place, String message) {
        faulty = true;
        spec.commandLine().getErr().println(place + ": " + message);
    }

    private Duration time(String option, String text) {
        long nanos = TimeText.nanos(text);
        require(nanos >= 0, option + " must be a time such as 300ms or 90s, at most a day, but was \"" + text + "\"");
        return Duration.ofNanos(nanos);
    }

    private void require(boolean holds, String message) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
