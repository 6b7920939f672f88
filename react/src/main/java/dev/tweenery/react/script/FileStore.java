package dev.tweenery.react.script;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Modules on a disk. */
public final class FileStore implements Store {
    private static final int MAX_MISSING = 10_000;

    private final Path given;
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    /** Files are named by the way to them from the given one. */
    public FileStore(Path given) {
        this.given = given;
        files.add(given.toAbsolutePath().normalize());
    }

    @Override
    public String entry() {
        return slashed(given.toAbsolutePath());
    }

    @Override
    public @Nullable String find(String path) {
        try {
            Path file = given.getFileSystem().getPath(path);
            if (Files.isRegularFile(file)) {
                Path real = file.toRealPath();
                files.add(real);
                return slashed(real);
            }
            if (!path.contains("/node_modules/")
                    && files.size() < MAX_MISSING
                    && Files.isDirectory(file.resolveSibling("."))) {
                files.add(file.normalize());
            }
            return null;
        } catch (IOException | InvalidPathException unusable) {
            return null;
        }
    }

    @Override
    public InputStream open(String path) throws IOException {
        return Files.newInputStream(given.getFileSystem().getPath(path));
    }

    @Override
    public String nameOf(String path) {
        Path file = given.getFileSystem().getPath(path);
        try {
            Path real = given.toRealPath();
            if (file.equals(real)) {
                return given.toString();
            }
            Path named = given.resolveSibling(real.resolveSibling("").relativize(file))
                    .normalize();
            // Behind a link, that way may lead somewhere else.
            return Files.isSameFile(named, file) ? named.toString() : file.toString();
        } catch (IOException | IllegalArgumentException noWay) {
            return path.equals(entry()) ? given.toString() : file.toString();
        }
    }

    @Override
    public Set<Path> files() {
        return Set.copyOf(files);
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
