package dev.tweenery.cli;

import dev.tweenery.cli.input.InputScript;
import dev.tweenery.cli.input.LottieInput;
import dev.tweenery.cli.input.TimeText;
import dev.tweenery.cli.output.Outputs;
import dev.tweenery.cli.output.Progress;
import dev.tweenery.cli.output.RecordingFile;
import dev.tweenery.cli.render.ComponentFilm;
import dev.tweenery.cli.render.Film;
import dev.tweenery.cli.render.LottieFilm;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieRenderer;
import dev.tweenery.vector.swing.SwingLottieHost;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = "Renders a React Native component or a Lottie file to a GIF, a PNG or a video, with no display.",
        sortOptions = false,
        footer = {
            "  tweenery render App.jsx -o app.gif",
            "  tweenery render App.jsx --input taps.input --duration 4s --scale 2 -o app.mp4",
            "  tweenery render App.jsx --filmstrip sheet.png",
            "  tweenery render done.json --progress 0,0.2,0.45 --frames moments"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    private static final int MOST_FRAMES = 100_000;
    private static final int HIGHEST_RATE = 240;

    /** How long an animation is given to come to rest, from the start or from the end of its input. */
    private static final int PATIENCE_SECONDS = 30;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "A .gif, an animated .png, or an .mp4, which needs ffmpeg.")
    private @Nullable Path output;

    @Option(names = "--frames", paramLabel = "DIR", description = "A folder for frame-00000.png and so on.")
    private @Nullable Path frameFolder;

    @Option(names = "--filmstrip", paramLabel = "FILE", description = "A .png sheet of twelve frames.")
    private @Nullable Path filmstrip;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            description = "Such as 2s or 500ms. Default: until all is at rest, or for " + PATIENCE_SECONDS
                    + "s after the last input.")
    private @Nullable String duration;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Frames a second, up to " + HIGHEST_RATE + ", or 50 for a GIF. Default: ${DEFAULT-VALUE}.")
    private int fps = 50;

    @Mixin
    private ComponentOptions component;

    @Option(names = "--scale", paramLabel = "N", description = "Pixels to a point, from 0.1 to 8. Default: 1.")
    private double scale = 1;

    @Option(names = "--input", paramLabel = "FILE", description = "A script of taps, drags and scrolls to play.")
    private @Nullable Path input;

    @Option(
            names = "--progress",
            paramLabel = "P",
            split = ",",
            description = "Moments of a Lottie file, from 0 to 1, to render as one frame each.")
    private List<Double> moments = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Displays.ignore();
        checkOptions();
        OptionalInt length = length();
        Path file = component.file();
        checkOptionsFor(file);
        try (Progress progress = new Progress(
                        spec.commandLine().getErr(), Terminal.current().showsErr());
                Outputs outputs = new Outputs()) {
            open(outputs);
            boolean rendered = LottieInput.isOne(file)
                    ? renderLottie(file, length, outputs, progress)
                    : renderComponent(file, length, outputs, progress);
            return rendered ? ExitStatus.FINE : ExitStatus.FAULTY_INPUT;
        }
    }

    @SuppressWarnings("try") // The recording is closed early on purpose.
    private boolean renderComponent(Path file, OptionalInt length, Outputs outputs, Progress progress)
            throws IOException {
        List<String> faults = new ArrayList<>();
        InputScript script = input == null
                ? InputScript.empty()
                : InputScript.read(input, component.width(), component.height(), faults::add);
        if (!faults.isEmpty()) {
            faults.forEach(progress::println);
            return false;
        }
        int most = length.orElseGet(() -> framesIn(script.length().plusSeconds(PATIENCE_SECONDS)));

        try (RecordingFile recording = component.record(outputs)) {
            outputs.protect(Stream.ofNullable(input).toList());
            component.protectSources(outputs);
            try (ComponentFilm film = new ComponentFilm(
                    file, component.width(), component.height(), scale, script, progress::println, recording)) {
                boolean rendered = render(film, most, length.isEmpty(), outputs, recording, progress);
                if (recording != null) {
                    recording.close(); // Before the film, so that it shows what was still running.
                }
                return rendered;
            }
        }
    }

    private boolean renderLottie(Path file, OptionalInt length, Outputs outputs, Progress progress) throws IOException {
        LottieInput source = new LottieInput(file);
        Lottie lottie = source.read(progress::println).orElse(null);
        if (lottie == null) {
            return false;
        }
        // A single pass also shows where it ends.
        int frames = moments.isEmpty() ? length.orElseGet(() -> framesIn(lottie.duration()) + 1) : moments.size();
        LottieRenderer renderer = lottie.renderer(SwingLottieHost.INSTANCE);
        Film film = new LottieFilm(
                renderer,
                source.files(),
                pixels(component.width()),
                pixels(component.height()),
                moments,
                length.isPresent());
        boolean rendered = render(film, frames, false, outputs, null, progress);
        // Drawing adds to these when it cuts a frame short.
        renderer.ignored().forEach(what -> progress.println(file + ": warning: not drawn: " + what));
        return rendered;
    }

    private int pixels(int points) {
        return (int) Math.max(1, Math.round(points * scale));
    }

    private boolean render(
            Film film,
            int most,
            boolean untilRest,
            Outputs outputs,
            @Nullable RecordingFile recording,
            Progress progress)
            throws IOException {
        int frames = 0;
        do {
            film.advanceTo(Duration.ofSeconds(frames).dividedBy(fps));
            if (film.hasFailed()) {
                return false;
            }
            if (frames == 0) {
                outputs.protect(film.files());
                if (recording != null) {
                    recording.keep();
                }
            }
            outputs.add(film.picture());
            frames++;
            progress.show("frame " + frames + (untilRest ? "" : " of " + most));
        } while (frames < most && !(untilRest && film.isAtRest()));
        // A script may work out the name of a file as it runs.
        outputs.protect(film.files());
        outputs.commit();

        String name = spec.qualifiedName() + ": ";
        if (untilRest && !film.isAtRest()) {
            progress.println(name + "still not at rest after " + frames / fps + "s; --duration sets the length");
        }
        progress.println(name + "wrote " + frames + (frames == 1 ? " frame to " : " frames to ")
                + destinations().map(Path::toString).collect(Collectors.joining(", ")));
        return true;
    }

    private void open(Outputs outputs) throws IOException {
        if (output != null) {
            try {
                outputs.openAnimation(output, fps);
            } catch (IllegalArgumentException e) {
                throw usage(String.valueOf(e.getMessage()));
            }
        }
        if (filmstrip != null) {
            outputs.openFilmstrip(filmstrip, fps);
        }
        if (frameFolder != null) {
            outputs.openFrameFolder(frameFolder);
        }
    }

    private Stream<Path> destinations() {
        return Stream.of(output, filmstrip, frameFolder).filter(Objects::nonNull);
    }

    private void checkOptions() {
        if (destinations().findAny().isEmpty()) {
            throw usage("say where to write, with -o, --frames or --filmstrip");
        }
        if (fps < 1 || fps > HIGHEST_RATE) {
            throw usage("--fps must be from 1 to " + HIGHEST_RATE + ", but was " + fps);
        }
        if (!(scale >= 0.1 && scale <= 8)) {
            throw usage("--scale must be from 0.1 to 8, but was " + scale);
        }
        long side = Math.round(scale * Math.max(component.width(), component.height()));
        if (side > ComponentOptions.LONGEST_SIDE) {
            throw usage("a side may have " + ComponentOptions.LONGEST_SIDE + " pixels, but --size and --scale make one "
                    + side);
        }
    }

    private void checkOptionsFor(Path file) {
        if (!LottieInput.isOne(file) && !moments.isEmpty()) {
            throw usage("--progress is for Lottie files, whose names end in .json or .lottie");
        }
        if (LottieInput.isOne(file) && (input != null || component.records())) {
            throw usage("--input and --record are for components, and not for Lottie files");
        }
        if (duration != null && !moments.isEmpty()) {
            throw usage("give --progress or --duration, and not both");
        }
        for (double moment : moments) {
            if (!(moment >= 0 && moment <= 1)) {
                throw usage("--progress must be from 0 to 1, but was " + moment);
            }
        }
    }

    /** The number of frames, if it was asked for. */
    private OptionalInt length() {
        try {
            return duration == null ? OptionalInt.empty() : OptionalInt.of(framesIn(TimeText.duration(duration)));
        } catch (IllegalArgumentException e) {
            throw usage(String.valueOf(e.getMessage()));
        }
    }

    private int framesIn(Duration time) {
        long frames = time.multipliedBy(fps).plusSeconds(1).minusNanos(1).toSeconds();
        if (frames > MOST_FRAMES) {
            throw usage("a render may have " + MOST_FRAMES + " frames, but this could have " + frames
                    + "; give a shorter --duration or a lower --fps");
        }
        return (int) frames;
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
