package dev.tweenery.cli;

import dev.tweenery.cli.input.InputScript;
import dev.tweenery.cli.input.TimeText;
import dev.tweenery.cli.lottie.LottieFilm;
import dev.tweenery.cli.lottie.LottieInput;
import dev.tweenery.cli.output.FrameSink;
import dev.tweenery.cli.output.Outputs;
import dev.tweenery.cli.output.Progress;
import dev.tweenery.cli.react.Film;
import dev.tweenery.cli.react.Take;
import dev.tweenery.inspector.Recording;
import dev.tweenery.lottie.LottieRenderer;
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
    @SuppressWarnings("try") // The recording is closed early on purpose.
    public Integer call() throws IOException {
        Displays.ignore();
        checkOptions();
        OptionalInt length = length();
        Path file = component.file();
        if (LottieInput.isOne(file)) {
            return renderLottie(file, length);
        }
        if (!moments.isEmpty()) {
            throw usage("--progress is for Lottie files, whose names end in .json or .lottie");
        }

        List<String> faults = new ArrayList<>();
        InputScript script = input == null
                ? InputScript.empty()
                : InputScript.read(input, component.width(), component.height(), faults::add);
        if (!faults.isEmpty()) {
            faults.forEach(spec.commandLine().getErr()::println);
            return ExitStatus.FAULTY_INPUT;
        }
        int most = length.orElseGet(() -> framesIn(script.length().plusSeconds(PATIENCE_SECONDS)));

        try (Progress progress = new Progress(
                        spec.commandLine().getErr(), Terminal.current().showsErr());
                Outputs outputs = new Outputs()) {
            open(outputs);
            try (Recording recording = component.record();
                    Take take = new Take(
                            file, component.width(), component.height(), scale, script, progress::println, recording)) {
                int status = film(take, most, length.isEmpty(), outputs, progress);
                if (recording != null) {
                    recording.close(); // First, so that it shows what was still running.
                }
                return status;
            }
        }
    }

    private int renderLottie(Path file, OptionalInt length) throws IOException {
        if (input != null || component.records()) {
            throw usage("--input and --record are for components, and not for Lottie files");
        }
        if (length.isPresent() && !moments.isEmpty()) {
            throw usage("give --progress or --duration, and not both");
        }
        for (double moment : moments) {
            if (!(moment >= 0 && moment <= 1)) {
                throw usage("--progress must be from 0 to 1, but was " + moment);
            }
        }
        LottieRenderer renderer = LottieInput.load(file, spec.commandLine().getErr()::println);
        if (renderer == null) {
            return ExitStatus.FAULTY_INPUT;
        }
        // A single pass also shows where it ends.
        int frames = moments.isEmpty()
                ? length.orElseGet(() -> framesIn(renderer.lottie().duration()) + 1)
                : moments.size();
        Film film = new LottieFilm(
                renderer, pixels(component.width()), pixels(component.height()), moments, length.isPresent());
        try (Progress progress = new Progress(
                        spec.commandLine().getErr(), Terminal.current().showsErr());
                Outputs outputs = new Outputs()) {
            open(outputs);
            int known = renderer.ignored().size();
            int status = film(film, frames, false, outputs, progress);
            LottieInput.warn(file, renderer, known, spec.commandLine().getErr()::println);
            return status;
        }
    }

    private int pixels(int points) {
        return (int) Math.max(1, Math.round(points * scale));
    }

    private int film(Film take, int most, boolean untilRest, Outputs outputs, Progress progress) throws IOException {
        int frames = 0;
        do {
            take.advanceTo(Duration.ofSeconds(frames).dividedBy(fps));
            if (take.hasFailed()) {
                return ExitStatus.FAULTY_INPUT;
            }
            outputs.add(take.picture());
            frames++;
            progress.show("frame " + frames + (untilRest ? "" : " of " + most));
        } while (frames < most && !(untilRest && take.isAtRest()));
        outputs.finish();

        String name = spec.qualifiedName() + ": ";
        if (untilRest && !take.isAtRest()) {
            progress.println(name + "still not at rest after " + frames / fps + "s; --duration sets the length");
        }
        progress.println(name + "wrote " + frames + (frames == 1 ? " frame to " : " frames to ")
                + destinations().map(Path::toString).collect(Collectors.joining(", ")));
        return ExitStatus.FINE;
    }

    /** The video comes first, as the likeliest to fail at the end. */
    private void open(Outputs outputs) throws IOException {
        if (output != null) {
            try {
                outputs.include(FrameSink.open(output, fps));
            } catch (IllegalArgumentException e) {
                throw usage(String.valueOf(e.getMessage()));
            }
        }
        if (filmstrip != null) {
            outputs.include(FrameSink.filmstrip(filmstrip, fps));
        }
        if (frameFolder != null) {
            outputs.include(FrameSink.numbered(frameFolder));
        }
    }

    private Stream<Path> destinations() {
        return Stream.of(output, filmstrip, frameFolder).filter(Objects::nonNull);
    }

    private void checkOptions() {
        if (destinations().findAny().isEmpty()) {
            throw usage("say where to write, with -o, --frames or --filmstrip");
        }
        if (destinations()
                        .map(path -> path.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < destinations().count()) {
            throw usage("-o, --frames and --filmstrip each need a name of their own");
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
