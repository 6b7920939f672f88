package dev.tweenery.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottieHost;
import dev.tweenery.lottie.LottieRenderer;
import dev.tweenery.shape.raster.Surface;
import io.github.humbleui.skija.Canvas;
import io.github.humbleui.skija.Data;
import io.github.humbleui.skija.FontMgr;
import io.github.humbleui.skija.resources.DataURIResourceProviderProxy;
import io.github.humbleui.skija.resources.FileResourceProvider;
import io.github.humbleui.skija.resources.ResourceProvider;
import io.github.humbleui.skija.skottie.Animation;
import io.github.humbleui.skija.skottie.AnimationBuilder;
import io.github.humbleui.types.Rect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** One Lottie file in both players, with the least processor time that each has needed, in milliseconds. */
final class LottieTrial implements AutoCloseable {
    static final int SIDE = 512;
    static final int FRAMES = 8;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Rect BOUNDS = Rect.makeWH(SIDE, SIDE);
    private static final LottieHost HOST = new LottieHost() {
        @Override
        public @Nullable Surface decodeImage(byte[] bytes) throws IOException {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
            if (image == null) {
                return null;
            }
            int width = image.getWidth();
            int height = image.getHeight();
            return Surface.fromArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
    };

    final String name;
    double frame = Double.POSITIVE_INFINITY;
    double skottieFrame = Double.POSITIVE_INFINITY;
    double load = Double.POSITIVE_INFINITY;
    double skottieLoad = Double.POSITIVE_INFINITY;

    /** The fewest bytes that a pass through all the frames has allocated. */
    long garbage = Long.MAX_VALUE;

    private final byte[] json;
    private final Data data;
    private final ResourceProvider resources;
    private final LottieRenderer renderer;
    private final Animation animation;

    LottieTrial(Path file) throws IOException {
        name = String.valueOf(file.getFileName());
        json = Files.readAllBytes(file);
        data = Data.makeFromBytes(json);
        resources = DataURIResourceProviderProxy.make(
                FileResourceProvider.make(String.valueOf(file.toAbsolutePath().getParent())));
        renderer = Lottie.read(json).renderer(HOST);
        animation = loadSkottie();
    }

    private Animation loadSkottie() {
        try (AnimationBuilder builder = new AnimationBuilder()) {
            return builder.setFontManager(FontMgr.getDefault())
                    .setResourceProvider(resources)
                    .buildFromData(data);
        }
    }

    /** Times both from bytes in memory to something ready to draw. */
    void timeLoading() {
        long start = THREADS.getCurrentThreadCpuTime();
        Lottie.read(json).renderer(HOST).setProgress(0);
        load = Math.min(load, millisSince(start));
        start = THREADS.getCurrentThreadCpuTime();
        Animation loaded = loadSkottie();
        skottieLoad = Math.min(skottieLoad, millisSince(start));
        loaded.close();
    }

    /** Times clearing, seeking and drawing, at even steps through the animation. */
    void timeFrames(Surface surface) {
        surface.clear();
        long start = THREADS.getCurrentThreadCpuTime();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < FRAMES; i++) {
            renderer.setProgress((i + 0.5) / FRAMES);
            renderer.draw(surface);
            surface.clear();
        }
        garbage = Math.min(garbage, THREADS.getCurrentThreadAllocatedBytes() - bytes);
        frame = Math.min(frame, millisSince(start) / FRAMES);
    }

    void timeSkottieFrames(Canvas canvas) {
        long start = THREADS.getCurrentThreadCpuTime();
        for (int i = 0; i < FRAMES; i++) {
            animation.seek((i + 0.5f) / FRAMES);
            animation.render(canvas, BOUNDS);
            canvas.clear(0);
        }
        skottieFrame = Math.min(skottieFrame, millisSince(start) / FRAMES);
    }

    private static double millisSince(long start) {
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }

    @Override
    public void close() {
        animation.close();
        resources.close();
        data.close();
    }
}
