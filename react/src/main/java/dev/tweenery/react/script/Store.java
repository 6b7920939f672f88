package dev.tweenery.react.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where modules are kept. Its paths are absolute, with forward slashes. */
public interface Store {
    /** The path of the root's source, which may not exist. */
    String entry();

    /** The one true path of a file, or null if there is no such file. */
    @Nullable
    String find(String path);

    /** Opens a file that has been found. */
    InputStream open(String path) throws IOException;

    /** What messages call a file. */
    String nameOf(String path);

    /** If its modules are compiled already, what each of their imports means, as JSON. */
    default @Nullable String links() {
        return null;
    }

    /** The files on disk that have been looked for. Any thread may ask. */
    default Set<Path> files() {
        return Set.of();
    }
}
