package dev.tweenery.cli.preview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notices when files are saved, by looking at them again and again. Unlike a watch service, that works on every file
 * system, through symbolic links, and for files and folders that do not exist yet.
 */
public final class FileWatch {
    /** The key changes when an editor saves by renaming a new file over the old. */
    private record Stamp(
            FileTime modified, long size, @Nullable Object key) {}

    private Map<Path, Optional<Stamp>> stamps = Map.of();
    private Instant lastLook = Instant.now();
    private Instant lookBefore = lastLook;
    private boolean changed;

    /** Whether something has changed and has now been still since the last look, so that a save is not caught halfway. */
    public boolean look(Set<Path> files) {
        Instant start = Instant.now();
        Map<Path, Optional<Stamp>> now = new HashMap<>();
        files.forEach(file -> now.put(file, stamp(file)));
        boolean changing = now.entrySet().stream().anyMatch(file -> differs(file.getKey(), file.getValue()));
        stamps = now;
        lookBefore = lastLook;
        lastLook = start;

        boolean settled = changed && !changing;
        changed = changing;
        return settled;
    }

    private boolean differs(Path file, Optional<Stamp> stamp) {
        Optional<Stamp> before = stamps.get(file);
        return before != null
                ? !before.equals(stamp)
                : stamp.filter(this::isRecent).isPresent();
    }

    /** A file that is new to this watch may have been saved again since the script read it. */
    private boolean isRecent(Stamp stamp) {
        Instant modified = stamp.modified.toInstant();
        return modified.isAfter(lookBefore) && !modified.isAfter(Instant.now());
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
