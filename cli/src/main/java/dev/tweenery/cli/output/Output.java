package dev.tweenery.cli.output;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Objects;

/** A file or a folder of frames. It is written as a hidden draft, which closing discards unless it has been committed. */
abstract class Output implements Closeable {
    /** What the user called it. */
    final Path name;

    Output(Path name) {
        this.name = name;
    }

    /** Whether committing would replace or delete a file, under any of that file's names. */
    abstract boolean replaces(Path file) throws IOException;

    /** Puts the draft in its place. */
    abstract void commit() throws IOException;

    /** A failure to write, in the user's terms: a full disk names no file, and anything else names the draft. */
    final IOException named(IOException failure) {
        Throwable cause = failure;
        while (cause.getCause() instanceof IOException inner) {
            cause = inner;
        }
        String reason = cause instanceof FileSystemException about ? about.getReason() : cause.getMessage();
        IOException named =
                new FileSystemException(name.toString(), null, Objects.requireNonNullElse(reason, cause.toString()));
        named.initCause(failure);
        return named;
    }

    /** What is equal for all the names of one file. A file that does not exist yet may be on a disk that ignores case. */
    static Object identity(Path file) throws IOException {
        if (!Files.exists(file)) {
            return realPath(file).toString().toLowerCase(Locale.ROOT);
        }
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key != null ? key : file.toRealPath();
    }

    /** A path with the links resolved in as much of it as exists. */
    static Path realPath(Path file) throws IOException {
        Path absolute = file.toAbsolutePath();
        Path parent = absolute.getParent();
        return parent == null || Files.exists(absolute)
                ? absolute.toRealPath()
                : realPath(parent).resolve(absolute.getFileName()).normalize();
    }
}
