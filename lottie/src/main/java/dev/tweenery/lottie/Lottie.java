package dev.tweenery.lottie;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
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
    public static final int MAX_IMAGE_PIXELS = 64 << 20;

    /** How deep precomps and groups may nest, and how long a chain of parents may be. */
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

    private Lottie(Composition composition) {
        this.composition = composition;
    }

    /**
     * Reads JSON that needs no other files.
     *
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(byte[] json) {
        return read(json, LottieAssets.NONE);
    }

    /**
     * Reads JSON, and the images that it names.
     *
     * @throws LottieException if it is damaged or past a limit
     */
    public static Lottie read(byte[] json, LottieAssets assets) {
        if (json.length > MAX_BYTES) {
            throw new LottieException("the file is larger than the limit of " + MAX_BYTES + " bytes");
        }
        return new Lottie(new CompositionReader(Json.parse(json), assets).read());
    }

    /**
     * Reads JSON from a stream, which it leaves open, and the images that it names.
     *
     * @throws IOException if the stream fails
     * @throws LottieException if the JSON is damaged or past a limit
     */
    public static Lottie read(InputStream json, LottieAssets assets) throws IOException {
        return read(json.readNBytes(MAX_BYTES + 1), assets);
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
        return composition.ignored();
    }

    /** Makes a renderer, for use by one thread, which gets images and system fonts from the host. */
    public LottieRenderer renderer(LottieHost host) {
        return new LottieRenderer(this, composition, host);
    }
}
