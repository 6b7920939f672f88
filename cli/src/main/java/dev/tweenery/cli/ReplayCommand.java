package dev.tweenery.cli;

import dev.tweenery.nativedriver.trace.TracePlayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Plays a trace of React Native's Animated calls, and prints one JSON line a frame.",
        footer = "  tweenery replay trace.jsonl")
final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "TRACE", description = "A file of one call a line, or - for standard input.")
    private Path trace = Path.of("-");

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        try (InputStream in = open()) {
            long faults = TracePlayer.play(
                    in,
                    spec.commandLine().getOut(),
                    (line, message) -> err.println(trace + ":" + line + ": " + message));
            return faults == 0 ? ExitStatus.FINE : ExitStatus.FAULTY_INPUT;
        }
    }

    private InputStream open() throws IOException {
        if (Files.isDirectory(trace)) {
            throw new FileSystemException(trace.toString(), null, "is a folder");
        }
        return trace.toString().equals("-") ? System.in : Files.newInputStream(trace);
    }
}
