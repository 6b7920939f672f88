package dev.tweenery.cli;

import dev.tweenery.cli.output.Outputs;
import dev.tweenery.cli.output.RecordingFile;
import dev.tweenery.cli.preview.Preview;
import java.awt.Dimension;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "preview",
        description = {
            "Shows a React Native component or a Lottie file in a window, and reloads it when it is saved.",
            "R starts it again, F shows frame times, S slows it down, and Escape closes the window."
        },
        footer = {"  tweenery preview App.jsx", "  tweenery preview App.jsx --size 390x844"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PreviewCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ComponentOptions component;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path file = component.file();
        PrintWriter err = spec.commandLine().getErr();
        if (Displays.connect() != Displays.Connection.OPEN) {
            err.println(
                    spec.qualifiedName() + ": there is no display to open a window on; 'tweenery render' needs none");
            return ExitStatus.CANNOT_RUN;
        }
        try (Outputs outputs = new Outputs();
                RecordingFile recording = component.record(outputs)) {
            component.protectSources(outputs);
            Preview.show(file, new Dimension(component.width(), component.height()), err::println, recording);
        }
        return ExitStatus.FINE;
    }
}
