package dev.tweenery.cli.demo;

import dev.tweenery.cli.output.Outputs;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.FrameSource;
import dev.tweenery.swing.SwingAnimator;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JRootPane;

/** The gallery with no window, on a clock of its own, worked by a scripted mouse. */
public final class DemoFilm {
    /** The rates whose frames fall on the clock's steps. */
    public static final List<Integer> RATES = List.of(10, 25, 50);

    private static final int FRAME_MILLIS = 20;

    private final Outputs outputs;
    private final double scale;
    private final int rate;
    private final BufferedImage image;
    private final BufferedImage fullSize =
            new BufferedImage(Gallery.FULL_WIDTH, Gallery.FULL_HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final Clock clock = new Clock();
    private final JRootPane root = new JRootPane();
    private final Pointer pointer = new Pointer(root);
    private long millis;

    private DemoFilm(Outputs outputs, double scale, int rate, Exhibit first) {
        this.outputs = outputs;
        this.scale = scale;
        this.rate = rate;
        image = new BufferedImage(
                (int) Math.round(Gallery.FULL_WIDTH * scale),
                (int) Math.round(Gallery.FULL_HEIGHT * scale),
                BufferedImage.TYPE_INT_RGB);
        root.setContentPane(new Gallery(first));
        root.setSize(Gallery.FULL_WIDTH, Gallery.FULL_HEIGHT);
        SwingAnimator.drive(root, clock);
        root.validate();
    }

    /** Renders the scenes in turn to a file, in the format that its name ends in. */
    public static void render(List<Exhibit> scenes, double scale, int rate, Path file) throws IOException {
        try (Outputs outputs = new Outputs()) {
            outputs.openAnimation(file, rate);
            DemoFilm film = CompletableFuture.supplyAsync(
                            () -> {
                                Gallery.installTheme();
                                return new DemoFilm(outputs, scale, rate, scenes.get(0));
                            },
                            EventQueue::invokeLater)
                    .join();
            for (int i = 0; i < scenes.size(); i++) {
                if (i > 0) {
                    film.click(scenes.get(i).title());
                    film.pause(200);
                }
                Scripts.play(scenes.get(i), film);
            }
            outputs.commit();
        }
    }

    void pause(int duration) throws IOException {
        for (int passed = 0; passed < duration; passed += FRAME_MILLIS) {
            shoot();
        }
    }

    /** Moves the pointer. With a curve that ends at speed, a release straight afterwards is a throw. */
    void move(int x, int y, int duration, Curve curve) throws IOException {
        Point from = pointer.position();
        for (int passed = FRAME_MILLIS; passed <= duration; passed += FRAME_MILLIS) {
            shoot();
            double share = curve.transform((double) passed / duration);
            act(() -> pointer.moveTo(
                    (int) Math.round(from.x + (x - from.x) * share),
                    (int) Math.round(from.y + (y - from.y) * share),
                    millis));
        }
    }

    void move(int x, int y, int duration) throws IOException {
        move(x, y, duration, Curves.EASE_IN_OUT);
    }

    void press() {
        act(() -> pointer.press(millis));
    }

    void release() {
        act(() -> pointer.release(millis));
    }

    void wheel(int notches) {
        act(() -> pointer.wheel(notches, millis));
    }

    void click(int x, int y, int travel) throws IOException {
        move(x, y, travel);
        press();
        release();
    }

    /** Clicks the button that has this text, or the component that has this name. */
    void click(String name) throws IOException {
        Point center = CompletableFuture.supplyAsync(() -> pointer.centerOf(name), EventQueue::invokeLater)
                .join();
        click(center.x, center.y, 400);
    }

    private void shoot() throws IOException {
        act(() -> {
            // With no window, nothing else carries out a revalidate().
            root.validate();
            clock.tick(millis);
            root.validate();
        });
        if (millis % (1000 / rate) == 0) {
            act(this::paint);
            outputs.add(image);
        }
        millis += FRAME_MILLIS;
    }

    private void paint() {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        if (scale >= 1) {
            root.paint(graphics);
        } else {
            // Small text is badly spaced, so it is drawn at full size and shrunk.
            Graphics2D full = fullSize.createGraphics();
            root.paint(full);
            full.dispose();
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.drawImage(fullSize, 0, 0, null);
        }
        pointer.paint(graphics);
        graphics.dispose();
    }

    private static void act(Runnable work) {
        CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
    }

    /** A manual source keeps to one thread, and AWT replaces the event thread if encoding leaves it idle. */
    private static final class Clock extends FrameSource {
        void tick(long millis) {
            deliver(TimeUnit.MILLISECONDS.toNanos(millis));
        }

        @Override
        protected void requestFrame(long delayNanos) {}

        @Override
        protected void cancelFrame() {}

        @Override
        protected boolean isFrameThread() {
            return EventQueue.isDispatchThread();
        }
    }
}
