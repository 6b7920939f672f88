package dev.tweenery.react;

import dev.tweenery.react.script.Bundle;
import dev.tweenery.react.script.FileStore;
import dev.tweenery.react.script.Linker;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Compiles a component, with its packages, images, fonts and JSON, into one file that a {@link ScriptSource} can load.
 * The same sources give the same bytes, wherever they are.
 */
public final class Bundler {
    private Bundler() {}

    /** For a build tool. The arguments are the component's file and the bundle's, and warnings go to standard error. */
    public static void main(String[] arguments) throws IOException, BundleException {
        if (arguments.length != 2) {
            throw new IllegalArgumentException("give a component and a bundle, such as App.jsx app.bundle");
        }
        bundle(Path.of(arguments[0]), Path.of(arguments[1])).forEach(System.err::println);
    }

    /**
     * Writes a bundle, whole or not at all, and any folders that lead to it.
     *
     * @param component a JS, JSX, TS or TSX file
     * @param output a file whose name ends in {@code .bundle}
     * @return warnings of what packages may ask for, but is missing
     * @throws BundleException if a module that the component needs is missing or has a syntax error
     */
    public static List<ScriptError> bundle(Path component, Path output) throws IOException, BundleException {
        if (!Bundle.isNamed(output.toString())) {
            throw new IllegalArgumentException("the name of a bundle must end in .bundle, but was " + output);
        }
        if (Bundle.isNamed(component.toString())) {
            throw new IllegalArgumentException(component + " is a bundle already");
        }
        if (Files.isDirectory(output)) {
            throw new FileSystemException(output.toString(), null, "is a folder");
        }
        List<ScriptError> faults = new ArrayList<>();
        FileStore store = new FileStore(component);
        Bundle bundle = Linker.link(
                store,
                true,
                (message, place, fatal) -> faults.add(new ScriptError(message, place.file(), place.line(), fatal)));
        if (bundle == null || faults.stream().anyMatch(ScriptError::fatal)) {
            throw new BundleException(faults.stream().filter(ScriptError::fatal).toList());
        }
        for (Path source : store.files()) {
            if (Files.exists(output) && Files.exists(source) && Files.isSameFile(source, output)) {
                throw new FileSystemException(
                        output.toString(), null, "this would replace the input " + source + "; choose another name");
            }
        }
        write(bundle, output);
        return List.copyOf(faults);
    }

    /**
     * Finds the files that a component imports by name, in any branch, without running it. It does not look into the
     * modules of packages, and passes over whatever is missing or faulty.
     */
    public static Set<Path> sources(Path component) throws IOException {
        FileStore store = new FileStore(component);
        Linker.link(store, false, (message, place, fatal) -> {});
        return store.files().stream().filter(Files::exists).collect(Collectors.toUnmodifiableSet());
    }

    private static void write(Bundle bundle, Path output) throws IOException {
        Path folder = Objects.requireNonNull(output.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(".tweenery-" + UUID.randomUUID() + ".part");
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                bundle.write(out);
            }
            Files.move(draft, output, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // A full disk names no file, and anything else names the draft.
            String reason = failure instanceof FileSystemException about ? about.getReason() : failure.getMessage();
            IOException named = failure instanceof AccessDeniedException
                    ? new AccessDeniedException(output.toString())
                    : new FileSystemException(output.toString(), null, reason);
            named.initCause(failure);
            throw named;
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
