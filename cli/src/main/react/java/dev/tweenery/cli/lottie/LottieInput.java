package dev.tweenery.cli.lottie;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import dev.tweenery.cli.output.OutputFile;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieException;
import dev.tweenery.lottie.LottieRenderer;
import dev.tweenery.vector.swing.SwingLottieHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Loads the Lottie file that the command is given, and says what is wrong in it. */
public final class LottieInput {
    private static final Pattern LINE = Pattern.compile("line (\\d+), (column \\d+): (.*)", Pattern.DOTALL);
    private static final Pattern PATH = Pattern.compile("\\$((?:\\.\\w+|\\[\\d+])*+): .*", Pattern.DOTALL);

    private LottieInput() {}

    /** Whether a file's name says that it is one. */
    public static boolean isOne(Path file) {
        return Set.of("json", "lottie").contains(OutputFile.extension(file));
    }

    /**
     * Loads a file, or gives null if it is damaged.
     *
     * @param messages gets the fault, or else a warning for each thing that is not drawn
     */
    public static @Nullable LottieRenderer load(Path file, Consumer<String> messages) throws IOException {
        try {
            LottieRenderer renderer = Lottie.read(file).renderer(SwingLottieHost.INSTANCE);
            warn(file, renderer, 0, messages);
            return renderer;
        } catch (LottieException fault) {
            messages.accept(describe(file, String.valueOf(fault.getMessage())));
            return null;
        }
    }

    /** Warns of what is not drawn, after the first so many things. Drawing adds to them when it cuts a frame short. */
    public static void warn(Path file, LottieRenderer renderer, int known, Consumer<String> messages) {
        renderer.ignored().stream()
                .skip(known)
                .forEach(what -> messages.accept(file + ": warning: not drawn: " + what));
    }

    private static String describe(Path file, String message) {
        String problem = message.startsWith(file + ": ") ? message.substring((file + ": ").length()) : message;
        Matcher line = LINE.matcher(problem);
        if (line.matches()) {
            return file + ":" + line.group(1) + ": " + line.group(3) + " (" + line.group(2) + ")";
        }
        Matcher path = PATH.matcher(problem);
        return file + ":" + (path.matches() ? lineOf(file, path.group(1)) : 1) + ": " + problem;
    }

    /** The line of the value at a path such as {@code .layers[2]}. An archive has no lines, and gets the first. */
    private static int lineOf(Path file, String path) {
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
