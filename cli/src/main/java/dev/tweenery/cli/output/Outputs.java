package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that one run of a subcommand writes. Each output is a draft until all are complete, so a run that fails leaves
 * the earlier files. Opening one fails at once if it cannot be written, or if another has the same name.
 */
public final class Outputs implements Closeable {
    private final List<Output> outputs = new ArrayList<>();
    private final Map<FrameSink, Output> sinks = new LinkedHashMap<>();
    private final Deque<Closeable> open = new ArrayDeque<>();

    /** Starts with none. */
    public Outputs() {}

    /** Opens a file for the caller to write. */
    public OutputFile openFile(Path name) throws IOException {
        return include(new OutputFile(name));
    }

    /** Opens a file for the frames, in the format that its name ends in. */
    public void openAnimation(Path name, int framesPerSecond) throws IOException {
        OutputFile file = openFile(name);
        include(
                file,
                switch (OutputFile.extension(name)) {
                    case "gif" -> new GifSink(file.draft(), framesPerSecond);
                    case "png", "apng" -> new ApngSink(file.draft(), framesPerSecond);
                    case "mp4" -> new Mp4Sink(file.draft(), framesPerSecond, "ffmpeg");
                    default ->
                        throw new FileSystemException(name.toString(), null, "the name must end in .gif, .png or .mp4");
                });
    }

    /** Opens a PNG sheet for a dozen of the frames, from the first to the last. */
    public void openFilmstrip(Path name, int framesPerSecond) throws IOException {
        if (!OutputFile.extension(name).equals("png")) {
            throw new FileSystemException(name.toString(), null, "the name of a filmstrip must end in .png");
        }
        OutputFile file = openFile(name);
        include(file, new FilmstripSink(file.draft(), framesPerSecond));
    }

    /** Opens a folder for the frames, as {@code frame-00000.png} and so on. */
    public void openFrameFolder(Path name) throws IOException {
        FrameFolder folder = include(new FrameFolder(name));
        sinks.put(folder, folder);
    }

    /** Whether any output has the name of something that exists, and so might replace an input. */
    public boolean anyExists() {
        return outputs.stream().anyMatch(output -> Files.exists(output.name));
    }

    /** Fails if an output that has been opened would replace one of these files, under whatever name. */
    public void protect(Collection<Path> inputs) throws IOException {
        for (Path input : inputs) {
            for (Output output : outputs) {
                if (Files.isRegularFile(input) && output.replaces(input)) {
                    throw new FileSystemException(
                            output.name.toString(),
                            null,
                            "this would replace the input " + input + "; choose another name");
                }
            }
        }
    }

    /** Adds a {@code TYPE_INT_RGB} frame of the same size as the first. The caller may reuse the image. */
    public void add(BufferedImage frame) throws IOException {
        forEachSink(sink -> sink.add(frame));
    }

    /** Completes every output, and only then puts each in its place. */
    public void commit() throws IOException {
        forEachSink(FrameSink::finish);
        for (Output output : outputs) {
            try {
                output.commit();
            } catch (IOException failure) {
                throw output.named(failure);
            }
        }
    }

    /** Discards whatever has not been committed. */
    @Override
    public void close() throws IOException {
        if (!open.isEmpty()) {
            try {
                open.pop().close();
            } finally {
                close();
            }
        }
    }

    private <T extends Output> T include(T output) throws IOException {
        open.push(output);
        for (Output other : outputs) {
            if (other.replaces(output.name) || output.replaces(other.name)) {
                throw new FileSystemException(
                        output.name.toString(),
                        null,
                        "this and " + other.name + " would replace each other; outputs each need a name of their own");
            }
        }
        outputs.add(output);
        return output;
    }

    private void include(OutputFile file, FrameSink sink) {
        open.push(sink);
        sinks.put(sink, file);
    }

    private void forEachSink(Step step) throws IOException {
        for (Map.Entry<FrameSink, Output> sink : sinks.entrySet()) {
            try {
                step.take(sink.getKey());
            } catch (IOException failure) {
                throw sink.getValue().named(failure);
            }
        }
    }

    private interface Step {
        void take(FrameSink sink) throws IOException;
    }
}
