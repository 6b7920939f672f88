package dev.tweenery.lottie;

import dev.tweenery.Animator;
import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Curves;
import dev.tweenery.geometry.Size;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.raster.Surface;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays a Lottie animation for one view, on that view's thread. Playing is an ordinary run on {@link #PROGRESS}, so a
 * spring, a drag, a timeline or a binding can take over from it, and it sleeps and is reduced like any other.
 */
public final class LottiePlayer implements Drawing {
    /** From 0 at the first frame to 1 at the last. It may overshoot, and the nearer end is then drawn. */
    public static final DoubleProperty<LottiePlayer> PROGRESS =
            DoubleProperty.of("progress", LottiePlayer::progress, LottiePlayer::show);

    private final LottieRenderer renderer;
    private final Supplier<Animator> animator;
    private final Map<String, int[]> colors = new HashMap<>();
    private final Consumer<String> warnings;
    private int warned;
    private @Nullable Playback run;
    private double progress;
    private double speed = 1;

    /**
     * Creates a player that stands at the start, and warns on standard error of what the file uses and is not drawn.
     *
     * @param animator gives the view's animator. It is asked each time, since a view's may be closed and replaced
     */
    public LottiePlayer(Lottie lottie, LottieHost host, Supplier<Animator> animator) {
        this(lottie, host, animator, warning -> System.err.println("tweenery: " + warning));
    }

    /** As above, with the warning going elsewhere. */
    public LottiePlayer(Lottie lottie, LottieHost host, Supplier<Animator> animator, Consumer<String> warnings) {
        this.animator = Objects.requireNonNull(animator, "animator");
        renderer = lottie.renderer(host);
        this.warnings = warnings;
        warn();
    }

    /** Drawing can add to what is ignored, by cutting a frame short. */
    private void warn() {
        List<String> ignored = renderer.ignored();
        if (warned < ignored.size()) {
            String news = String.join("; ", ignored.subList(warned, ignored.size()));
            warned = ignored.size();
            warnings.accept("this Lottie animation is drawn without: " + news);
        }
    }

    /** The colour of the layers of a name, to animate or bind. A run needs a start: set the colour, or give it one. */
    public static Property<LottiePlayer, Rgba> color(String layerName) {
        return Property.ofArgb(
                "color of " + layerName,
                player -> player.argb(layerName),
                (player, argb) -> player.paint(layerName, argb));
    }

    /** The animation. */
    public Lottie lottie() {
        return renderer.lottie();
    }

    /** What the file uses and is not drawn, with the images and fonts that the toolkit could not supply. */
    public List<String> ignored() {
        return renderer.ignored();
    }

    /** Plays once, from the start. */
    public Playback play() {
        return play(0, 1);
    }

    /** Plays the segment that a marker names. A marker with no length is jumped to. */
    public Playback play(String marker) {
        Lottie.Marker segment = marker(marker);
        return play(segment.start(), segment.end());
    }

    /** Plays from one progress to another, which may be backwards, at the file's own pace times the speed. */
    public Playback play(double from, double to) {
        return start(from, to, false);
    }

    /** Plays from the start, again and again. */
    public Playback loop() {
        return loop(0, 1);
    }

    /** Plays the segment that a marker names, again and again. */
    public Playback loop(String marker) {
        Lottie.Marker segment = marker(marker);
        return loop(segment.start(), segment.end());
    }

    /** Plays from one progress to another, again and again. */
    public Playback loop(double from, double to) {
        return start(from, to, true);
    }

    /** Holds what {@link #play} or {@link #loop} started. */
    public void pause() {
        if (run != null) {
            run.pause();
        }
    }

    /** Goes on after {@link #pause}. */
    public void resume() {
        if (run != null) {
            run.resume();
        }
    }

    /** Cancels whatever is moving the progress, and stays where it is. */
    public void stop() {
        animator.get().cancel(this, PROGRESS);
    }

    /** Whether what {@link #play} or {@link #loop} started is neither over nor paused. */
    public boolean isPlaying() {
        return run != null && !run.endReason().isPresent() && !run.isPaused();
    }

    /** How fast it plays: 1 is the file's own pace. */
    public double speed() {
        return speed;
    }

    /** Sets how fast it plays, now and later. To go backwards, {@linkplain #play(double, double) play} from 1 to 0. */
    public void setSpeed(double speed) {
        this.speed = Require.notNegative("speed", speed);
        if (run != null) {
            run.setSpeed(speed);
        }
    }

    /** The value of {@link #PROGRESS}. */
    public double progress() {
        return progress;
    }

    /** Jumps to a progress, and ends any run. */
    public void setProgress(double progress) {
        animate().snapTo(Require.finite("progress", progress));
    }

    /** Begins any move of the progress, as in {@code animate().to(1, spring)}. */
    @CheckReturnValue
    public DoubleMove<Playback> animate() {
        return animator.get().animate(this, PROGRESS);
    }

    /** Replaces the colours of all that is in the layers of a name, and ends any run on that colour. */
    public void setColor(String layerName, Rgba color) {
        animator.get().cancel(this, color(layerName));
        paint(layerName, color.toArgb());
    }

    /** Gives the layers of a name the file's colours again, and ends any run on that colour. */
    public void clearColor(String layerName) {
        animator.get().cancel(this, color(layerName));
        renderer.clearColor(layerName);
        colors.remove(layerName);
    }

    @Override
    public Size size() {
        return renderer.size();
    }

    @Override
    public void draw(Surface surface) {
        renderer.draw(surface);
        warn();
    }

    @Override
    public void addListener(Runnable listener) {
        renderer.addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        renderer.removeListener(listener);
    }

    private Playback start(double from, double to, boolean endless) {
        double share = Math.abs(Require.between("to", to, 0, 1) - Require.between("from", from, 0, 1));
        long nanos = Math.round(share * (double) lottie().duration().toNanos());
        Motion pass = Motion.timed(Duration.ofNanos(nanos), Curves.LINEAR);
        Playback started = animate().from(from).to(to, endless && nanos > 0 ? pass.repeatForever() : pass);
        // The end callback of the run before may have started another, which has taken over from this one.
        if (!started.endReason().isPresent()) {
            run = started;
            started.setSpeed(speed);
        }
        return started;
    }

    private Lottie.Marker marker(String name) {
        return lottie().marker(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no marker " + Require.quote(name)
                        + "; the file has "
                        + lottie().markers().stream()
                                .map(marker -> Require.quote(marker.name()))
                                .collect(Collectors.toList())));
    }

    private void show(double next) {
        renderer.setProgress(next);
        progress = next;
    }

    private int argb(String layerName) {
        int[] color = colors.get(layerName);
        if (color == null) {
            throw new IllegalArgumentException("the layer " + Require.quote(layerName)
                    + " has the file's own colours, so there is no one colour to animate from; set it first");
        }
        return color[0];
    }

    private void paint(String layerName, int argb) {
        renderer.setColor(layerName, argb);
        // A cell, so that a colour in flight is not boxed.
        colors.computeIfAbsent(layerName, unused -> new int[1])[0] = argb;
    }
}
