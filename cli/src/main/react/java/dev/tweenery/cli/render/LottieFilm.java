package dev.tweenery.cli.render;

import dev.tweenery.lottie.LottieRenderer;
import dev.tweenery.shape.raster.Surface;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** A Lottie animation on white: one pass, a loop, or chosen moments. */
public final class LottieFilm implements Film {
    private static final int CHANNELS = 0x010101;

    private final LottieRenderer renderer;
    private final Set<Path> files;
    private final List<Double> moments;
    private final boolean loops;
    private final Surface surface;
    private final BufferedImage image;
    private int frames;

    /**
     * Makes one of a size in pixels.
     *
     * @param moments the progress of each frame, or none to follow the time
     */
    public LottieFilm(
            LottieRenderer renderer, Set<Path> files, int width, int height, List<Double> moments, boolean loops) {
        this.renderer = renderer;
        this.files = files;
        this.moments = moments;
        this.loops = loops;
        surface = new Surface(width, height);
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    @Override
    public void advanceTo(Duration time) {
        double passes = (double) time.toNanos()
                / (double) Math.max(1, renderer.lottie().duration().toNanos());
        renderer.setProgress(!moments.isEmpty() ? moments.get(frames++) : loops ? passes % 1 : passes);
    }

    @Override
    public boolean hasFailed() {
        return false;
    }

    @Override
    public boolean isAtRest() {
        return renderer.progress() == 1;
    }

    @Override
    public BufferedImage picture() {
        surface.clear();
        renderer.draw(surface);
        int[] pixels = surface.pixels();
        // They are premultiplied, so the white that shows through is simply added.
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xffffff) + CHANNELS * (255 - (pixels[i] >>> 24));
        }
        surface.invalidate();
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
        return image;
    }

    @Override
    public Set<Path> files() {
        return files;
    }
}
