package dev.tweenery.react.view;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A TrueType or OpenType font that a script has imported. Two with the same bytes are equal, and can share a cache. */
public final class FontFile {
    private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
    private static final List<String> NEEDED_TABLES = List.of("cmap", "head", "hhea", "hmtx", "maxp");

    /** The numbers that the {@code name} table gives to the family, the PostScript name and the wider family. */
    private static final Set<Integer> NAME_IDS = Set.of(1, 6, 16);

    private final byte[] bytes;
    private final int hash;
    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final int weight;
    private final boolean italic;

    private FontFile(byte[] bytes, Map<String, ByteBuffer> tables) {
        this.bytes = bytes;
        hash = Arrays.hashCode(bytes);
        int style = Objects.requireNonNull(tables.get("head")).getChar(44);
        ByteBuffer metrics = tables.get("OS/2");
        weight = metrics != null ? metrics.getChar(4) : (style & 1) != 0 ? 700 : 400;
        italic = (style & 2) != 0;
        ByteBuffer naming = tables.get("name");
        if (naming != null) {
            readNames(naming);
        }
    }

    /**
     * Reads what a font says of itself.
     *
     * @throws IOException if it is no such font, or a part of it is missing
     */
    public static FontFile of(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes.clone());
        if (bytes.length < 4 || !SIGNATURES.contains(tagAt(file, 0))) {
            throw new IOException("it is not a TrueType or OpenType font");
        }
        try {
            Map<String, ByteBuffer> tables = new HashMap<>();
            for (int i = 0; i < file.getChar(4); i++) {
                int at = 12 + 16 * i;
                tables.put(tagAt(file, at), file.slice(file.getInt(at + 8), file.getInt(at + 12)));
            }
            for (String table : NEEDED_TABLES) {
                if (!tables.containsKey(table)) {
                    throw new IOException("it has no " + table + " table");
                }
            }
            return new FontFile(file.array(), tables);
        } catch (IndexOutOfBoundsException beyondItsEnd) {
            throw new IOException("it is damaged or cut short", beyondItsEnd);
        }
    }

    /** A copy of the whole file. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** Whether this is its family or its PostScript name, in any case. */
    public boolean isNamed(String name) {
        return names.contains(name);
    }

    /** Its weight, where 400 is normal and 700 is bold. */
    public int weight() {
        return weight;
    }

    /** Whether it slants. */
    public boolean isItalic() {
        return italic;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FontFile font && hash == font.hash && Arrays.equals(bytes, font.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private void readNames(ByteBuffer table) {
        for (int i = 0; i < table.getChar(2); i++) {
            int at = 6 + 12 * i;
            int id = table.getChar(at + 6);
            if (NAME_IDS.contains(id)) {
                ByteBuffer name = table.slice(table.getChar(4) + table.getChar(at + 10), table.getChar(at + 8));
                boolean isMacintosh = table.getChar(at) == 1;
                names.add((isMacintosh ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16BE)
                        .decode(name)
                        .toString());
            }
        }
        names.remove("");
    }

    private static String tagAt(ByteBuffer file, int at) {
        return StandardCharsets.ISO_8859_1.decode(file.slice(at, 4)).toString();
    }
}
