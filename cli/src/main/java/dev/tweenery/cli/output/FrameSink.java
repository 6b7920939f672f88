package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Takes an animation's frames one at a time, in memory that does not grow with their number. */
public interface FrameSink extends Closeable {
    /** Opens a sink in the format that the file's name ends in. */
    static FrameSink open(Path file, int framesPerSecond) throws IOException {
        return switch (OutputFile.extension(file)) {
            case "gif" -> new GifSink(file, framesPerSecond);
            case "png", "apng" -> new ApngSink(file, framesPerSecond);
            case "mp4" -> new Mp4Sink(file, framesPerSecond, "ffmpeg");
            default -> throw new FileSystemException(file.toString(), null, "the name must end in .gif, .png or .mp4");
        };
    }

    /** Opens a sink that writes {@code frame-00000.png} and so on, in place of any such files in the folder. */
    static FrameSink numbered(Path folder) throws IOException {
        return new FolderSink(folder);
    }

    /** Opens a sink that draws a dozen frames, from the first to the last, on one PNG sheet. */
    static FrameSink filmstrip(Path file, int framesPerSecond) throws IOException {
        return new FilmstripSink(file, framesPerSecond);
    }

    /** Adds a {@code TYPE_INT_RGB} frame of the same size as the first. The caller may reuse the image. */
    void add(BufferedImage frame) throws IOException;

    /** Completes the output and makes it appear. */
    void finish() throws IOException;

    /** Discards everything, unless {@link #finish} has succeeded. A file that was there before stays as it was. */
    @Override
    void close() throws IOException;
}
