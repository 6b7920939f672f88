package dev.tweenery.react.script;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Where each file is in a stored {@link Bundle}. A file's bytes are kept only while memory is plentiful, and otherwise
 * read again. Reading them every time would be slow in a jar, where skipping means inflating.
 */
final class BundleIndex {
    /** Opens the bundle from its start. */
    interface Source {
        InputStream open() throws IOException;
    }

    private record Part(long offset, int length, long checksum, SoftReference<byte[]> bytes) {}

    private final Source source;
    private final Map<String, Part> files = new ConcurrentHashMap<>();
    private final String entry;
    private final String links;
    private long position;

    /** Reads the bundle through once, and refuses it if it is damaged. */
    BundleIndex(Source source) throws IOException {
        this.source = source;
        try (InputStream file = new BufferedInputStream(source.open())) {
            position = Bundle.readHeader(file);
            CRC32 sum = new CRC32();
            DataInputStream in = new DataInputStream(new CheckedInputStream(file, sum));
            entry = readText(in);
            links = readText(in);
            while (hasMoreThanTheChecksum(file)) {
                String name = readText(in);
                byte[] bytes = readPart(in);
                files.put(
                        name,
                        new Part(position - bytes.length, bytes.length, checksum(bytes), new SoftReference<>(bytes)));
            }
            if ((int) sum.getValue() != in.readInt()) {
                throw damaged();
            }
        } catch (EOFException cutShort) {
            throw damaged();
        }
    }

    String entry() {
        return entry;
    }

    String links() {
        return links;
    }

    boolean has(String name) {
        return files.containsKey(name);
    }

    /** Any thread may call this, since images are decoded on their own. */
    byte[] read(String name) throws IOException {
        Part part = files.get(name);
        if (part == null) {
            throw new FileNotFoundException(name);
        }
        byte[] bytes = part.bytes.get();
        if (bytes == null) {
            try (InputStream in = source.open()) {
                in.skipNBytes(part.offset);
                bytes = in.readNBytes(part.length);
            }
            if (checksum(bytes) != part.checksum) {
                throw new IOException("the bundle has been replaced since it was loaded");
            }
            files.put(name, new Part(part.offset, part.length, part.checksum, new SoftReference<>(bytes)));
        }
        return bytes;
    }

    private String readText(DataInputStream in) throws IOException {
        return new String(readPart(in), StandardCharsets.UTF_8);
    }

    private byte[] readPart(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || position + length > Bundle.MAX_BYTES) {
            throw damaged();
        }
        // This takes memory only as bytes arrive, so a damaged length costs no more than the file.
        byte[] bytes = in.readNBytes(length);
        position += Integer.BYTES + bytes.length;
        return bytes;
    }

    private static boolean hasMoreThanTheChecksum(InputStream in) throws IOException {
        in.mark(Integer.BYTES + 1);
        int ahead = in.readNBytes(Integer.BYTES + 1).length;
        in.reset();
        return ahead > Integer.BYTES;
    }

    private static long checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return sum.getValue();
    }

    private static Refusal damaged() {
        return new Refusal("this bundle is damaged; make it again, and see that no tool filters it as text");
    }
}
