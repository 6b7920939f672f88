package dev.tweenery.cli;

import dev.tweenery.react.BundleException;
import dev.tweenery.react.Bundler;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "bundle",
        description = "Compiles a React Native component, with its packages and assets, into one file to ship.",
        footer = "  tweenery bundle App.jsx -o app.bundle")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BundleCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A JS, JSX, TS or TSX file whose default export is the component.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The .bundle file to write.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        try {
            Bundler.bundle(ComponentOptions.readable(file), output).forEach(err::println);
        } catch (BundleException faulty) {
            faulty.errors().forEach(err::println);
            return ExitStatus.FAULTY_INPUT;
        } catch (IllegalArgumentException wrongName) {
            throw new ParameterException(spec.commandLine(), String.valueOf(wrongName.getMessage()));
        }
        err.println(spec.qualifiedName() + ": wrote " + Files.size(output) + " bytes to " + output);
        return ExitStatus.FINE;
    }
}
