package dev.tweenery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a run of the command gave. */
record Outcome(int status, String out, String err) {
    static {
        // AWT remembers its first answer, so now the command cannot take the display from other tests in this JVM.
        GraphicsEnvironment.isHeadless();
    }

    /** Runs the command in this JVM. */
    static Outcome of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    /** The command in a JVM of its own, for what depends on the display: AWT settles that once in a process. */
    static ProcessBuilder process(Path folder, String... arguments) {
        ProcessBuilder builder = Main.inNewProcess(arguments).directory(folder.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    /** Runs a process to its end. */
    static Outcome of(ProcessBuilder builder) throws IOException, InterruptedException {
        Path err = Files.createTempFile("tweenery", ".err");
        try {
            Process process = builder.redirectError(err.toFile()).start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Outcome(process.waitFor(), out, Files.readString(err));
        } finally {
            Files.delete(err);
        }
    }
}
