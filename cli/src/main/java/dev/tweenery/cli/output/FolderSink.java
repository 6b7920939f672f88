package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;

/** Writes numbered PNGs into a hidden folder, and moves them to their own only when all are there. */
final class FolderSink implements FrameSink {
    private final Path folder;
    private final Path drafts;
    private final Thread onInterrupt = new Thread(this::discardQuietly);
    private int frames;

    FolderSink(Path folder) throws IOException {
        this.folder = folder;
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new FileSystemException(existing.toString(), null, "exists, and is not a folder");
        }
        if (!Files.isWritable(existing)) {
            throw new AccessDeniedException(folder.toString());
        }
        drafts = Files.createTempDirectory(existing, ".tweenery-");
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    @Override
    public synchronized void add(BufferedImage frame) throws IOException {
        Images.writePng(frame, drafts.resolve(name(frames++)));
    }

    @Override
    public synchronized void finish() throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < frames; i++) {
            if (Files.isDirectory(folder.resolve(name(i)))) {
                throw new FileSystemException(folder.resolve(name(i)).toString(), null, "is a folder");
            }
        }
        for (int i = 0; i < frames; i++) {
            Files.move(drafts.resolve(name(i)), folder.resolve(name(i)), StandardCopyOption.ATOMIC_MOVE);
        }
        // The tail of a longer render would pass for part of this one.
        for (int i = frames; Files.isRegularFile(folder.resolve(name(i))); i++) {
            Files.delete(folder.resolve(name(i)));
        }
    }

    @Override
    public void close() throws IOException {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException ignored) {
            // The process is already ending.
        }
    }

    private synchronized void discard() throws IOException {
        for (int i = 0; i < frames; i++) {
            Files.deleteIfExists(drafts.resolve(name(i)));
        }
        Files.deleteIfExists(drafts);
    }

    private void discardQuietly() {
        try {
            discard();
        } catch (IOException ignored) {
            // Nobody is left to tell.
        }
    }

    private static String name(int frame) {
        return String.format(Locale.ROOT, "frame-%05d.png", frame);
    }
}
