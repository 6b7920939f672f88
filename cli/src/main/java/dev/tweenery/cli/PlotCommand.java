package dev.tweenery.cli;

import dev.tweenery.cli.plot.Figure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "plot",
        description = "Draws easings and springs: value and velocity against time.",
        footer = {
            "  tweenery plot ease-out 'cubic-bezier(0.3, 1.6, 0.6, 1)' -o eases.svg",
            "  tweenery plot bouncy 'spring(1, 170, 26)' 'spring(400ms, 0.2)' -o springs.png",
            "  tweenery plot --all -o curves.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlotCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "MOTION",
            description =
                    "A named curve (easeIn, ease-in, EASE_IN), a CSS easing, a named spring (smooth, snappy, bouncy),"
                            + " spring(MASS, STIFFNESS, DAMPING) or spring(DURATION, BOUNCE). Up to 12.")
    private List<String> motions = new ArrayList<>();

    @Option(names = "--all", description = "Draw a sheet of every named curve instead.")
    private boolean all;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            defaultValue = "1s",
            description = "How long each easing lasts, such as 300ms. Default: ${DEFAULT-VALUE}.")
    private String duration;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "A .png or .svg file.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        Displays.ignore();
        figure().save(output);
        return ExitStatus.FINE;
    }

    private Figure figure() {
        if (all != motions.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "give either some motions or --all");
        }
        try {
            return all ? Figure.allCurves() : Figure.chart(motions, duration);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
