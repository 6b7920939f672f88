package dev.tweenery.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes H.264 by piping frames to ffmpeg. Players need even sizes, so an odd side repeats its last pixels. */
final class Mp4Sink implements FrameSink {
    /** Without the matrix and its tags, players guess, and colours shift. */
    private static final String ENCODING = "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709"
            + " -color_primaries bt709 -color_trc iec61966-2-1 -c:v libx264 -crf 18 -movflags +faststart -f mp4";

    private final String program;
    private final int framesPerSecond;
    private final Path draft;
    private final Path log;
    private @Nullable Process encoder;

    Mp4Sink(Path draft, int framesPerSecond, String program) throws IOException {
        try {
            await(new ProcessBuilder(program, "-version")
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start());
        } catch (IOException e) {
            throw new IOException(
                    "MP4 needs ffmpeg, but found none; install it (on Debian: apt install ffmpeg), or write a .gif or .png",
                    e);
        }
        this.program = program;
        this.framesPerSecond = framesPerSecond;
        this.draft = draft;
        log = Files.createTempFile("tweenery", ".log");
        log.toFile().deleteOnExit();
    }

    @Override
    public void add(BufferedImage frame) throws IOException {
        int width = frame.getWidth() + frame.getWidth() % 2;
        int height = frame.getHeight() + frame.getHeight() % 2;
        if (encoder == null) {
            encoder = start(width, height);
        }
        int[] row = new int[width];
        byte[] bytes = new byte[4 * width];
        IntBuffer asPixels = ByteBuffer.wrap(bytes).asIntBuffer();
        try {
            for (int y = 0; y < height; y++) {
                frame.getRaster().getDataElements(0, Math.min(y, frame.getHeight() - 1), frame.getWidth(), 1, row);
                row[width - 1] = row[frame.getWidth() - 1];
                asPixels.put(0, row);
                encoder.getOutputStream().write(bytes);
            }
            encoder.getOutputStream().flush();
        } catch (IOException brokenPipe) {
            throw failure(await(encoder));
        }
    }

    @Override
    public void finish() throws IOException {
        if (encoder == null) {
            throw new IllegalStateException("a video needs at least one frame");
        }
        encoder.getOutputStream().close();
        int status = await(encoder);
        if (status != 0) {
            throw failure(status);
        }
    }

    @Override
    public void close() throws IOException {
        if (encoder != null) {
            await(encoder.destroyForcibly());
        }
        Files.deleteIfExists(log);
    }

    private Process start(int width, int height) throws IOException {
        // Without -xerror, a disk that fills at the very end still gives status 0.
        String input =
                "-v error -xerror -y -f rawvideo -pix_fmt 0rgb -s " + width + "x" + height + " -r " + framesPerSecond;
        ProcessBuilder command = new ProcessBuilder(program);
        command.command().addAll(List.of((input + " -i pipe:0 " + ENCODING).split(" ")));
        // The prefix keeps any name from being read as an option or a protocol.
        command.command().add("file:" + draft);
        return command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    private IOException failure(int status) throws IOException {
        String said = new String(Files.readAllBytes(log), UTF_8).strip();
        return new IOException("ffmpeg failed with status " + status + (said.isEmpty() ? "" : ": " + said));
    }

    private static int await(Process process) throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for ffmpeg");
        }
    }
}
