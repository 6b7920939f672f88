package dev.tweenery.cli;

import dev.tweenery.cli.demo.DemoFilm;
import dev.tweenery.cli.demo.DemoWindow;
import dev.tweenery.cli.demo.Exhibit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "demo",
        description = {
            "Opens a gallery of what the engine does for Swing.",
            "With no display, it renders demo.gif instead."
        },
        footer = {"  tweenery demo", "  tweenery demo --scene swipe,detail -o demo.gif"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Render the scenes to a .gif file, with no window.")
    private @Nullable Path output;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            split = ",",
            defaultValue = "basics",
            converter = SceneName.class,
            description = "The scene to open on, or several to render in turn: ${COMPLETION-CANDIDATES}.")
    private List<Exhibit> scenes;

    @Option(
            names = "--scale",
            paramLabel = "FACTOR",
            description = "The size of a rendering, from 0.25 to 3. At 1 it is 1100 pixels wide.")
    private double scale = 1;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            description = "Frames a second in a rendering: 10, 25 or 50, the default.")
    private int rate = 50;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!(scale >= 0.25 && scale <= 3)) {
            throw new ParameterException(spec.commandLine(), "--scale must be between 0.25 and 3, but was " + scale);
        }
        if (!DemoFilm.RATES.contains(rate)) {
            throw new ParameterException(spec.commandLine(), "--fps must be 10, 25 or 50, but was " + rate);
        }
        if (scenes.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--scene needs a name; " + SceneName.choices());
        }
        if (output != null) {
            Displays.ignore();
            return render(output);
        }
        Displays.Connection display = Displays.connect();
        if (display == Displays.Connection.OPEN) {
            DemoWindow.show(scenes.get(0));
            return ExitStatus.FINE;
        }
        Path file = unusedName();
        if (display == Displays.Connection.NONE) {
            say("there is no display, so rendering " + file + " instead");
            return render(file);
        }
        say("the display cannot be reached, so rendering " + file + " instead");
        String names = scenes.stream().map(Exhibit::toString).collect(Collectors.joining(","));
        return Main.inNewProcess("demo", "-o", file.toString(), "--scene=" + names, "--scale=" + scale, "--fps=" + rate)
                .inheritIO()
                .start()
                .waitFor();
    }

    private int render(Path file) throws IOException {
        DemoFilm.render(scenes, scale, rate, file);
        say("wrote " + file);
        return ExitStatus.FINE;
    }

    /** Nobody asked for this file, so it must not replace one. */
    private static Path unusedName() {
        Path file = Path.of("demo.gif");
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = Path.of("demo-" + number + ".gif");
        }
        return file;
    }

    private void say(String message) {
        spec.commandLine().getErr().println(spec.qualifiedName() + ": " + message);
    }

    static final class SceneName implements ITypeConverter<Exhibit> {
        @Override
        public Exhibit convert(String name) {
            return Arrays.stream(Exhibit.values())
                    .filter(scene -> scene.toString().equalsIgnoreCase(name.strip()))
                    .findAny()
                    .orElseThrow(() -> new TypeConversionException("there is no scene '" + name + "'; " + choices()));
        }

        static String choices() {
            return Arrays.stream(Exhibit.values())
                    .map(Exhibit::toString)
                    .collect(Collectors.joining(", ", "choose from ", ""));
        }
    }
}
