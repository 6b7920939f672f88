package dev.tweenery.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/**
 * The {@code tweenery} command. A subcommand is a {@code Callable<Integer>} that is listed here, returns an {@link
 * ExitStatus}, writes through its {@code CommandLine}, and leaves exceptions to the {@link ErrorReporter}.
 */
@Command(
        name = "tweenery",
        description = "An animation engine for the JVM.",
        subcommands = {
            DemoCommand.class,
            PlotCommand.class,
            ReplayCommand.class,
            InspectCommand.class,
        },
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        footerHeading = "%nExamples:%n",
        footer = {"  tweenery demo", "  tweenery plot ease-in-out -o ease.png"})
public final class Main implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    private Main() {}

    /** With no subcommand, shows what there is. */
    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return ExitStatus.CANNOT_RUN;
    }

    /** Runs the command and ends the process with its status. */
    public static void main(String[] arguments) {
        Terminal terminal = Terminal.current();
        // Not System.out, which would hide a full disk.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, terminal.outCharset());
        System.exit(run(out, new PrintWriter(System.err, true, terminal.errCharset()), arguments));
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        int status;
        try {
            status = commandLine().setOut(out).setErr(err).execute(arguments);
        } catch (OutOfMemoryError tooLarge) {
            err.println("tweenery: this needs more than the "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of heap that Java has; make it smaller, or set JDK_JAVA_OPTIONS=-Xmx2g");
            status = ExitStatus.CANNOT_RUN;
        }
        if (out.checkError()) {
            err.println("tweenery: cannot write to standard output");
            status = ExitStatus.CANNOT_RUN;
        }
        err.flush();
        return status;
    }

    /** This same command, in a JVM of its own. */
    static ProcessBuilder inNewProcess(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Main.class.getName());
        builder.command().addAll(List.of(arguments));
        return builder;
    }

    static CommandLine commandLine() {
        ErrorReporter errors = new ErrorReporter();
        return ReactCommands.addTo(new CommandLine(new Main()))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(errors)
                .setExecutionExceptionHandler(errors);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"tweenery " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
