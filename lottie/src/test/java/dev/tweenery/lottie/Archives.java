package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the archives that tests read. */
final class Archives {
    private Archives() {}

    /** An archive from each entry's name and then its content, which is text or bytes. */
    static byte[] of(Object... entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                ZipEntry entry = new ZipEntry((String) entries[i]);
                entry.setTime(1_600_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(entries[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) entries[i + 1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
