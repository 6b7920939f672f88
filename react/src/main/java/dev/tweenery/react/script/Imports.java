package dev.tweenery.react.script;

import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.ImageSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which files a script may read, and reads them: modules, images, fonts, and the JSON of its own project. */
final class Imports {
    /** A toolkit's trial of a font. */
    interface FontCheck {
        void accept(FontFile font) throws IOException;
    }

    private static final Pattern CODE = Pattern.compile("(?is).*\\.(jsx?|tsx?|[mc]js)");
    private static final Pattern JSON = Pattern.compile("(?is).*\\.json");
    private static final Pattern IMAGE = Pattern.compile("(?is).*\\.(png|jpe?g|gif|bmp|webp)");
    private static final Pattern FONT = Pattern.compile("(?is).*\\.[ot]tf");
    private static final Pattern LOTTIE = Pattern.compile("(?is).*\\.lottie");
    private static final int MEGABYTE = 1 << 20;
    private static final int MAX_FILE = 32 * MEGABYTE;
    private static final int MAX_FONTS = 128 * MEGABYTE;

    private final Store store;
    /** The entry's folder, and the packages of the modules that have run, each with its last slash. */
    private final Set<String> projects = new HashSet<>();

    private long fontBytes;

    Imports(Store store) {
        this.store = store;
    }

    String entry() {
        String path = store.find(store.entry());
        if (path == null || !CODE.matcher(path).matches()) {
            throw new Refusal(
                    path == null ? "there is no such file" : "a component must be in a JS, JSX, TS or TSX file");
        }
        projects.add(folderOf(path));
        return path;
    }

    @Nullable
    String find(String path) {
        String found = isImportable(path) ? store.find(path) : null;
        return found != null && isImportable(found) ? found : null;
    }

    String code(String path) {
        String text = text(require(path, CODE));
        for (String folder = folderOf(path);
                !folder.isEmpty();
                folder = folderOf(folder.substring(0, folder.length() - 1))) {
            if (store.find(folder + "package.json") != null) {
                projects.add(folder);
                break;
            }
        }
        return text;
    }

    /** JSON is where other programs keep their secrets, so it is not to be had from just anywhere. */
    String json(String path) {
        String file = require(path, JSON);
        boolean published = file.endsWith("/package.json") || file.contains("/node_modules/");
        if (!published && projects.stream().noneMatch(file::startsWith)) {
            throw new Refusal("cannot import " + store.nameOf(file) + ": JSON must be within the component's folder,"
                    + " or within the nearest one above it that has a package.json");
        }
        return text(file);
    }

    /** A file is read again whenever it is decoded, so its bytes are not kept. */
    ImageSource image(String path) {
        String file = require(path, IMAGE);
        read(file);
        return new ImageFile(store, file, store.nameOf(file));
    }

    private record ImageFile(Store store, String path, String name) implements ImageSource {
        @Override
        public InputStream open() throws IOException {
            return store.open(path);
        }
    }

    FontFile font(String path, FontCheck check) {
        byte[] bytes = read(require(path, FONT));
        if (fontBytes + bytes.length > MAX_FONTS) {
            throw new Refusal("a script may load at most " + MAX_FONTS / MEGABYTE + " MB of fonts");
        }
        fontBytes += bytes.length;
        try {
            FontFile font = FontFile.of(bytes);
            check.accept(font);
            return font;
        } catch (IOException failure) {
            throw new Refusal("cannot use the font " + store.nameOf(path) + ": " + failure.getMessage());
        }
    }

    byte[] lottie(String path) {
        return read(require(path, LOTTIE));
    }

    /** An image, a font, a Lottie archive or JSON, as a bundle keeps it. */
    byte[] asset(String path) {
        if (JSON.matcher(path).matches()) {
            return Bundle.utf8(json(path));
        }
        if (LOTTIE.matcher(path).matches()) {
            return lottie(path);
        }
        return FONT.matcher(path).matches() ? font(path, font -> {}).bytes() : read(require(path, IMAGE));
    }

    private static boolean isImportable(String path) {
        return Stream.of(CODE, JSON, IMAGE, FONT, LOTTIE)
                .anyMatch(kind -> kind.matcher(path).matches());
    }

    private String require(String path, Pattern kind) {
        String found = store.find(path);
        if (found == null || !kind.matcher(found).matches()) {
            throw new Refusal("cannot import " + path);
        }
        return found;
    }

    private String text(String path) {
        byte[] bytes = read(path);
        ByteBuffer unread = ByteBuffer.wrap(bytes);
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(unread)
                    .toString()
                    .replace("\r\n", "\n");
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException malformed) {
            String name = store.nameOf(path);
            int line = new String(bytes, 0, unread.position(), StandardCharsets.UTF_8).split("\n", -1).length;
            throw new Refusal(name + " is not UTF-8 text; save it as UTF-8", new Place(name, line));
        }
    }

    private byte[] read(String path) {
        try (InputStream in = store.open(path)) {
            byte[] bytes = in.readNBytes(MAX_FILE + 1);
            if (bytes.length > MAX_FILE) {
                throw new Refusal(store.nameOf(path) + " is larger than " + MAX_FILE / MEGABYTE + " MB");
            }
            return bytes;
        } catch (IOException failure) {
            throw new Refusal("cannot read " + store.nameOf(path) + ": " + failure);
        }
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
