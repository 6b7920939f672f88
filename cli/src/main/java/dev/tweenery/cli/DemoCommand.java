package dev.tweenery.cli;

import dev.tweenery.cli.demo.DemoFilm;
import dev.tweenery.cli.demo.DemoWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = {"Shows the engine at work in a window.", "With no display, it renders demo.gif instead."},
        footer = {"  tweenery demo", "  tweenery demo -o demo.gif"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Render the scenes to a .gif file, with no window.")
    private @Nullable Path output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (output != null) {
            Displays.ignore();
            return render(output);
        }
        Displays.Connection display = Displays.connect();
        if (display == Displays.Connection.OPEN) {
            DemoWindow.show();
            return ExitStatus.FINE;
        }
        Path file = unusedName();
        if (display == Displays.Connection.NONE) {
            say("there is no display, so rendering " + file + " instead");
            return render(file);
        }
        say("the display cannot be reached, so rendering " + file + " instead");
        return Main.inNewProcess("demo", "-o", file.toString())
                .inheritIO()
                .start()
                .waitFor();
    }

    private int render(Path file) throws IOException {
        DemoFilm.render(file);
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
}
