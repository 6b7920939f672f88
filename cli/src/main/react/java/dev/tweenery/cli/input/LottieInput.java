package dev.tweenery.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import dev.tweenery.cli.output.OutputFile;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieAssets;
import dev.tweenery.lottie.LottieException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads the Lottie file that the command is given, and says what is wrong in it. */
public final class LottieInput {
    private static final Pattern LINE = Pattern.compile("line (\\d+), (column \\d+): (.*)", Pattern.DOTALL);
    private static final Pattern PATH = Pattern.compile("\\$((?:\\.\\w+|\\[\\d+])*+): .*", Pattern.DOTALL);

    private final Path file;
    private final Set<Path> files = new HashSet<>();

    /** Reads nothing yet. */
    public LottieInput(Path file) {
        this.file = file;
        files.add(file);
    }

    /** Whether a file's name says that it is one. */
    public static boolean isOne(Path file) {
        return Set.of("json", "lottie").contains(OutputFile.extension(file));
    }

    /** Reads the file as it is now. If it is damaged, the fault is reported as {@code FILE:LINE: message}. */
    public Optional<Lottie> read(Consumer<String> faults) throws IOException {
        LottieAssets folder = LottieAssets.beside(file);
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(Lottie.read(in, name -> {
                byte[] image = folder.read(name);
                if (image != null) {
                    files.add(
                            file.resolveSibling(Path.of(name.replace('\\', '/')).normalize()));
                }
                return image;
            }));
        } catch (LottieException fault) {
            faults.accept(describe(String.valueOf(fault.getMessage())));
            return Optional.empty();
        }
    }

    /** The file, and the images that have been read for it. */
    public Set<Path> files() {
        return Set.copyOf(files);
    }

    private String describe(String problem) {
        Matcher line = LINE.matcher(problem);
        if (line.matches()) {
            return file + ":" + line.group(1) + ": " + line.group(3) + " (" + line.group(2) + ")";
        }
        Matcher path = PATH.matcher(problem);
        return file + ":" + (path.matches() ? lineOf(path.group(1)) : 1) + ": " + problem;
    }

    /** The line of the value at a path such as {@code .layers[2]}. An archive has no lines, and gets the first. */
    private int lineOf(String path) {
        JsonPointer wanted = JsonPointer.compile(path.replace("]", "").replaceAll("[.\\[]", "/"));
        try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
            while (json.nextToken() != null) {
                if (json.getParsingContext().pathAsPointer().equals(wanted)) {
                    return json.currentTokenLocation().getLineNr();
                }
            }
            return 1;
        } catch (IOException notJson) {
            return 1;
        }
    }
}
