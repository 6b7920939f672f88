package dev.tweenery.lottie;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .lottie} archive of version 1 or 2, which holds animations and their images. It is immutable, and is unpacked
 * in memory only. {@link Lottie#read(Path)} is the shorter way to its initial animation.
 */
public final class DotLottie {
    /** The most files and folders in an archive. */
    public static final int MAX_ENTRIES = 10_000;

    /** The most bytes that all of an archive unpacks to. What it claims about its sizes is not believed. */
    public static final int MAX_UNPACKED_BYTES = 64 << 20;

    private static final String MANIFEST = "manifest.json";

    private final Map<String, byte[]> entries;
    private final List<String> ids = new ArrayList<>();
    private final List<String> ignored = new ArrayList<>();
    private final String initialId;

    DotLottie(byte[] archive) {
        if (!isArchive(archive)) {
            throw new LottieException("byte 0: a .lottie file is a zip archive, which starts with PK");
        }
        entries = unpack(archive);
        byte[] manifest = entries.get(MANIFEST);
        if (manifest == null) {
            throw new LottieException("the archive has no " + MANIFEST + " at its top, so it is not a .lottie file");
        }
        initialId = within(MANIFEST, () -> readManifest(Json.parse(manifest)));
    }

    /**
     * Reads an archive.
     *
     * @throws IOException if the file cannot be read
     * @throws LottieException if it is damaged or past a limit
     */
    public static DotLottie read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    /**
     * Reads an archive from a stream, which it leaves open.
     *
     * @throws IOException if the stream fails
     * @throws LottieException if the archive is damaged or past a limit
     */
    public static DotLottie read(InputStream in) throws IOException {
        return new DotLottie(LottieFile.readWithinLimit(in, "the file"));
    }

    /** The ids of the animations, in the manifest's order. */
    public List<String> ids() {
        return List.copyOf(ids);
    }

    /**
     * Loads the animation that the manifest names as the initial one, or else the first.
     *
     * @throws LottieException if it is missing, damaged or past a limit
     */
    public Lottie load() {
        return load(initialId);
    }

    /**
     * Loads an animation.
     *
     * @throws LottieException if it is missing, damaged or past a limit
     */
    public Lottie load(String id) {
        for (String folder : List.of("a/", "animations/")) {
            String name = folder + id + ".json";
            byte[] json = entries.get(name);
            if (json != null) {
                return within(Reading.quote(name), () -> Lottie.readJson(json, this::image, ignored));
            }
        }
        throw new LottieException("the archive has no animation " + Reading.quote(id)
                + " in a/ or animations/; its manifest lists " + Reading.quote(String.join(", ", ids)));
    }

    static boolean isArchive(byte[] bytes) {
        return bytes.length >= 2 && bytes[0] == 'P' && bytes[1] == 'K';
    }

    /** Returns the id of the initial animation. */
    private String readManifest(Json manifest) {
        for (Json animation : manifest.list("animations")) {
            ids.add(animation.get("id").text());
        }
        if (ids.isEmpty()) {
            throw manifest.error("there are no animations");
        }
        for (String feature : List.of("themes", "stateMachines", "states")) {
            Json list = manifest.find(feature);
            if (list != null && list.isList()) {
                ignored.add("the archive's " + feature + ", at " + MANIFEST + " " + list.path());
            }
        }
        Json initial = manifest.find("initial");
        String id = initial == null ? manifest.text("activeAnimationId", "") : initial.text("animation", "");
        return id.isEmpty() ? ids.get(0) : id;
    }

    /** Packers move images to the archive's own folder, and often leave the animation naming the old one. */
    private byte @Nullable [] image(String name) {
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        byte[] bytes = entries.get(Folder.inside(name.startsWith("/") ? name.substring(1) : name));
        bytes = bytes != null ? bytes : entries.get("i/" + file);
        return bytes != null ? bytes : entries.get("images/" + file);
    }

    private static Map<String, byte[]> unpack(byte[] archive) {
        Map<String, byte[]> entries = new HashMap<>();
        String place = "at its start";
        int count = 0;
        int room = MAX_UNPACKED_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String quoted = Reading.quote(entry.getName());
                place = "in or after " + quoted;
                if (++count > MAX_ENTRIES) {
                    throw new LottieException("the archive has more than the limit of " + MAX_ENTRIES + " entries");
                }
                byte[] bytes = LottieFile.readWithinLimit(zip, "the archive's " + quoted);
                room -= bytes.length;
                if (room < 0) {
                    throw new LottieException("the archive unpacks to more than the limit of " + MAX_UNPACKED_BYTES
                            + " bytes, at " + quoted);
                }
                String name = entry.isDirectory() ? null : Folder.inside(entry.getName());
                if (name != null && entries.put(name, bytes) != null) {
                    throw new LottieException("the archive has two entries named " + quoted);
                }
            }
        } catch (LottieException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            // The second is how the JDK refuses a name that is not UTF-8.
            String reason = e.getMessage() == null ? "it ends too soon" : e.getMessage();
            throw new LottieException("the archive is damaged " + place + ": " + reason, e);
        }
        return entries;
    }

    private static <T> T within(String entry, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (LottieException e) {
            throw new LottieException(entry + ", " + e.getMessage(), e);
        }
    }
}
