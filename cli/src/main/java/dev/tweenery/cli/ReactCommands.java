package dev.tweenery.cli;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Adds the subcommands of {@code src/main/react}, or, in a build that had no Node, ones that say what is missing. */
final class ReactCommands {
    private ReactCommands() {}

    static CommandLine addTo(CommandLine command) {
        add(command, "render", "RenderCommand");
        add(command, "preview", "PreviewCommand");
        add(command, "bundle", "BundleCommand");
        return command;
    }

    private static void add(CommandLine command, String name, String className) {
        try {
            command.addSubcommand(Class.forName(ReactCommands.class.getPackageName() + "." + className));
        } catch (ClassNotFoundException leftOut) {
            command.addSubcommand(name, new Missing());
        }
    }

    @Command(
            description = "Works on a React Native component. Not in this build, which had no Node.",
            footer = "  ${COMMAND-FULL-NAME} App.jsx")
    @SuppressWarnings("NullAway.Init") // picocli sets the fields.
    static final class Missing implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Unmatched
        @SuppressWarnings("UnusedVariable") // Any arguments get the same answer.
        private List<String> arguments;

        @Override
        public Integer call() {
            spec.commandLine()
                    .getErr()
                    .println(spec.qualifiedName() + ": needs Node 20 or later and npm, to be built once;"
                            + " install them (on Debian: apt install nodejs npm) and run this again");
            return ExitStatus.CANNOT_RUN;
        }
    }
}
