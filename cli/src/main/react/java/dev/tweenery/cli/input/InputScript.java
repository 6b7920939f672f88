package dev.tweenery.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Timed taps, drags, scrolls and keys, which are used up as they are played. docs/command.md gives the format. */
public final class InputScript {
    private static final int MOST_BYTES = 1 << 20;

    private final Deque<Action> actions;
    private long played = Action.UNPLAYED;

    private InputScript(List<Action> actions) {
        this.actions = new ArrayDeque<>(actions);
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
            BiConsumer<Integer, String> fault = (line, message) -> faults.accept(file + ":" + line + ": " + message);
            ByteBuffer unread = ByteBuffer.wrap(bytes);
            try {
                String text = UTF_8.newDecoder().decode(unread).toString();
                return new InputScript(new InputParser(width, height).parse(text, fault));
            } catch (CharacterCodingException malformed) {
                int line = new String(bytes, 0, unread.position(), UTF_8).split("\r\n?|\n", -1).length;
                fault.accept(line, "this is not UTF-8 text; an input script must be saved as UTF-8");
                return empty();
            }
        }
    }

    /** When the last gesture that has yet to be played ends. */
    public Duration length() {
        return Duration.ofNanos(actions.isEmpty() ? 0 : actions.getLast().end());
    }

    /** Whether all has been played. */
    public boolean isOver() {
        return actions.isEmpty();
    }

    /** The next time at which a gesture begins, stops or ends, which the clock must not step over. */
    public long nextNanos() {
        return actions.isEmpty() ? Long.MAX_VALUE : actions.element().next(played);
    }

    /**
     * Does what is due at a time, which is at most {@link #nextNanos}.
     *
     * @return whether anything may have happened
     */
    public boolean play(long nanos, Controls controls) {
        Action action = actions.peek();
        if (action == null || nanos < action.start()) {
            return false;
        }
        action.play(played, nanos, controls);
        played = nanos;
        if (nanos >= action.end()) {
            actions.remove();
            played = Action.UNPLAYED;
        }
        return true;
    }
}
