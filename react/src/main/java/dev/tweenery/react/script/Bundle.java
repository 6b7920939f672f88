package dev.tweenery.react.script;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * A component with all that it imports. Modules are kept as JavaScript, since bytecode would tie it to one engine.
 *
 * <p>Version 1 is the line {@code tweenery-bundle 1}; the entry's name; the links; each file's name and contents, in
 * the order of the names; and the CRC-32 of all that follows the line. Each part has its length before it. Numbers are
 * four bytes, the highest first, and texts are UTF-8.
 *
 * @param links the JSON that {@code links.ts} describes
 * @param files by a slash and the way to them from the entry's folder
 */
public record Bundle(String entry, String links, SortedMap<String, byte[]> files) {
    static final int MAX_BYTES = 512 << 20;

    private static final int VERSION = 1;
    private static final String HEADER = "tweenery-bundle " + VERSION + "\n";
    private static final Pattern ANY_HEADER = Pattern.compile("tweenery-bundle (\\d{1,9})");

    /** Whether a file's name says that it is a bundle. */
    public static boolean isNamed(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(".bundle");
    }

    /** Writes the same bytes for the same contents. */
    public void write(OutputStream file) throws IOException {
        file.write(utf8(HEADER));
        CRC32 sum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, sum));
        writePart(out, utf8(entry));
        writePart(out, utf8(links));
        for (Map.Entry<String, byte[]> part : files.entrySet()) {
            writePart(out, utf8(part.getKey()));
            writePart(out, part.getValue());
        }
        out.writeInt((int) sum.getValue());
        out.flush();
    }

    /** Reads the first line, and refuses a file of another kind or of a later version. It gives the line's length. */
    static int readHeader(InputStream in) throws IOException {
        String header = new String(in.readNBytes(HEADER.length()), StandardCharsets.ISO_8859_1);
        Matcher version = ANY_HEADER.matcher(header);
        if (!version.lookingAt()) {
            throw new Refusal("this is not a bundle that 'tweenery bundle' has made");
        }
        if (Integer.parseInt(version.group(1)) > VERSION) {
            throw new Refusal("this bundle is of version " + version.group(1) + ", but this Tweenery reads only up to "
                    + VERSION + "; upgrade Tweenery, or make the bundle again with this one");
        }
        return header.length();
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static void writePart(DataOutputStream out, byte[] part) throws IOException {
        out.writeInt(part.length);
        out.write(part);
    }
}
