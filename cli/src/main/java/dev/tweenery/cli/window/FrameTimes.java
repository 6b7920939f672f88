package dev.tweenery.cli.window;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.FramePhase;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;

/** The last few seconds of a window's frames: how long each was in coming, and how long the engine worked on it. */
final class FrameTimes implements AnimationObserver {
    static final int KEPT = 120;

    private static final double MISSED_REFRESH = 1.5;

    private final LongSupplier clock;
    private final Runnable changed;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private long began;
    private long interval;
    private boolean awaited;
    private boolean inFrame;

    FrameTimes(LongSupplier clock, Runnable changed) {
        this.clock = clock;
        this.changed = changed;
    }

    @Override
    public void entering(FramePhase phase) {
        if (phase == FramePhase.COMMANDS) {
            long now = clock.getAsLong();
            interval = awaited ? now - began : 0;
            began = now;
            inFrame = true;
        }
    }

    @Override
    public void frameEnded(boolean continues) {
        if (inFrame) {
            awaited = continues;
            if (frames.size() == KEPT) {
                frames.remove();
            }
            frames.add(new Frame(interval / 1e6, (clock.getAsLong() - began) / 1e6));
            changed.run();
        }
    }

    /** The oldest first. */
    Collection<Frame> frames() {
        return frames;
    }

    /** The interval past which a frame has missed a refresh, judged by the median. */
    double lateAfter() {
        double[] sorted = intervals().sorted().toArray();
        return MISSED_REFRESH * (sorted.length == 0 ? 1000.0 / 60 : sorted[sorted.length / 2]);
    }

    String summary() {
        double limit = lateAfter();
        return String.format(
                Locale.ROOT,
                "%.0f fps  %.2f ms  %d late",
                1000 / intervals().average().orElse(Double.POSITIVE_INFINITY),
                frames.stream().mapToDouble(Frame::work).average().orElse(0),
                intervals().filter(millis -> millis > limit).count());
    }

    private DoubleStream intervals() {
        return frames.stream().mapToDouble(Frame::interval).filter(millis -> millis > 0);
    }

    /** In milliseconds. The first frame after a rest has an interval of zero. */
    record Frame(double interval, double work) {}
}
