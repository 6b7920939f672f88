package dev.tweenery.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Timed taps, drags and scrolls, which are used up as they are played. docs/command.md gives the format. */
public final class InputScript {
    private static final int MOST_BYTES = 1 << 20;

    private final Deque<Gesture> gestures;
    private boolean begun;
    private double progress;

    private InputScript(List<Gesture> gestures) {
        this.gestures = new ArrayDeque<>(gestures);
    }

    /** A script in which nothing happens. */
    public static InputScript empty() {
        return new InputScript(List.of());
    }

    /**
     * Reads a script for a picture of the given size, in which each gesture must begin.
     *
     * @param faults gets each fault as {@code FILE:LINE: message}; a script that had one must not be played
     */
    public static InputScript read(Path file, int width, int height, Consumer<String> faults) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                faults.accept(file + ": an input script may be at most 1 MB");
                return empty();
            }
            return new InputScript(new InputParser(width, height)
                    .parse(
                            new String(bytes, UTF_8),
                            (line, message) -> faults.accept(file + ":" + line + ": " + message)));
        }
    }

    /** When the last gesture that has yet to be played ends. */
    public Duration length() {
        return Duration.ofNanos(gestures.isEmpty() ? 0 : gestures.getLast().end());
    }

    /** Whether all has been played. */
    public boolean isOver() {
        return gestures.isEmpty();
    }

    /** The next time at which a gesture begins, stops or ends, which the clock must not step over. */
    public long nextNanos() {
        Gesture next = gestures.peek();
        if (next == null) {
            return Long.MAX_VALUE;
        }
        if (!begun) {
            return next.start();
        }
        return progress < 1 ? next.arrival() : next.end();
    }

    /**
     * Does what is due at a time, which is at most {@link #nextNanos}.
     *
     * @return whether anything may have happened
     */
    public boolean play(long nanos, Pointer pointer) {
        Gesture gesture = gestures.peek();
        if (gesture == null || nanos < gesture.start()) {
            return false;
        }
        if (!begun && !gesture.isScroll()) {
            pointer.down(gesture.x(), gesture.y());
        }
        begun = true;
        double step = gesture.progress(nanos) - progress;
        progress = gesture.progress(nanos);
        double x = gesture.x() + progress * gesture.dx();
        double y = gesture.y() + progress * gesture.dy();
        if (step > 0 && (gesture.dx() != 0 || gesture.dy() != 0)) {
            if (gesture.isScroll()) {
                pointer.wheel(gesture.x(), gesture.y(), step * gesture.dx(), step * gesture.dy());
            } else {
                pointer.move(x, y);
            }
        }
        if (nanos >= gesture.end()) {
            if (!gesture.isScroll()) {
                pointer.up(x, y);
            }
            gestures.remove();
            begun = false;
            progress = 0;
        }
        return true;
    }
}
