package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of numbered PNGs. They take the place of all such files that it had, and of nothing else. */
final class FrameFolder extends Output implements FrameSink {
    private static final Pattern FRAME = Pattern.compile("frame-[0-9]{5}\\.png");

    private final Set<Object> earlier = new HashSet<>();
    private final Path drafts;
    private final Thread onInterrupt = new Thread(this::discardQuietly);
    private int frames;

    FrameFolder(Path folder) throws IOException {
        super(folder);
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
        for (Path frame : presentFrames()) {
            if (Files.isDirectory(frame)) {
                throw new FileSystemException(frame.toString(), null, "is a folder");
            }
            earlier.add(identity(frame));
        }
        try {
            drafts = Files.createTempDirectory(existing, ".tweenery-");
        } catch (IOException failure) {
            throw named(failure);
        }
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    @Override
    public synchronized void add(BufferedImage frame) throws IOException {
        Images.writePng(frame, drafts.resolve(frameName(frames++)));
    }

    @Override
    public void finish() {}

    @Override
    boolean replaces(Path file) throws IOException {
        Path real = realPath(file);
        return earlier.contains(identity(file))
                || realPath(name).startsWith(real)
                || (isFrame(real) && identity(real.resolveSibling("")).equals(identity(name)));
    }

    @Override
    synchronized void commit() throws IOException {
        if (!Files.isDirectory(name)) {
            Files.createDirectories(name);
        }
        Set<Path> stale = new HashSet<>(presentFrames());
        for (int i = 0; i < frames; i++) {
            Path frame = name.resolve(frameName(i));
            Files.move(drafts.resolve(frameName(i)), frame, StandardCopyOption.ATOMIC_MOVE);
            stale.remove(frame);
        }
        // They would pass for part of this render.
        for (Path frame : stale) {
            Files.delete(frame);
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
            Files.deleteIfExists(drafts.resolve(frameName(i)));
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

    private List<Path> presentFrames() throws IOException {
        if (!Files.isDirectory(name)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(name)) {
            return files.filter(FrameFolder::isFrame).toList();
        }
    }

    private static boolean isFrame(Path file) {
        return FRAME.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static String frameName(int frame) {
        return String.format(Locale.ROOT, "frame-%05d.png", frame);
    }
}
