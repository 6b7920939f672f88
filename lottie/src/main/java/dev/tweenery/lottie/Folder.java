package dev.tweenery.lottie;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The assets beside a file. What lies outside looks just like what is missing, so a file learns nothing about it. */
final class Folder {
    private static final int LONGEST_NAME = 1024;

    private Folder() {}

    static LottieAssets around(Path file) {
        return name -> {
            String inner = inside(name);
            if (inner == null) {
                return null;
            }
            Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
            Path real;
            try {
                real = folder.resolve(inner).toRealPath();
            } catch (IOException | InvalidPathException missing) {
                return null;
            }
            // A link may lead out, and a pipe or a device would never end.
            if (!real.startsWith(folder) || !Files.isRegularFile(real, LinkOption.NOFOLLOW_LINKS)) {
                return null;
            }
            try (InputStream in = Files.newInputStream(real)) {
                return read(in, name);
            }
        };
    }

    /** A class path merges the folders of many jars, so an asset must also have the address of the file's own. */
    static LottieAssets aroundResource(Class<?> owner, String resource, URL address) {
        return name -> {
            String inner = inside(name);
            URL url = inner == null ? null : owner.getResource(folderOf(resource) + inner);
            if (url == null || !url.toString().startsWith(folderOf(address.toString()))) {
                return null;
            }
            try (InputStream in = url.openStream()) {
                return read(in, name);
            }
        };
    }

    /** A name as plain steps down from a folder, or null if it is absolute, is a URL, or climbs out. */
    static @Nullable String inside(String name) {
        String slashed = name.replace('\\', '/');
        if (slashed.length() > LONGEST_NAME || slashed.startsWith("/") || slashed.contains(":")) {
            return null;
        }
        Deque<String> steps = new ArrayDeque<>();
        for (String step : slashed.split("/", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    return null;
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return steps.isEmpty() ? null : String.join("/", steps);
    }

    private static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    private static byte[] read(InputStream in, String name) throws IOException {
        return LottieFile.readWithinLimit(in, "the image " + Reading.quote(name));
    }
}
