package dev.tweenery.react.swing;

import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.view.Clipboard;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Paints a React Native component into an image, with no display. Its clock starts at zero and moves only when told
 * to, so the same calls always give the same pixels. It belongs to the thread that created it, which should be the event
 * thread if the script uses Swing components.
 */
public final class ReactRenderer implements AutoCloseable {
    private static final int WHITE = 0xffffffff;

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final Java2dLayer layer = new Java2dLayer(() -> {}, Clipboard.inMemory());
    private final Slots slots = new Slots(new Container(), (view, point) -> false, () -> {});
    private final int pixelWidth;
    private final int pixelHeight;
    private final double scale;
    private final ReactRoot root;

    /**
     * Starts a component. Nothing of it is there before the first {@link #stepTo}.
     *
     * @param width in points
     * @param height in points
     * @param scale how many pixels a point has
     * @param settings adds props, events, components and handlers
     */
    public ReactRenderer(ScriptSource source, int width, int height, double scale, Consumer<RootBuilder> settings) {
        this.scale = Require.positive("scale", scale);
        pixelWidth = (int) Math.max(1, Math.round(Require.positive("width", width) * scale));
        pixelHeight = (int) Math.max(1, Math.round(Require.positive("height", height) * scale));
        RootBuilder builder = ReactRoot.builder(animator, source);
        settings.accept(builder);
        root = builder.size(width, height, scale).virtualClock().start(layer);
    }

    /** The running component, for giving it props and input. Step again, to the same time or later, to see the effect. */
    public ReactRoot root() {
        return root;
    }

    /** The animator that plays it. */
    public Animator animator() {
        return animator;
    }

    /**
     * Runs one frame at a time, and waits for all that the script does in answer. As on a slow device, what begins
     * between two frames begins at the second, so take steps as short as a display's.
     */
    public void stepTo(Duration time) {
        long nanos = Require.nanos("time", time);
        if (nanos < frames.clockNanos()) {
            throw new IllegalArgumentException(
                    "time must not be before " + Duration.ofNanos(frames.clockNanos()) + ", but was " + time);
        }
        do {
            frames.stepTo(nanos);
        } while (root.settle());
    }

    /** Whether nothing will change without input: no animation is running, and no timer is waiting. */
    public boolean isAtRest() {
        return root.isIdle() && !frames.isFrameRequested();
    }

    /** The picture now, on white, as {@code TYPE_INT_RGB}. The next call reuses the image, so do not draw on it. */
    public BufferedImage paint() {
        slots.update(root.view());
        if (!slots.isEmpty()) {
            layer.invalidate();
        }
        return layer.picture(root.view(), pixelWidth, pixelHeight, scale, WHITE);
    }

    /** Stops the script and frees the views. */
    @Override
    public void close() {
        slots.clear();
        root.close();
        animator.close();
    }
}
