package dev.tweenery.cli.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;

/** A file that is written under another name beside its destination, and takes its place only when complete. */
public final class OutputFile extends Output {
    /** Writes a file's contents. */
    @FunctionalInterface
    public interface Contents {
        /** Writes all of them, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path destination;
    private final Path draft;
    private boolean committed;

    /** Starts a draft. It fails at once, before any work is spent, if the destination cannot be written. */
    OutputFile(Path file) throws IOException {
        super(file);
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "exists, and is not an ordinary file");
        }
        destination = exists ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Objects.requireNonNull(destination.getParent());
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(file.toString(), null, "there is no folder " + folder);
        }
        if (!Files.isWritable(folder) || (exists && !Files.isWritable(destination))) {
            throw new AccessDeniedException(file.toString());
        }
        draft = folder.resolve(".tweenery-" + UUID.randomUUID() + ".part");
        draft.toFile().deleteOnExit(); // For Ctrl-C.
        try {
            Files.createFile(draft);
        } catch (IOException failure) {
            throw named(failure);
        }
        PosixFileAttributeView old = Files.getFileAttributeView(destination, PosixFileAttributeView.class);
        if (exists && old != null) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
    }

    /** The ending of a file's name in lower case, without the dot; empty if it has none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Writes the draft in one go. */
    public void write(Contents contents) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            contents.writeTo(out);
        } catch (IOException failure) {
            throw named(failure);
        }
    }

    Path draft() {
        return draft;
    }

    @Override
    boolean replaces(Path file) throws IOException {
        return identity(destination).equals(identity(file));
    }

    @Override
    void commit() throws IOException {
        if (!committed) {
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
            committed = true;
        }
    }

    /** Discards the draft, unless it has been committed. */
    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
