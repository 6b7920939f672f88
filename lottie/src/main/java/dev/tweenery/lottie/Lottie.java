package dev.tweenery.lottie;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A loaded Lottie animation. It is immutable, so any number of views and threads can share it, each drawing with a
 * {@link #renderer} of its own. Progress p is the frame {@code firstFrame + p * (lastFrame - firstFrame)}, not rounded.
 */
public final class Lottie {
    /** The most bytes of JSON, and the most bytes of all the images beside it. */
    public static final int MAX_BYTES = 32 << 20;

    /** The most pixels in all of a file's images together. */
    public static final int MAX_IMAGE_PIXELS = 32 << 20;

    /** How deep precomps and mattes may nest, and groups and repeaters, and how long a chain of parents may be. */
    public static final int MAX_DEPTH = 64;

    /** The most copies that a repeater may make. */
    public static final int MAX_COPIES = 1000;

    /** The most points of a star or polygon. */
    public static final int MAX_STAR_POINTS = 1000;

    /**
     * The most layers, shapes, masks and characters, counting each once for every precomp and repeater that shows it.
     * An effect counts as 50.
     */
    public static final int MAX_ELEMENTS = 100_000;

    /** The most path vertices, counting each once for every precomp, repeater, fill and stroke that shows it. */
    public static final int MAX_VERTICES = 5_000_000;

    /**
     * A named stretch of the animation.
     *
     * @param name the name that the designer gave it
     * @param start the progress at which it starts
     * @param end the progress at which it ends, which is {@code start} if it marks a moment
     */
    public record Marker(String name, double start, double end) {}

    private final Composition composition;
    private final List<String> ignored;

    private Lottie(Composition composition, List<String> alsoIgnored) {
        this.composition = composition;
        List<String> all = new ArrayList<>(composition.ignored());
        all.addAll(alsoIgnored);
        ignored = List.copyOf(all);
    }

    /**
     * Reads a {@code .json} or a {@code .lottie} file, which it tells apart by their content. Of an archive's animations
     * it gives the initial one, and {@link DotLottie} gives the others.
     *
     * <p>Images come only from the archive, or from the file's own folder and those inside it. One that is anywhere else
     * is never opened, and is listed in {@link #ignored()} as a missing one is.
     *
     * @throws IOException if the file cannot be read
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(Path file) throws IOException {
        return LottieFile.read(file);
    }

    /**
     * Reads a resource, which is named as for {@link Class#getResource}, as {@link #read(Path)} reads a file. A named
     * module must open the resource's package to {@code dev.tweenery.lottie}.
     *
     * @throws java.io.UncheckedIOException if there is no such resource, or it cannot be read
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(Class<?> owner, String name) {
        return LottieFile.read(owner, name);
    }

    /**
     * Reads an archive, or JSON that needs no other files.
     *
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(byte[] file) {
        return read(file, LottieAssets.NONE);
    }

    /**
     * Reads JSON and the images that it names, or an archive, which has its own.
     *
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(byte[] file, LottieAssets assets) {
        if (file.length > MAX_BYTES) {
            throw new LottieException("the file is larger than the limit of " + MAX_BYTES + " bytes");
        }
        return DotLottie.isArchive(file) ? new DotLottie(file).load() : readJson(file, assets, List.of());
    }

    /**
     * As {@link #read(byte[])}, from a stream, which it leaves open.
     *
     * @throws IOException if the stream fails
     */
    public static Lottie read(InputStream in) throws IOException {
        return read(in, LottieAssets.NONE);
    }

    /**
     * As {@link #read(byte[], LottieAssets)}, from a stream, which it leaves open.
     *
     * @throws IOException if the stream fails
     */
    public static Lottie read(InputStream in, LottieAssets assets) throws IOException {
        return read(LottieFile.readWithinLimit(in, "the file"), assets);
    }

    static Lottie readJson(byte[] json, LottieAssets assets, List<String> alsoIgnored) {
        return new Lottie(new CompositionReader(Json.parse(json), assets).read(), alsoIgnored);
    }

    /** The width, in the file's own units. */
    public double width() {
        return composition.width();
    }

    /** The height, in the file's own units. */
    public double height() {
        return composition.height();
    }

    /** The frames in a second. */
    public double frameRate() {
        return composition.frameRate();
    }

    /** The frame at progress 0. */
    public double firstFrame() {
        return composition.firstFrame();
    }

    /** The frame at progress 1. Layers end there, so what is drawn for it is the moment just before. */
    public double lastFrame() {
        return composition.lastFrame();
    }

    /** The time from the first frame to the last. */
    public Duration duration() {
        return Duration.ofNanos(Math.round((lastFrame() - firstFrame()) / frameRate() * 1e9));
    }

    /** The progress at a frame, kept between 0 and 1. */
    public double progressAt(double frame) {
        return Composition.progress(frame, firstFrame(), lastFrame());
    }

    /** The markers, in the file's order. */
    public List<Marker> markers() {
        return composition.markers();
    }

    /** The first marker of that name. */
    public Optional<Marker> marker(String name) {
        return markers().stream().filter(marker -> marker.name().equals(name)).findFirst();
    }

    /** The names of the layers, those of precomps included, each once. */
    public List<String> layerNames() {
        return composition.layerNames();
    }

    /** What the file uses and is not drawn, each with the first place where it occurs. Reading logs nothing. */
    public List<String> ignored() {
        return ignored;
    }

    /** Makes a renderer, for use by one thread, which gets images and system fonts from the host. */
    public LottieRenderer renderer(LottieHost host) {
        return new LottieRenderer(this, composition, host);
    }
}
