package dev.tweenery.cli;

import dev.tweenery.cli.input.LottieInput;
import dev.tweenery.cli.output.OutputFile;
import dev.tweenery.cli.output.Outputs;
import dev.tweenery.cli.output.RecordingFile;
import dev.tweenery.react.Bundler;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code render} and {@code preview} both take. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ComponentOptions {
    static final int LONGEST_SIDE = 4096;

    private static final Pattern SIZE = Pattern.compile("([0-9]{1,4})[xX]([0-9]{1,4})");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A JS, JSX, TS or TSX file whose default export is the component, a .bundle,"
                    + " or a Lottie .json or .lottie.")
    private Path file;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "A .jsonl file to record in, for 'tweenery inspect'.")
    private @Nullable Path recording;

    private int width = 400;
    private int height = 400;

    @Option(names = "--size", paramLabel = "WxH", description = "The size in points. Default: 400x400.")
    @SuppressWarnings("UnusedMethod") // picocli calls it.
    private void setSize(String text) {
        Matcher size = SIZE.matcher(text.strip());
        width = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        height = size.matches() ? Integer.parseInt(size.group(2)) : 0;
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--size must be like 400x300, with sides from 1 to " + LONGEST_SIDE + ", but was \"" + text + "\"");
        }
    }

    /** The component's file, which is known to be readable. */
    Path file() throws IOException {
        return readable(file);
    }

    static Path readable(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "is not an ordinary file");
        }
        Files.newInputStream(file).close();
        return file;
    }

    /** Opens the recording among a run's outputs, if one was asked for. */
    @Nullable
    RecordingFile record(Outputs outputs) throws IOException {
        if (recording != null && !OutputFile.extension(recording).equals("jsonl")) {
            throw new ParameterException(spec.commandLine(), "--record must name a .jsonl file, but was " + recording);
        }
        return recording == null ? null : new RecordingFile(outputs.openFile(recording));
    }

    /** Fails if an output would replace the file or anything that it imports, even in code that this run never reaches. */
    void protectSources(Outputs outputs) throws IOException {
        outputs.protect(List.of(file));
        if (outputs.anyExists() && !LottieInput.isOne(file)) {
            outputs.protect(Bundler.sources(file));
        }
    }

    boolean records() {
        return recording != null;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }
}
